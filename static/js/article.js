/** The entry point of the pages that are read: their still boards, and their programs. */
import { COPIED_MS } from "./shared/ui/dom.js";
import "./shared/language.js";
import { shareTheme } from "./board/ui/canvas.js";
import { showFigure } from "./board/ui/figure.js";
import { tokensOf } from "./playback/ui/listing.js";
import { boot } from "./shared/boot.js";
import { copy, el } from "./shared/ui/dom.js";

if (boot.themes) shareTheme();
document.querySelectorAll("canvas").forEach((canvas, index) => {
  showFigure(canvas, boot.figures[index]);
});
for (const sample of document.querySelectorAll(".sample")) {
  const [listing, button] = [sample.querySelector("pre"), sample.querySelector("button")];
  const label = button?.textContent ?? "";
  const source = listing?.textContent ?? "";
  const tokens = tokensOf(source).map(([text, className]) =>
    className ? el("span", { className }, text) : text,
  );
  listing?.replaceChildren(...tokens);
  button?.addEventListener("click", async () => {
    button.textContent = await copy(source, button);
    setTimeout(() => button.replaceChildren(label), COPIED_MS);
  });
}
