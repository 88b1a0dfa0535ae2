/** The entry point of the pages that are read: their still boards, and their programs. */
import "./language.js";
import { boot } from "./boot.js";
import { copy } from "./dom.js";
import { shareTheme } from "./views/canvas.js";
import { showFigure } from "./views/figure.js";
import { highlighted } from "./views/listing.js";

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
