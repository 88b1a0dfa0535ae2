/** What is said about a link: whose work is on show, or why it has not opened. */

import { goBack, goHome, goToWork, keepWorking, openAnyway } from "../../documents/navigation.js";
import { t } from "../../shared/boot.js";
import { currentWork, state } from "../../shared/state.js";
import { Button } from "../../shared/ui/controls.jsx";

/** The banner stays when a visit becomes a copy, or the board would move during a stroke. */
export function Banner() {
  const [{ visit, justCopied, fromTable, puzzle }, { challenge, title }] = [state, currentWork()];
  const heading = challenge && (title ? t("ui.challenge-titled", { title }) : t("ui.challenge"));
  const whose = visit ? t("ui.shared") : t("ui.own-copy");
  const isShown = (visit || justCopied || challenge) && !state.opening && !state.table;
  return (
    <section id="banner" class="row" aria-labelledby="banner-title banner-text" hidden={!isShown}>
      <p>
        <strong id="banner-title">{heading || title}</strong>{" "}
        <span id="banner-text">
          {challenge ? `${puzzle.words.premise} ${puzzle.words.question}`.trim() : whose}
        </span>
      </p>
      <div class="row">
        <Button
          id="continue"
          class="primary"
          hidden={!visit?.earlier}
          act={() => goToWork(visit?.earlier ?? "")}
          label={t("ui.continue")}
        />
        <Button id="to-table" hidden={!visit || !fromTable} act={goBack} label={t("ui.to-table")} />
        <Button
          id="my-work"
          style={{ visibility: visit ? "" : "hidden" }}
          act={goHome}
          label={t("ui.my-work")}
        />
      </div>
    </section>
  );
}

export const UnopenedLink = () => (
  <>
    <section id="broken-link" class="card" hidden={!state.brokenLink}>
      <h2>{t("ui.broken-link")}</h2>
      <p role="alert">{state.brokenLink}</p>
      <Button id="start-afresh" class="primary" act={goHome} label={t("ui.my-work")} />
    </section>
    <section id="spoiler" class="card" hidden={!state.spoiler}>
      <h2>{t("ui.spoiler")}</h2>
      <p role="alert">{t("ui.spoiler-why")}</p>
      <div class="row wraps">
        <Button id="keep-working" class="primary" act={keepWorking} label={t("ui.keep-trying")} />
        <Button id="open-anyway" act={openAnyway} label={t("ui.open-anyway")} />
      </div>
    </section>
  </>
);
