/** The entry point of the pages that are read: their still boards, and their programs. */
import "./shared/language.js";
import { shareTheme } from "./board/ui/canvas.js";
import { showFigure } from "./board/ui/figure.js";
import { highlighted } from "./playback/ui/listing.js";
import { boot } from "./shared/boot.js";
import { copy } from "./shared/ui/dom.js";

if (boot.themes) shareTheme();
document.querySelectorAll("canvas").forEach((canvas, index) => {
  showFigure(canvas, boot.figures[index]);
});
for (const sample of document.querySelectorAll(".sample")) {
  const [listing, button] = [sample.querySelector("pre"), sample.querySelector("button")];
  const source = listing?.textContent ?? "";
  listing?.replaceChildren(...highlighted(source));
  button?.addEventListener("click", () => copy(source, button));
}
