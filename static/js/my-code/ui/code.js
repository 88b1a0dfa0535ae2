/** The editor's card: the program, its buttons, and what stands in where it can't be run here.
 * @import {Language} from "../../shared/types.js" */

import { currentStep } from "../../board/shown.js";
import { goToLine } from "../../playback/player.js";
import { t } from "../../shared/boot.js";
import { effect, onChange } from "../../shared/signals.js";
import { state } from "../../shared/state.js";
import { byId, copy, el, enable, onClick, setText, show } from "../../shared/ui/dom.js";
import { closeMenu } from "../../shared/ui/menus.js";
import { leaveLinkedCode, pickLanguage, replaceCode, typeCode } from "../program.js";
import { canRun, find, runOnThisGrid, stop } from "../run-python.js";
import {
  currentLanguage,
  isOfThisCode,
  ranOnThisCase,
  replayOnShow,
  sourceOnShow,
} from "../shown.js";
import { createEditor } from "./editor.js";

const FILE_NAMES = { python: "main.py", java: "Main.java", cpp: "main.cpp", javascript: "main.js" };
const COMMAND_BOXES = ["commands", "next-commands"];

/** They work as typed in a Unix shell, the Command Prompt and PowerShell. */
function commands() {
  const language = currentLanguage();
  const [python, folder] = /Windows/.test(navigator.userAgent)
    ? ["py", ".\\.venv\\Scripts\\"]
    : ["python3", ".venv/bin/"];
  const program = language === "other" ? "-- ./main" : FILE_NAMES[language];
  return [
    `${python} -m venv .venv`,
    `${folder}pip install .`,
    `${folder}gridtrace check ${state.puzzle.id} --open ${program}`,
  ].join("\n");
}

function renderControls() {
  const [runs, hasCode] = [canRun(), sourceOnShow().trim()];
  byId("code-language", HTMLSelectElement).value = currentLanguage();
  show("code-runs-here", runs);
  show("stop", state.progress);
  show("run", runs && !state.progress);
  show("find", runs);
  enable("find", hasCode && !state.progress);
  enable("run", hasCode && !state.error);
  show("code-hint", !hasCode && !state.linked);
  show("linked-code", state.linked);
  setText("linked-code-text", hasCode ? t("ui.code.linked") : t("ui.code.not-linked"));

  // Whoever opens a link to a run has no need to be told how to make one.
  const isElsewhere = !runs && !state.linked;
  show("elsewhere-card", isElsewhere);
  show("code-python-only", currentLanguage() !== "python");
  for (const id of COMMAND_BOXES) setText(id, commands());
}

function renderEarlier() {
  const entries = state.earlier.map((source) => {
    const lines = source.trim().split("\n");
    const onclick = () => {
      closeMenu();
      replaceCode(source);
    };
    const name = el("strong", {}, t("ui.code.lines", { n: lines.length }));
    const start = el("small", {}, lines.join(" ").slice(0, 100));
    return el("button", { type: "button", onclick }, name, start);
  });
  show("earlier-button", entries.length);
  byId("earlier").replaceChildren(...entries);
}

/** @returns {Partial<import("./editor.js").Lines>} */
function litLines() {
  const { outcome, picked } = state;
  if (!isOfThisCode()) return {};
  if (outcome?.kind === "syntax") return { error: outcome.line };
  const [ran, step] = [ranOnThisCase(), currentStep()];
  const error = ran?.report.grade === "RE" ? (ran.report.wrong?.line ?? null) : null;
  if (picked?.step === state.step) return { current: picked.line, error };
  const here = replayOnShow()?.steps[step];
  return here ? { current: here.line, others: ran?.details[step]?.lines ?? [], error } : { error };
}

async function startEditor() {
  const editor = await createEditor(byId("code"), {
    text: sourceOnShow(),
    label: t("ui.code.editor"),
    onChange: typeCode,
    onPickLine: goToLine,
  });
  const light = () =>
    state.mode === "code" &&
    editor.showLines({ current: null, others: [], error: null, ...litLines() });
  effect(() => {
    const language = currentLanguage();
    editor.setText(sourceOnShow());
    editor.setLanguage(language === "other" ? "java" : language);
  });
  // Undo must not bring back another puzzle's program, or a link's.
  const changeHands = () => {
    editor.setText(sourceOnShow());
    editor.forgetUndo();
  };
  onChange(() => state.puzzle, changeHands);
  onChange(() => state.linked, changeHands);
  effect(light);
}

export async function startCode() {
  const languages = byId("code-language", HTMLSelectElement);
  languages.addEventListener("change", () =>
    pickLanguage(/** @type {Language} */ (languages.value)),
  );
  onClick("find", find);
  onClick("run", runOnThisGrid);
  onClick("stop", stop);
  onClick("own-code", leaveLinkedCode);
  for (const id of ["copy-commands", "copy-next-commands"])
    onClick(id, () => copy(commands(), byId(id)));

  effect(renderControls);
  effect(renderEarlier);
  await startEditor();
}
