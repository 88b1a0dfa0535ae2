/** What came of running the program, and what it was doing at the step on show.
 * @import {Part} from "../../shared/types.js"
 * @import {Outcome} from "../../shared/state.js" */

import { currentStep } from "../../board/shown.js";
import { pickCase } from "../../editor/editing.js";
import { t } from "../../shared/boot.js";
import { effect, onChange } from "../../shared/signals.js";
import { currentWork, state } from "../../shared/state.js";
import { byId, copy, el, onClick, setText, show } from "../../shared/ui/dom.js";
import { mistakeLink } from "../../shared/ui/mistake.js";
import { paragraph, plainSentence } from "../../shared/ui/sentence.js";
import { canRun } from "../run-python.js";
import {
  isOfThisCode,
  ranOnThisCase,
  ranOnThisInput,
  replayOnShow,
  sourceOnShow,
} from "../shown.js";

const LONGEST_OUTPUT = 5000;

/** @param {Outcome & {kind: "undecided"}} outcome */
function whyUndecided({ reason, message = "", cases, seconds }) {
  const reasons = {
    time: cases ? t("ui.code.out-of-time", { seconds }) : t("ui.code.unfinished", { seconds }),
    stack: t("ui.code.out-of-stack"),
    memory: t("ui.code.out-of-memory"),
    system: t("ui.code.not-in-browser", { message }),
    crash: t("ui.code.crashed", { message }),
  };
  const soFar = cases ? [t("ui.code.right-so-far", { n: cases.toLocaleString("en") })] : [];
  return [reasons[reason], ...soFar].map(plainSentence);
}

/** @param {Outcome} outcome @returns {{grade?: string, headline: string, sentences: Part[][]}} */
function wordsFor(outcome) {
  switch (outcome.kind) {
    case "passed":
      return {
        grade: "AC",
        headline: t("ui.code.passed"),
        sentences: [
          plainSentence(t("ui.code.passed-cases", { n: outcome.cases.toLocaleString("en") })),
        ],
      };
    case "syntax": {
      const { line, message } = outcome;
      const headline = t("ui.code.syntax", { line });
      return { grade: "RE", headline, sentences: [plainSentence(message)] };
    }
    case "unloaded":
      return {
        headline: t("ui.code.unloaded"),
        sentences: [t("ui.code.load-again"), outcome.message ?? ""].map(plainSentence),
      };
    case "undecided":
      return { headline: t("ui.code.undecided"), sentences: whyUndecided(outcome) };
    case "ran": {
      const { grade, headline, sentences, remarks } = outcome.report;
      const exception = grade === "RE" ? outcome.errors.trimEnd().split("\n").at(-1) : "";
      const why = exception ? [plainSentence(exception.slice(0, 200))] : [];
      return { grade, headline, sentences: [...sentences, ...remarks, ...why] };
    }
  }
}

function renderOutcome() {
  const { outcome } = state;
  const words = outcome && wordsFor(outcome);
  const ran = outcome?.kind === "ran" ? outcome : null;
  const mark = !words?.grade ? "" : words.grade === "AC" ? "✓ " : "✕ ";
  setText("code-verdict", words ? mark + words.headline : "");
  byId("code-verdict").className = !words?.grade ? "" : words.grade === "AC" ? "good" : "bad";
  byId("code-sentences").replaceChildren(...(words?.sentences ?? []).map(paragraph));
  const mistakes = ran?.report.mistakes ?? [];
  show("code-causes", mistakes.length);
  byId("code-mistakes").replaceChildren(
    ...mistakes.map((one) => mistakeLink(state.puzzle.id, one)),
  );
  const printed = [ran?.output, ran?.errors].filter(Boolean).join("\n").trimEnd();
  show("code-printed", printed);
  const cut = printed.length > LONGEST_OUTPUT ? "…" : "";
  setText("code-output", printed.slice(0, LONGEST_OUTPUT) + cut);
}

/** A verdict on other code or another grid is greyed, and says so. */
function renderStanding() {
  const { outcome, progress, follows } = state;
  const isUnreadable = state.error || (state.trouble && currentWork().unread);
  const isOfThisInput = outcome?.kind !== "ran" || (ranOnThisInput() && !isUnreadable);
  const grade = outcome && isOfThisCode() && isOfThisInput && !progress && wordsFor(outcome).grade;
  if (grade) byId("code-verdict").dataset.verdict = grade;
  else delete byId("code-verdict").dataset.verdict;
  const isStale = outcome && !(isOfThisCode() && isOfThisInput);
  const why = isOfThisCode() ? t("ui.code.other-grid") : t("ui.code.other-code");
  setText("code-stale", isStale && !progress ? why : "");
  byId("code-result").classList.toggle("outdated", Boolean(isStale || progress));
  show("code-next", outcome?.kind === "undecided" && !isStale && !progress);
  show("code-intro", !outcome && !progress);
  const isShown = state.mode === "code" ? outcome || canRun() : state.mode === "draw" && follows;
  show("code-card", isShown);
  const elsewhere = !ranOnThisCase() && ranOnThisInput();
  show("code-case", elsewhere && elsewhere.boards.length > 1);
  setText("code-case", elsewhere ? t("ui.code.show-case", { case: elsewhere.index + 1 }) : "");
  show("copy-failing", ranOnThisInput()?.text);
}

function renderProgress() {
  const { progress } = state;
  show("code-progress", progress);
  const bar = byId("code-bar", HTMLProgressElement);
  if (progress && "loaded" in progress) {
    bar.value = progress.loaded;
    setText("code-stage", t("ui.code.loading"));
    return;
  }
  bar.removeAttribute("value");
  /** @type {Record<string, string>} */
  const stages = {
    running: t("ui.code.running"),
    shrink: t("ui.code.shrinking"),
    name: t("ui.code.naming"),
  };
  if (progress)
    setText("code-stage", stages[progress.stage] ?? t("ui.code.hunting", { n: progress.runs }));
}

function renderStep() {
  const detail = replayOnShow() && isOfThisCode() && ranOnThisCase()?.details[currentStep()];
  show("at-step", detail);
  const line = isOfThisCode() && replayOnShow()?.steps[currentStep()]?.line;
  setText("step-line", line ? (sourceOnShow().split("\n")[line - 1] ?? "").trim() : "");
  if (!detail) return;
  const values = Object.entries(detail.values).map(([name, value]) => `${name} = ${value}`);
  byId("values").replaceChildren(...values.map((text) => el("code", {}, text)));
  const printed = ranOnThisCase()?.output.slice(0, detail.printed).trimEnd() ?? "";
  const text = printed.slice(printed.lastIndexOf("\n") + 1).slice(-200);
  setText("step-printed", text ? t("ui.code.printed", { text }) : "");
}

export function startReport() {
  onClick("code-case", () => pickCase(ranOnThisInput()?.index ?? 0));
  onClick("copy-failing", () => copy(ranOnThisInput()?.text ?? "", byId("copy-failing")));
  // On a phone the result is a long way from the buttons that ask for it.
  let isAwaited = false;
  for (const id of ["find", "run"])
    byId(id).addEventListener("click", () => {
      isAwaited = true;
    });
  onChange(
    () => state.outcome,
    () => {
      renderOutcome();
      if (isAwaited) byId("code-card").scrollIntoView({ block: "end" });
      isAwaited = false;
    },
  );
  effect(renderProgress);
  effect(renderStanding);
  effect(renderStep);
}
