/** Whose work is on show, and what the user was stopped from doing to it by mistake. */

import { declineOffer, readOffer } from "../../documents/loading.js";
import { goBack, goHome, goToWork, keepWorking, openAnyway } from "../../documents/navigation.js";
import { useBoard } from "../../editor/editing.js";
import { giveUp, keepTrying, pickMode } from "../../editor/tools.js";
import { t } from "../../shared/boot.js";
import { effect } from "../../shared/signals.js";
import { currentWork, state } from "../../shared/state.js";
import { byId, onClick, setText, show } from "../../shared/ui/dom.js";

/** The banner stays when a visit becomes a copy, or the board would move during a stroke. */
function renderBanner() {
  const [{ visit, justCopied, fromTable, puzzle }, { challenge, title }] = [state, currentWork()];
  const heading = challenge && (title ? t("ui.challenge-titled", { title }) : t("ui.challenge"));
  const whose = visit ? t("ui.shared") : t("ui.own-copy");
  show("banner", (visit || justCopied || challenge) && !state.opening && !state.table);
  setText("banner-title", heading || title);
  setText(
    "banner-text",
    challenge ? `${puzzle.words.premise} ${puzzle.words.question}`.trim() : whose,
  );
  show("to-table", visit && fromTable);
  show("continue", visit?.earlier);
  byId("my-work").style.visibility = visit ? "" : "hidden";
}

export function startBanner() {
  onClick("my-work", goHome);
  onClick("to-table", goBack);
  onClick("continue", () => goToWork(state.visit?.earlier ?? ""));
  onClick("give-up", giveUp);
  onClick("keep-trying", keepTrying);
  onClick("keep-working", keepWorking);
  onClick("open-anyway", openAnyway);
  effect(() => show("spoiler", state.spoiler));
  onClick("use-board", useBoard);
  effect(renderBanner);
  onClick("take-offer", () => pickMode("code"));
  onClick("read-offer", readOffer);
  onClick("decline-offer", declineOffer);
  effect(() => {
    show("offer", state.offered);
    if (state.offered) byId("take-offer").focus();
  });
  effect(() => show("unsaved", state.unsaved));
  effect(() => {
    show("held-reveal", state.blocked === "reveal");
    show("held-draw", state.blocked === "draw");
  });
}
