/** What the colours and marks mean, and the switches for whose story, the heat and the path. */

import { pickLayer, togglePath } from "../../editor/tools.js";
import { replayOnShow } from "../../my-code/shown.js";
import { pickSide } from "../../playback/player.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { state } from "../../shared/state.js";
import { byId, choose, el, onChoice, setText, show } from "../../shared/ui/dom.js";
import { isItem } from "../model/grid.js";
import {
  attemptMarks,
  currentLayer,
  hasTwoSides,
  isOwnOnShow,
  timelineOnShow,
  workingOnShow,
} from "../shown.js";
import { swatch } from "./swatch.js";

function renderLayers() {
  const layers = (!isOwnOnShow() && timelineOnShow()?.scene.layers) || [];
  const select = byId("layer", HTMLSelectElement);
  const options = [...layers, { id: "none", name: t("ui.heat-off") }];
  if (select.textContent !== options.map(({ name }) => name).join(""))
    select.replaceChildren(...options.map(({ id, name }) => el("option", { value: id }, name)));
  select.value = currentLayer()?.id ?? "none";
  show("layer", layers.length);
}

/** What the heat counts, unless the list of layers says so, and its highest value. */
function heatOnShow() {
  const [working, looks, layer] = [workingOnShow(), replayOnShow()?.heat, currentLayer()];
  if (working) return { name: working.steps.heat, top: working.top };
  if (looks) return { name: t("ui.code.looks-at"), top: looks.top };
  return layer && !isOwnOnShow() ? { name: "", top: timelineOnShow()?.top(layer) ?? 1 } : null;
}

function renderScale() {
  const heat = heatOnShow();
  show("scale", heat && !(heat.name && heat.top === 1));
  setText("scale-name", heat?.name ? `${heat.name}:` : "");
  show("legend-done", heat?.name && heat.top === 1);
  setText("scale-top", heat && heat.top > 1 ? String(heat.top) : "");
  byId("scale-bar").classList.toggle("flat", heat?.top === 1);
}

/** What is listed does not depend on the step, or the board would change size as it plays. */
function renderSymbols() {
  const [timeline, working, replay] = [timelineOnShow(), workingOnShow(), replayOnShow()];
  const [isOwn, { puzzle, mode }] = [isOwnOnShow(), state];
  const marks = replay?.marksAt(replay.last) ?? attemptMarks();
  const hasPath = timeline?.scene.start && (isOwn || !state.hidePath);
  const isSolvers = timeline?.scene.solved;
  byId("show-path", HTMLInputElement).checked = !state.hidePath;
  setText(
    "legend-path-name",
    mode === "look" || mode === "draw" ? t("ui.path") : t("ui.solvers-path"),
  );
  setText("legend-unreached-name", puzzle.words.unreached);
  setText("legend-parked-name", working?.steps.parked ?? "");
  byId("legend").classList.toggle("own", isOwn);
  byId("legend").classList.toggle("facing", puzzle.hasMarker);
  const visible = {
    path: isSolvers,
    own: hasPath && isOwn,
    reverse: hasPath && /[a-z]/.test(timeline.scene.moves),
    start: hasPath || (replay && puzzle.hasMarker),
    end: hasPath && !(mode === "draw" && puzzle.hasMarker),
    unreached: isSolvers,
    chosen: replay ? marks.chosen : marks.chosen?.length,
    here: replay || working?.effects.has("join"),
    queued: working?.effects.has("join"),
    parked: working?.steps.parked,
    taken: working?.steps.acts.some(({ takes }) => takes),
    looked: working?.effects.has("look"),
    wrong: marks.wrong && !replay,
    parts: marks.wrong && replay,
    expected: marks.expected,
    missed: marks.missed?.length,
    extra: (replay && marks.chosen ? replay.report : marks).extra?.length,
  };
  for (const [name, isVisible] of Object.entries(visible)) show(`legend-${name}`, isVisible);
}

function renderTiles() {
  const items = state.puzzle.tiles.filter(isItem);
  byId("legend-tiles").replaceChildren(
    ...items.map((tile) => el("span", {}, swatch(tile, tile.characters[0]), tile.name)),
  );
}

function render() {
  show("sides", hasTwoSides());
  choose("sides", state.side);
  renderLayers();
  renderScale();
  renderSymbols();
}

export function startLegend() {
  onChoice("sides", (side) => pickSide(/** @type {typeof state.side} */ (side)));
  byId("layer").addEventListener("change", () => pickLayer(byId("layer", HTMLSelectElement).value));
  byId("show-path").addEventListener("change", togglePath);
  effect(renderTiles);
  effect(render);
  effect(render);
}
