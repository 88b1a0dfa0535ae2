/** The entry point of the parts that are small, but that the first screen does not show: verdicts
 * on attempts, and the Recent menu. */
import { startJudging } from "./controllers/judging.js";
import { startRecent } from "./views/recent.js";
import { startVerdict } from "./views/verdict.js";

startRecent();
startVerdict();
startJudging();
