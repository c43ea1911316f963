import { answerWith } from "./answer.js";
import { openText } from "./text.js";

answerWith(openText);
// Its first text makes the detector unpack its models.
if (self.name === "early") openText(new Blob(["año"]));
