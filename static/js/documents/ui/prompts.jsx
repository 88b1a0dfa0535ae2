/** The questions that lie over the board: before an answer is revealed or unread text is drawn
 * over, and when a program is pasted. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useBoard } from "../../editor/editing.js";
import { giveUp, keepTrying, pickMode } from "../../editor/tools.js";
import { t } from "../../shared/boot.js";
import { state } from "../../shared/state.js";
import { Button } from "../../shared/ui/controls.jsx";
import { declineOffer, readOffer } from "../loading.js";

export function Prompts() {
  const { blocked, offered } = state;
  const offer = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (offered) offer.current?.querySelector("button")?.focus();
  }, [offered]);
  return (
    <>
      <div id="held-reveal" class="prompt card" role="alert" hidden={blocked !== "reveal"}>
        <p>{t("ui.give-up-why")}</p>
        <div class="row wraps">
          <Button id="keep-trying" class="primary" act={keepTrying} label={t("ui.keep-trying")} />
          <Button id="give-up" act={giveUp} label={t("ui.give-up")} />
        </div>
      </div>
      <div ref={offer} class="prompt card" role="alert" hidden={!offered}>
        <p>{t("ui.offer")}</p>
        <div class="row wraps">
          <Button
            id="take-offer"
            class="primary"
            act={() => pickMode("code")}
            label={t("ui.take-offer")}
          />
          <Button id="read-offer" act={readOffer} label={t("ui.read-offer")} />
          <Button id="decline-offer" act={declineOffer} label={t("ui.close")} />
        </div>
      </div>
      <div id="held-draw" class="prompt card" role="alert" hidden={blocked !== "draw"}>
        <p>{t("ui.text-in-the-way")}</p>
        <Button id="use-board" act={useBoard} label={t("ui.use-board")} />
      </div>
    </>
  );
}
