/** What the colours and marks mean, and the switches for the heat and the path. */

import { pickLayer, togglePath } from "../../editor/tools.js";
import { replayOnShow } from "../../my-code/shown.js";
import { boot, t } from "../../shared/boot.js";
import { derived } from "../../shared/signals.js";
import { state } from "../../shared/state.js";
import { SMALLEST_LETTERED } from "../draw/pen.js";
import { isItem } from "../model/grid.js";
import {
  attemptMarks,
  currentLayer,
  currentViewport,
  isOwnOnShow,
  timelineOnShow,
  workingOnShow,
} from "../shown.js";
import { Swatch } from "./swatch.jsx";

const isTooSmallForLetters = derived(() => currentViewport().size < SMALLEST_LETTERED);

/** What the heat counts, unless the list of layers says so, and its highest value. */
function heatOnShow() {
  const [working, looks, layer] = [workingOnShow(), replayOnShow()?.heat, currentLayer()];
  if (working) return { name: working.steps.heat, top: working.top };
  if (looks) return { name: t("ui.code.looks-at"), top: looks.top };
  return layer && !isOwnOnShow() ? { name: "", top: timelineOnShow()?.top(layer) ?? 1 } : null;
}

/** Which symbols to list. That does not depend on the step, or the board would change size as it
 * plays. @param {unknown} isDoneShown */
function symbols(isDoneShown) {
  const [timeline, working, replay] = [timelineOnShow(), workingOnShow(), replayOnShow()];
  const [isOwn, { puzzle, mode }] = [isOwnOnShow(), state];
  const marks = replay?.marksAt(replay.last) ?? attemptMarks();
  const hasPath = timeline?.scene.start && (isOwn || !state.hidePath);
  return {
    own: hasPath && isOwn,
    reverse: hasPath && /[a-z]/.test(timeline.scene.moves),
    start: hasPath || (replay && puzzle.hasMarker),
    end: hasPath && !(mode === "draw" && puzzle.hasMarker),
    chosen: replay ? marks.chosen : marks.chosen?.length,
    done: isDoneShown,
    here: replay || working?.effects.has("join"),
    queued: working?.effects.has("join"),
    looked: working?.effects.has("look"),
    taken: working?.steps.acts.some(({ takes }) => takes),
    wrong: marks.wrong && !replay,
    parts: marks.wrong && replay,
    expected: marks.expected,
    missed: marks.missed?.length,
    extra: (replay && marks.chosen ? replay.report : marks).extra?.length,
    parked: working?.steps.parked,
    unreached: timeline?.scene.solved,
  };
}

export function Legend() {
  const [{ puzzle, mode }, heat, isOwn] = [state, heatOnShow(), isOwnOnShow()];
  const scene = timelineOnShow()?.scene;
  const layers = (!isOwn && scene?.layers) || [];
  const isFlat = heat?.name && heat.top === 1;
  /** @type {Record<string, string | undefined>} */
  const names = {
    ...boot.legend,
    parked: workingOnShow()?.steps.parked,
    unreached: puzzle.words.unreached,
  };
  const looks = [isOwn && "own", puzzle.hasMarker && "facing", isTooSmallForLetters() && "far"];
  return (
    <div id="legend" class={`row legend ${looks.filter(Boolean).join(" ")}`}>
      <select
        id="layer"
        aria-label={t("ui.heat")}
        hidden={!layers.length}
        value={currentLayer()?.id ?? "none"}
        onChange={(event) => pickLayer(event.currentTarget.value)}
      >
        {layers.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
        <option value="none">{t("ui.heat-off")}</option>
      </select>
      <span hidden={!heat || Boolean(isFlat)}>
        <span>{heat?.name && `${heat.name}:`}</span>1{" "}
        <i id="scale-bar" class={heat?.top === 1 ? "flat" : ""} />{" "}
        <span>{heat && heat.top > 1 && heat.top}</span>
      </span>
      <label class="tick" hidden={!scene?.solved}>
        <input type="checkbox" id="show-path" checked={!state.hidePath} onChange={togglePath} />
        <i class="symbol path" />
        {mode === "look" || mode === "draw" ? t("ui.path") : t("ui.solvers-path")}
      </label>
      {Object.entries(symbols(isFlat)).map(([name, isListed]) => (
        <span id={`legend-${name}`} hidden={!isListed}>
          <i class={`symbol ${name}`} />
          {names[name]}
        </span>
      ))}
      <span id="legend-tiles">
        {puzzle.tiles.filter(isItem).map((tile) => (
          <span>
            <Swatch tile={tile} />
            {tile.name}
          </span>
        ))}
      </span>
    </div>
  );
}
