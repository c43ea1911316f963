import { answerWith } from "./answer.js";
import { openText } from "./text.js";

answerWith(openText);
