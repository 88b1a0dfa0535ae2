/** The inputs to run a program on, the boxes for its outputs, and what has been found.
 * @import {Diagnosis} from "../../shared/types.js" */

import { showFigure } from "../../board/ui/figure.js";
import { boot, t } from "../../shared/boot.js";
import { effect, onChange } from "../../shared/signals.js";
import { state } from "../../shared/state.js";
import { byId, copy, download, el, onClick, setText, show } from "../../shared/ui/dom.js";
import { mistakeItem } from "../../shared/ui/mistake.js";
import { restartRounds, sendOutputs, typeOutput } from "../pasted-outputs.js";

/** Only the first box must be filled, since its output may make the others needless.
 * @param {{key: string, text: string}} input @param {number} place */
function inputCard({ key, text }, place) {
  const copier = el("button", { type: "button", onclick: () => copy(text, copier) }, t("ui.copy"));
  const save = () => download(new Blob([text]), "input.txt");
  const box = el("textarea", {
    rows: 4,
    required: place === 0,
    spellcheck: false,
    value: state.rounds.typed[key] ?? "",
  });
  box.addEventListener("input", () => typeOutput(key, box.value));
  return el(
    "section",
    { className: "card" },
    el(
      "div",
      { className: "row spread" },
      el(
        "h2",
        {},
        t("ui.input-number", { n: Object.keys(state.rounds.outputs).length + place + 1 }),
      ),
      el(
        "div",
        { className: "row" },
        copier,
        el("button", { type: "button", onclick: save }, t("ui.download")),
      ),
    ),
    el(
      "div",
      { className: "pair" },
      el("pre", { tabIndex: 0 }, text),
      el("label", { className: "stack" }, t("ui.your-output"), box),
    ),
  );
}

/** @param {Diagnosis} finding @param {boolean} isFinal */
function renderFinding(finding, isFinal) {
  setText("finding-message", `${finding.passed ? "✓" : "✕"} ${finding.message}`);
  byId("finding-message").className = finding.passed ? "good" : "bad";
  show("counterexample", !finding.passed && (finding.figure || isFinal));
  if (finding.passed) return;
  const { message, figure, text, token, mistakes } = finding;
  const canvas = el("canvas", { className: "figure", role: "img", ariaLabel: message });
  byId("figure").replaceChildren(...(figure ? [canvas] : []));
  if (figure) showFigure(canvas, figure);
  setText("failing-input", text);
  byId("causes").replaceChildren(
    ...mistakes.map((mistake) => mistakeItem(state.rounds.puzzle, mistake)),
  );
  show("causes-title", mistakes.length);
  setText("no-cause", isFinal && !mistakes.length ? t("ui.no-cause") : "");
  byId("open-case", HTMLAnchorElement).href = `${boot.root}#${token}`;
}

function renderRound() {
  const { round, outputs } = state.rounds;
  const isOpen = round?.inputs.length;
  const wasSent = byId("outputs").contains(document.activeElement);
  show("finding", round?.finding);
  setText("purpose", round?.purpose ?? "");
  byId("round").replaceChildren(...(round?.inputs ?? []).map(inputCard));
  for (const id of ["diagnose", "endless-help"]) show(id, isOpen);
  show("restart-rounds", Object.keys(outputs).length);
  if (round?.finding) renderFinding(round.finding, !isOpen);
  if (wasSent) byId(round?.finding ? "finding" : "purpose").focus();
}

function renderStale() {
  const isStale =
    Object.keys(state.rounds.outputs).length > 0 && state.rounds.source !== state.source;
  setText("rounds-stale", isStale ? t("ui.rounds-stale") : "");
  byId("finding").classList.toggle("outdated", isStale);
}

export function startRounds() {
  byId("outputs").addEventListener("submit", (event) => {
    event.preventDefault();
    sendOutputs();
  });
  onClick("restart-rounds", restartRounds);
  onChange(() => state.rounds.round, renderRound);
  effect(renderStale);
  effect(() => setText("output-error", state.rounds.error));
}
