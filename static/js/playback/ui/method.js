/** The method's card: its code with the current line lit, and what its variables hold.
 * @import {Cell, Steps} from "../../shared/types.js" */

import { cellName, tileAt } from "../../board/model/grid.js";
import { currentStep, workingOnShow } from "../../board/shown.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { currentMethod, state } from "../../shared/state.js";
import { byId, choose, el, onChoice, radio, setText, show } from "../../shared/ui/dom.js";
import { goToMethodLine } from "../algorithm.js";
import { pickMethod } from "../player.js";
import { highlighted } from "./listing.js";

const MOST_CHIPS = 4;

const listing = byId("listing");

/** Each method has a bar, as long as its cost on this board. @param {Steps} steps */
function renderChoice({ costs = {}, counters }) {
  const { methods } = state.puzzle;
  const [choice, most] = [byId("methods"), Math.max(...Object.values(costs))];
  show("methods", methods.length > 1);
  setText("cost-name", methods.length > 1 ? (counters.at(-1)?.[1] ?? "") : "");
  if (choice.dataset.puzzle !== state.puzzle.id) {
    choice.dataset.puzzle = state.puzzle.id;
    const row = (/** @type {string} */ name) => [el("span", {}, name), el("i"), el("b")];
    choice.replaceChildren(...methods.map(({ id, name }) => radio("method", id, ...row(name))));
  }
  choice.querySelectorAll("label").forEach((label, at) => {
    const cost = costs[methods[at].id] ?? 0;
    label.style.setProperty("--share", String(cost / most));
    label.querySelector("b")?.replaceChildren(cost.toLocaleString("en"));
  });
}

/** The last working stays in the card until the next has come, unless it is another puzzle's. */
function renderMethod() {
  const { working, puzzle } = state;
  const steps = working?.solution.puzzle === puzzle.id ? working.played.steps : null;
  show("method-card", steps && currentMethod());
  if (!steps) return;
  setText("method-title", steps.title);
  renderChoice(steps);
  choose("methods", state.method ?? "");
  const lines = steps.code.trimEnd().split("\n");
  if (listing.textContent === lines.join("")) return;
  listing.replaceChildren(
    ...lines.map((line, at) =>
      el("li", { onclick: () => goToMethodLine(at + 1) }, ...highlighted(line)),
    ),
  );
}

/** @param {string} name @param {string[]} texts @param {number} [count] */
function variable(name, texts, count = texts.length) {
  const chips = texts.slice(0, MOST_CHIPS).map((text) => el("code", {}, text));
  const rest = count > chips.length ? `+${count - chips.length}` : count ? "" : t("ui.none");
  return el("div", {}, el("dt", {}, name), el("dd", {}, ...chips, rest));
}

/** It waits for the frame, or the page would be laid out twice in each. */
function keepLineInSight() {
  const item = listing.querySelector("[aria-current]");
  if (!(item instanceof HTMLElement)) return;
  const below = item.offsetTop + item.offsetHeight - listing.clientHeight;
  listing.scrollTop = Math.min(item.offsetTop, Math.max(below, listing.scrollTop));
}

function renderStep() {
  const working = workingOnShow();
  byId("method-card").ariaBusy = String(!working);
  if (!working) {
    for (const id of ["lists", "counters"]) byId(id).replaceChildren();
    for (const item of listing.children) Object.assign(item, { ariaCurrent: null, className: "" });
    return;
  }
  const [step, { steps, effects, board }] = [currentStep(), working];
  const { lines } = working.actAt(step);
  const line = lines.at(-1);
  listing.querySelectorAll("li").forEach((item, at) => {
    item.ariaCurrent = at + 1 === line ? "step" : null;
    item.classList.toggle("run", lines.includes(at + 1));
    item.classList.toggle(
      "reached",
      steps.acts.some((act) => act.lines.includes(at + 1)),
    );
  });
  requestAnimationFrame(keepLineInSight);

  const { parked, counts } = working.at(step);
  const queue = working.queueAt(step);
  const waiting = [...parked].slice(0, MOST_CHIPS).map(working.cellOf);
  const withTile = (/** @type {Cell} */ cell) => `${tileAt(board, cell)} ${cellName(cell)}`;
  const lists = [
    effects.has("join") &&
      variable(t("ui.queue"), queue.slice(0, MOST_CHIPS).map(cellName), queue.length),
    steps.parked && variable(steps.parked, waiting.slice(0, 2).map(withTile), parked.size),
  ];
  byId("lists").replaceChildren(...lists.flatMap((list) => list || []));
  byId("counters").replaceChildren(
    ...steps.counters.map(([id, name]) => variable(name, [(counts[id] ?? 0).toLocaleString("en")])),
  );
}

export function startMethod() {
  onChoice("methods", pickMethod);
  effect(renderMethod);
  effect(renderStep);
}
