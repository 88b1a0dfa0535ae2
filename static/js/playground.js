/** The playground's entry point. */
import { onChange } from "./state/signals.js";
import "./language.js";
import { t } from "./boot.js";
import { startAddress } from "./controllers/address.js";
import { startChecking } from "./controllers/checking.js";
import { startJudging } from "./controllers/judging.js";
import { resumePaste } from "./controllers/loading.js";
import { startNavigation } from "./controllers/navigation.js";
import { startProgram } from "./controllers/program.js";
import { startRunning } from "./controllers/running.js";
import { startSaving } from "./controllers/saving.js";
import { startSharing } from "./controllers/sharing.js";
import { startTracing } from "./controllers/tracing.js";
import { startVisiting } from "./controllers/visiting.js";
import { startWorking } from "./controllers/working.js";
import { startFollowing } from "./controllers/zooming.js";
import { setText, show } from "./dom.js";
import { startKeyboard } from "./input/keyboard.js";
import { startPaste } from "./input/paste.js";
import { startPointer } from "./input/pointer.js";
import { startMenus } from "./menus.js";
import { state } from "./state/state.js";
import { startAnswer } from "./views/answer.js";
import { startBanner } from "./views/banner.js";
import { startBoard } from "./views/board.js";
import { startCases } from "./views/cases.js";
import { startCode } from "./views/code.js";
import { startHeader } from "./views/header.js";
import { startLegend } from "./views/legend.js";
import { startMethod } from "./views/method.js";
import { startPlayback } from "./views/playback.js";
import { startRecent } from "./views/recent.js";
import { startReport } from "./views/report.js";
import { startRounds } from "./views/rounds.js";
import { startShare } from "./views/share.js";
import { startTable } from "./views/table.js";
import { startText } from "./views/text.js";
import { startTools } from "./views/tools.js";
import { startTrace } from "./views/trace.js";
import { startVerdict } from "./views/verdict.js";

startSaving();
startNavigation();

startHeader();
startMenus();
startBanner();
startCases();
startTools();
startBoard();
startPointer();
startKeyboard();
startPaste();
startLegend();
startPlayback();
startAnswer();
startText();
startTrace();
startFollowing();
startTracing();
startAddress();
startVisiting();
startTable();
startRecent();
startVerdict();
startJudging();
startWorking();
startMethod();
startShare();
startSharing();
resumePaste();

/** My code starts when it is first opened, since it fetches the editor, and perhaps Python. */
let isCodeStarted = false;
onChange(
  () => state.mode,
  () => {
    if (isCodeStarted || state.mode !== "code") return;
    isCodeStarted = true;
    startProgram();
    startRunning();
    startChecking();
    startRounds();
    startReport();
    startCode().then(
      () => show("code-loading", false),
      () => setText("code-loading", t("ui.unloaded")),
    );
  },
);
