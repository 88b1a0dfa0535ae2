"""The caption under a picture's board: the answer, the starting state, what is held, the step's
explanation and the legend. With these a picture can be understood without the page."""

from collections.abc import Iterable, Iterator, Sequence

from PIL import Image, ImageDraw

from solvers.core.message import Message, direction, say
from solvers.core.method import cost
from webapp.i18n.speaker import Speaker
from webapp.pictures import legend
from webapp.pictures.film import Film, Still
from webapp.pictures.fonts import Font, font
from webapp.pictures.palette import LIGHT
from webapp.pictures.sheet import MARGIN, OVERSAMPLE, Sheet

StyledText = tuple[str, Font, str]
"""Its text, font and colour."""


class Caption:
    """Draws captions, all as tall as the longest of the `steps` needs, so frames are one size."""

    def __init__(self, sheet: Sheet, steps: Sequence[int], speak: Speaker) -> None:
        self.film, self.speak = sheet.film, speak
        self.heading = list(map(speak.sentence, heading_of(sheet.film)))
        self.width = sheet.extent[0] // OVERSAMPLE
        self.size = 15 if self.width < 800 else 18
        self.leading = self.size * 3 // 2
        self.legend = self.draw_legend(list(legend.entries(sheet, steps[0] == self.film.last_step)))
        most_lines = max(len(list(self.lines(still))) for still in map(self.film.at, steps))
        self.height = most_lines * self.leading + self.legend.height + MARGIN * 2 // 3

    def facts(self, still: Still) -> Iterator[Message]:
        puzzle, board, last = self.film.puzzle, self.film.scene.board, self.film.last_step
        if last:
            yield say("picture.step", step=still.step, last=last)
        if board.marker:
            cell, facing = board.marker.cell, direction(board.marker.heading)
            yield say("ui.marker-start", marker=puzzle.marker_name, cell=cell, direction=facing)
        if puzzle.toggles:
            value = " ".join(sorted(set(board.toggles))) or say("ui.none")
            yield say("picture.fact", name=say(f"{puzzle.id}.toggles"), value=value)
        if puzzle.toggles and last:
            held = {*board.toggles, *map(board.tile, still.taken)}.intersection(puzzle.toggles)
            name, value = say(f"{puzzle.id}.held"), " ".join(sorted(held)) or say("ui.none")
            yield say("picture.fact", name=name, value=value)
        for counter, n in still.counts.items():
            yield say("picture.fact", name=say(f"{puzzle.id}.counter.{counter}"), value=n)
        if working := self.film.scene.working:
            for other in (one for one in puzzle.methods if one != working.method):
                name = say(f"{puzzle.id}.method.{other.id}")
                yield say("picture.rival", name=name, n=cost(other, board))

    def lines(self, still: Still) -> Iterator[StyledText]:
        plain, bold, speak = font(self.size), font(self.size + 2, bold=True), self.speak
        paragraphs = (
            ([*self.heading[0].split(), *self.heading[1:]], " ", bold, "number"),
            (" ".join(map(speak.sentence, still.sentences)).split(), " ", plain, "number"),
            (list(map(speak.sentence, self.facts(still))), "  ·  ", plain, "text"),
        )
        for pieces, gap, letters, colour in paragraphs:
            for text in wrapped(pieces, gap, letters, self.width - 2 * MARGIN):
                yield text, letters, LIGHT[colour]

    def draw_legend(self, entries: Sequence[legend.Entry]) -> Image.Image:
        letters, size = font(self.size - 1), self.size
        image = Image.new("RGB", (self.width, self.leading * len(entries)), LIGHT["paper"])
        draw, x, y = ImageDraw.Draw(image), MARGIN, 0
        for symbol, name in entries:
            text, symbol_width = self.speak.sentence(name), symbol.width * size // symbol.height
            width = symbol_width + 5 + round(letters.getlength(text))
            if x > MARGIN and x + width > self.width - MARGIN:
                x, y = MARGIN, y + self.leading
            image.paste(symbol.resize((symbol_width, size), Image.Resampling.LANCZOS), (x, y + 4))
            draw.text((x + symbol_width + 5, y + 4 + size / 2), text, LIGHT["text"], letters, "lm")
            x += width + size
        return image.crop((0, 0, self.width, min(image.height, y + self.leading)))

    def under(self, board: Image.Image, still: Still) -> Image.Image:
        top = board.height + self.legend.height
        image = Image.new("RGB", (self.width, board.height + self.height), LIGHT["paper"])
        image.paste(board)
        image.paste(self.legend, (0, board.height))
        draw = ImageDraw.Draw(image)
        for row, (text, letters, colour) in enumerate(self.lines(still)):
            draw.text((MARGIN, top + 10 + row * self.leading), text, colour, letters)
        return image


def heading_of(film: Film) -> list[Message]:
    """The puzzle's question, then its answer, which a challenge or an attempt does not show."""
    puzzle, scene, attempt = film.puzzle, film.scene, film.attempt
    title = say(f"{puzzle.id}.title")
    if scene.working and len(puzzle.methods) > 1:
        name = say(f"{puzzle.id}.method.{scene.working.method.id}")
        title = say("picture.method", title=title, name=name)
    question = say("picture.fact", name=title, value=say(f"{puzzle.id}.question"))
    if attempt and attempt.kind == "number":
        return [question, say("picture.claim", n=attempt.number)]
    if attempt:
        return [question, say("picture.attempt")]
    if scene.solved or scene.working:
        return [question, say("picture.answer", n=puzzle.answer(scene.board))]
    return [question]


def wrapped(pieces: Iterable[str], gap: str, letters: Font, width: int) -> list[str]:
    lines: list[str] = []
    for piece in filter(None, pieces):
        if lines and letters.getlength(lines[-1] + gap + piece) <= width:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return lines
