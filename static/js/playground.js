/** The playground's entry point. */
import { onChange } from "./shared/signals.js";
import "./shared/language.js";
import { startAnswer } from "./board/ui/answer.js";
import { startBoard } from "./board/ui/board.js";
import { startKeyboard } from "./board/ui/keyboard.js";
import { startLegend } from "./board/ui/legend.js";
import { startPointer } from "./board/ui/pointer.js";
import { startFollowing } from "./board/zooming.js";
import { resumePaste } from "./documents/loading.js";
import { startNavigation } from "./documents/navigation.js";
import { startSaving } from "./documents/saving.js";
import { startHeader } from "./documents/ui/header.js";
import { startPaste } from "./documents/ui/paste.js";
import { startRecent } from "./documents/ui/recent.js";
import { startCases } from "./editor/ui/cases.js";
import { startText } from "./editor/ui/text.js";
import { startTools } from "./editor/ui/tools.js";
import { startChecking } from "./my-code/pasted-outputs.js";
import { startProgram } from "./my-code/program.js";
import { startRunning } from "./my-code/run-python.js";
import { startCode } from "./my-code/ui/code.js";
import { startReport } from "./my-code/ui/report.js";
import { startRounds } from "./my-code/ui/rounds.js";
import { startWorking } from "./playback/algorithm.js";
import { startMethod } from "./playback/ui/method.js";
import { startPlayback } from "./playback/ui/playback.js";
import { startAddress } from "./share/address.js";
import { startSharing } from "./share/sharing.js";
import { startBanner } from "./share/ui/banner.js";
import { startShare } from "./share/ui/share.js";
import { startTable } from "./share/ui/table.js";
import { startVisiting } from "./share/visiting.js";
import { t } from "./shared/boot.js";
import { state } from "./shared/state.js";
import { setText, show } from "./shared/ui/dom.js";
import { startMenus } from "./shared/ui/menus.js";
import { startTracing } from "./trace/tracing.js";
import { startTrace } from "./trace/ui/trace.js";
import { startVerdict } from "./trace/ui/verdict.js";
import { startJudging } from "./trace/verdict.js";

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
