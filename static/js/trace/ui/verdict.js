/** The verdict on an attempt, with its hints. @import {Verdict} from "../../shared/types.js" */

import { RULE, WHERE } from "../../board/shown.js";
import { boot, t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import {
  currentAttempt,
  currentVerdict,
  currentWork,
  isRevealed,
  state,
} from "../../shared/state.js";
import { byId, el, setText, show } from "../../shared/ui/dom.js";
import { mistakeItem } from "../../shared/ui/mistake.js";
import { paragraph, plainSentence } from "../../shared/ui/sentence.js";

const NEXT_HINT = ["ui.hint.where", "ui.hint.rule", "ui.hint.remedy"];
const HEADLINES = {
  right: "ui.verdict.right",
  wrong: "ui.verdict.wrong",
  unfinished: "ui.verdict.unfinished",
};

/** @param {Verdict} verdict */
function headline({ status, step, kind, stopsShort }) {
  if (status !== "wrong" || step === null || currentAttempt().hints < WHERE)
    return t(HEADLINES[status]);
  if (stopsShort) return t("ui.verdict.short");
  if (kind === "order") return t("ui.verdict.wrong-in-order", { place: step + 1 });
  return t("ui.verdict.wrong-at", { step });
}

/** The lines after a refusal's first are code to copy. @param {string} message */
function renderRefusal(message) {
  const [sentence, ...lines] = message.split("\n");
  const box = byId("attempt-error");
  // Drawing it again would drop the selection of someone who is about to copy.
  if (box.textContent === sentence + lines.join("")) return;
  box.replaceChildren(...(message ? [sentence] : []), ...lines.map((line) => el("pre", {}, line)));
}

function renderVerdict() {
  const [{ puzzle, attemptError, visit }, verdict] = [state, currentVerdict()];
  const { mode, hints, shown, by } = currentAttempt();
  const isMissing = typeof visit?.sender === "string" && by === null;
  const sender = isMissing ? visit.sender : by;
  setText(
    "trace-title",
    sender === null
      ? t("ui.your-trace")
      : sender
        ? t("ui.their-attempt", { name: sender })
        : t("ui.shared-attempt"),
  );
  show("send-attempt", sender === null);
  const isWrong = verdict?.status === "wrong";
  const help = {
    walk: puzzle.words["trace-help"],
    marks: puzzle.words["mark-help"],
    number: t("ui.number-help"),
    text: t("ui.text-help"),
  };
  const sentences = !verdict
    ? [plainSentence(isMissing ? t("ui.no-attempt") : help[mode])]
    : verdict.status === "unfinished"
      ? [plainSentence(t("ui.keep-going", { button: byId("stops-here").textContent ?? "" }))]
      : verdict.hints.slice(0, isWrong ? hints : 1);

  setText("verdict", verdict ? headline(verdict) : "");
  byId("verdict").className = verdict ? (isWrong ? "bad" : "good") : "";
  const wording = sentences.flatMap((parts) => parts.map(({ text }) => text)).join("");
  if (byId("hints").textContent !== wording)
    byId("hints").replaceChildren(...sentences.map(paragraph));
  setText("revealed", isRevealed(currentWork().index) ? t("ui.revealed") : "");
  setText("reading", mode === "text" ? (verdict?.reading ?? "") : "");
  renderRefusal(attemptError);

  const hasMore = isWrong && hints < verdict.hints.length;
  show("next-hint", hasMore);
  if (hasMore)
    setText(
      "next-hint",
      verdict.kind === "number"
        ? hints > WHERE
          ? t("ui.hint.answer")
          : t("ui.hint.more")
        : t(NEXT_HINT[hints]),
    );
  const canGoOn = isWrong && mode === "walk" && hints >= WHERE && verdict.step !== null;
  show("go-on", canGoOn);
  const lastRight = (verdict?.step ?? 0) - 1;
  setText("go-on", lastRight > 0 ? t("ui.go-on", { step: lastRight }) : t("ui.go-to-start"));
  const isElsewhere = verdict && verdict.index !== currentWork().index;
  show("go-to-case", isElsewhere);
  if (verdict) setText("go-to-case", t("ui.go-to-case", { case: verdict.index + 1 }));
  const reveal = currentWork().challenge ? t("ui.give-up-case") : t("ui.show-solution");
  setText("show-solution", shown ? t("ui.hide-solution") : reveal);
}

function renderMistakes() {
  const [{ puzzle }, verdict] = [state, currentVerdict()];
  show("mistakes-card", verdict?.status === "wrong" && currentAttempt().hints >= RULE);
  if (!verdict) return;
  const { mistakes, telling, searched } = verdict;
  byId("mistakes").replaceChildren(...mistakes.map((mistake) => mistakeItem(puzzle.id, mistake)));
  setText(
    "no-mistake",
    mistakes.length ? "" : searched ? t("ui.no-mistake") : t("ui.not-searched"),
  );
  show("mistakes-title", mistakes.length);
  show("telling", telling && mistakes.length);
  if (!telling) return;
  byId("telling", HTMLAnchorElement).href = `${boot.root}#${telling.token}`;
  setText(
    "telling",
    mistakes.length > 1 ? t("ui.tell-apart", telling) : t("ui.try-small", telling),
  );
}

export function startVerdict() {
  effect(
    () =>
      currentVerdict() &&
      currentAttempt() &&
      byId("trace-card").scrollIntoView({ block: "nearest" }),
  );
  effect(() => {
    if (state.mode === "trace") renderVerdict();
    renderMistakes();
  });
}
