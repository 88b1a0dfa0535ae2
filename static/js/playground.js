/** The playground's entry point. */
import { boot } from "./boot.js";
import { address, startAddress, tokenInAddress } from "./playground/address.js";
import { openLink } from "./playground/loading.js";
import { restore, startSaving } from "./playground/saving.js";
import { startTracing } from "./playground/tracing.js";
import { accept, reviewAttempt, solve } from "./playground/work.js";
import { startAnswer } from "./views/answer.js";
import { startBoard } from "./views/board.js";
import { startCases } from "./views/cases.js";
import { startHeader } from "./views/header.js";
import { startInput } from "./views/input.js";
import { startKeys } from "./views/keys.js";
import { startLegend } from "./views/legend.js";
import { startPlayback } from "./views/playback.js";
import { startPointer } from "./views/pointer.js";
import { startShare } from "./views/share.js";
import { startTools } from "./views/tools.js";
import { startTrace } from "./views/trace.js";

const ownTokens = restore();
const token = tokenInAddress();
if (token && !(location.hash && ownTokens?.includes(token))) openLink(token);
else if (ownTokens === null) accept(boot.example);
else {
  address.token = token;
  solve();
  reviewAttempt();
}

startHeader();
startCases();
startTools();
startBoard();
startPointer();
startKeys();
startLegend();
startPlayback();
startAnswer();
startInput();
startTrace();
startShare();
startTracing();
startAddress();
startSaving();
