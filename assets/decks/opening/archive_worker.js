import { answerWith } from "./answer.js";
import { openArchive } from "./archive.js";

answerWith(openArchive);
