/** The playground's entry point. */
import { boot, t } from "./boot.js";
import { startAddress } from "./controllers/address.js";
import { startNavigation } from "./controllers/navigation.js";
import { startSaving } from "./controllers/saving.js";
import { startTracing } from "./controllers/tracing.js";
import { startFollowing } from "./controllers/zooming.js";
import { byId, el, onClick, setText, show } from "./dom.js";
import { startKeyboard } from "./input/keyboard.js";
import { startPaste } from "./input/paste.js";
import { startPointer } from "./input/pointer.js";
import { startMenus } from "./menus.js";
import { currentMethod, state, watch } from "./state/state.js";
import { startAnswer } from "./views/answer.js";
import { startBanner } from "./views/banner.js";
import { startBoard } from "./views/board.js";
import { startCases } from "./views/cases.js";
import { startHeader } from "./views/header.js";
import { startLegend } from "./views/legend.js";
import { startPlayback } from "./views/playback.js";
import { startText } from "./views/text.js";
import { startTools } from "./views/tools.js";
import { startTrace } from "./views/trace.js";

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

/** Load a part of the page, with its styles, when it is first wanted.
 * @param {string} name @param {() => unknown} isWanted @param {() => Promise<unknown>} load */
function loadWhenWanted(name, isWanted, load) {
  let isAsked = false;
  watch(["mode", "method"], () => {
    if (isAsked || !isWanted()) return;
    isAsked = true;
    document.head.append(
      el("link", { rel: "stylesheet", href: `${boot.root}static/css/${name}.css` }),
    );
    load().then(
      () => show(`${name}-loading`, false),
      () => byId(`${name}-loading`).replaceChildren(t("ui.unloaded")),
    );
  });
}

loadWhenWanted(
  "code",
  () => state.mode === "code",
  () => import("./my-code.js"),
);
loadWhenWanted("method", currentMethod, () => import("./method.js"));

/** Start a part of the page when a field of the state is first set.
 * @param {"table" | "link"} field @param {() => Promise<unknown>} start */
function startWhenSet(field, start) {
  let isAsked = false;
  watch([field], () => {
    if (isAsked || !state[field]) return;
    isAsked = true;
    start().catch(() => setText("trouble", t("ui.unloaded")));
  });
}

startWhenSet("table", async () => (await import("./views/table.js")).startTable());
startWhenSet("link", async () => (await import("./controllers/visiting.js")).startVisiting());

/** These are fetched at the first sign of use, so that they are there if the server goes away. */
const loadTheRest = () => import("./in-use.js").catch(() => setText("trouble", t("ui.unloaded")));
for (const sign of ["pointerdown", "keydown", "input", "drop", "click"])
  addEventListener(sign, loadTheRest, { once: true, capture: true });
watch(["mode"], () => state.mode === "trace" && loadTheRest());

/** @type {Promise<typeof import("./share.js")> | undefined} */
let sharing;
/** The first screen can do without the Share dialog, which is fetched at the first sign of use. */
function loadSharing() {
  sharing ??= import("./share.js");
  return sharing;
}
for (const sign of ["pointerdown", "keydown"])
  addEventListener(sign, () => loadSharing().catch(() => null), { once: true, capture: true });
for (const id of ["share", "send-attempt"])
  onClick(id, () => {
    const dialog = byId("share-dialog", HTMLDialogElement);
    dialog.showModal();
    loadSharing().then(
      ({ fillShare }) => dialog.open && fillShare(),
      () => byId("share-status").replaceChildren(t("ui.unloaded")),
    );
  });
