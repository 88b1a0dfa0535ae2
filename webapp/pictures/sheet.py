"""Draw a picture's board, with its row and column numbers."""

from collections.abc import Collection
from itertools import islice

from PIL import Image, ImageDraw

from solvers.core.grid import Cell
from webapp.pictures import glyphs
from webapp.pictures.film import Film, Still
from webapp.pictures.fonts import font
from webapp.pictures.palette import LIGHT, Colour, heat_colour, rgb
from webapp.pictures.strokes import Point, Stroke

LONGEST_SIDE = 1000
LARGEST_CELL = 48
MARGIN, NARROWEST = 30, 480
OVERSAMPLE = 2
"""Everything is drawn this much larger and then reduced, since Pillow does not smooth edges."""
SMALLEST_NUMBERED = 26 * OVERSAMPLE
MOST_NUMBERED_IN_QUEUE = 99


class Sheet:
    def __init__(self, film: Film) -> None:
        self.film, self.board, self.ring = film, film.scene.board, int(film.puzzle.has_ring)
        self.rows = self.board.height + 2 * self.ring
        self.columns = self.board.width + 2 * self.ring
        self.size = OVERSAMPLE * min(LARGEST_CELL, LONGEST_SIDE // max(self.rows, self.columns))
        width = max(self.columns * self.size + 2 * MARGIN * OVERSAMPLE, NARROWEST * OVERSAMPLE)
        self.left, self.top = (width - self.columns * self.size) // 2, MARGIN * OVERSAMPLE
        self.extent = width, self.top + self.rows * self.size + OVERSAMPLE * 8
        self.ink = LIGHT["own-path" if film.attempt else "path"]
        self.is_far = self.size < glyphs.SMALLEST_LETTERED
        self.wall = LIGHT["far-wall" if self.is_far and not film.scene.working else "wall"]
        self.tiles = {
            character: tile
            for tile in film.puzzle.tiles
            if tile.shape not in ("solid", "empty")
            for character in tile.characters
        }
        self.items = self.board.find("".join(self.tiles))
        self.unreached = self.find_unreached()
        self.sprites: dict[tuple[str, bool, bool], Image.Image] = {}

    def find_unreached(self) -> list[Cell]:
        scene, wall = self.film.scene, self.film.puzzle.wall
        if not scene.solved:
            return []
        reached = scene.heat(scene.layers[0], scene.path.cells())
        cells = zip(self.board.cells(), "".join(self.board.rows), strict=True)
        return [cell for cell, tile in cells if tile != wall and cell not in reached]

    def at(self, point: Point) -> Point:
        x, y = (self.size * (along + self.ring + 0.5) for along in point)
        return self.left + x, self.top + y

    def centre(self, cell: Cell) -> Point:
        return self.at((cell[1], cell[0]))

    def corner(self, cell: Cell) -> tuple[int, int]:
        y, x = (self.size * (along + self.ring) for along in cell)
        return self.left + x, self.top + y

    def draw(self, still: Still, spends: bool) -> Image.Image:
        """Draw one frame. If `spends`, items that have been taken are drawn hollow."""
        image = Image.new("RGB", self.extent, LIGHT["paper"])
        grounds = self.grounds(still)
        self.draw_ground(image, grounds)
        draw = ImageDraw.Draw(image)
        self.draw_axes(draw)
        for stroke in self.film.strokes.up_to(still.step):
            self.draw_stroke(draw, stroke)
        if self.size >= SMALLEST_NUMBERED:
            self.draw_numbers(draw, still, grounds)
        self.draw_items(image, still.taken if spends else ())
        self.draw_marks(draw, still)
        return image.reduce(OVERSAMPLE)

    def grounds(self, still: Still) -> dict[Cell, Colour]:
        """The colours of the cells that are not plain floor, wall or ring."""
        own, top = rgb(LIGHT["own"]), self.film.top_heat
        values = set(still.heat.values())
        shades = {value: own if self.film.attempt else heat_colour(value, top) for value in values}
        heat = {cell: shades[value] for cell, value in still.heat.items()}
        return heat | dict.fromkeys(still.queue, rgb(LIGHT["path" if self.is_far else "queued"]))

    def draw_ground(self, image: Image.Image, grounds: dict[Cell, Colour]) -> None:
        """Draw the cells' backgrounds at one pixel a cell, enlarge them, and add grid lines."""
        board, size, solid = self.board, self.size, self.film.puzzle.wall
        wall, floor = rgb(self.wall), rgb(LIGHT["floor"])
        inside = Image.new("RGB", (board.width, board.height))
        inside.putdata([wall if tile == solid else floor for tile in "".join(board.rows)])
        pixels = Image.new("RGB", (self.columns, self.rows), LIGHT["ring"])
        pixels.paste(inside, (self.ring, self.ring))
        for (row, column), colour in grounds.items():
            if board.tile((row, column)) != solid:
                pixels.putpixel((column + self.ring, row + self.ring), colour)
        whole = self.columns * size, self.rows * size
        image.paste(pixels.resize(whole, Image.Resampling.NEAREST), (self.left, self.top))

        hatch = Image.new("RGBA", (size, size))
        spacing = size // max(1, size // (8 * OVERSAMPLE))
        glyphs.draw_hatching(ImageDraw.Draw(hatch), size, spacing, OVERSAMPLE)
        for cell in self.unreached:
            image.paste(hatch, self.corner(cell), hatch)
        draw, faint = ImageDraw.Draw(image, "RGBA"), (*rgb(LIGHT["wall"]), 41)
        (left, top), (right, bottom) = self.corner((0, 0)), self.corner((board.height, board.width))
        if self.ring and self.film.scene.working:  # The heat would hide where the ring begins.
            draw.rectangle((left, top, right, bottom), None, faint, 2 * OVERSAMPLE)
        if not self.is_far:
            for x in range(left, right + 1, size):
                draw.rectangle((x - 1, top, x, bottom), faint)
            for y in range(top, bottom + 1, size):
                draw.rectangle((left, y - 1, right, y), faint)

    def draw_axes(self, draw: ImageDraw.ImageDraw) -> None:
        every = next(n for n in (1, 2, 5, 10, 20) if n * self.size >= 24 * OVERSAMPLE)
        style, gap = (LIGHT["text"], font(12 * OVERSAMPLE)), 6 * OVERSAMPLE
        ring = self.ring if self.film.scene.working and every == 1 else 0
        for column in range(-ring, self.board.width + ring, every):
            draw.text((self.centre((0, column))[0], self.top - gap), str(column), *style, "ms")
        for row in range(-ring, self.board.height + ring, every):
            draw.text((self.left - gap / 2, self.centre((row, 0))[1]), str(row), *style, "rm")

    def draw_stroke(self, draw: ImageDraw.ImageDraw, stroke: Stroke) -> None:
        joint, start, end = map(self.at, stroke.points)
        colour = LIGHT["reverse"] if stroke.reverse else self.ink
        width = max(OVERSAMPLE, round(self.size / 16), min(4, self.size // 4))
        draw.line((joint, start), colour, width)
        glyphs.draw_line(draw, start, end, width, colour, stroke.reverse)
        if self.size >= 14 * OVERSAMPLE:
            for point in (start, end):
                draw.ellipse(glyphs.box(point, width / 2 - 0.5, width / 2 - 0.5), colour)
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            glyphs.draw_arrow(draw, middle, stroke.heading, self.size * 0.1, colour)

    def draw_numbers(
        self, draw: ImageDraw.ImageDraw, still: Still, grounds: dict[Cell, Colour]
    ) -> None:
        """Draw heat values and queue positions. A heat value goes in its cell's corner if it fits
        there clear of the path, and otherwise in the middle, on top of the path."""
        size, top = self.size, self.film.top_heat
        # For a method, heat counts visits, and only repeats are worth a number.
        least = 2 if self.film.scene.working else 1
        numbers = {cell: n for cell, n in still.heat.items() if n >= least and top > 1}
        covered = {*still.queue, still.here, self.film.scene.path.start, *still.looked}
        covered.update(self.items if self.film.strokes else ())
        numbers = {cell: n for cell, n in numbers.items() if cell not in covered}
        for place, cell in enumerate(islice(still.queue, MOST_NUMBERED_IN_QUEUE), start=1):
            x, y = self.corner(cell)
            spot, bold = (x + size - 2 * OVERSAMPLE, y + 2 * OVERSAMPLE), font(size // 3, bold=True)
            draw.text(spot, str(place), LIGHT["path"], bold, "rt")
        room = (0.28 * size - OVERSAMPLE) / (0.6 * len(str(top)))
        in_corner = not self.film.strokes or room >= 10 * OVERSAMPLE
        letters = font(int(min(room, size / 4) if self.film.strokes and in_corner else size / 3.6))
        for cell, number in numbers.items():
            if in_corner:
                x, y = self.corner(cell)
                spot = x + 2 * OVERSAMPLE, y + 2 * OVERSAMPLE
                draw.text(spot, str(number), LIGHT["number"], letters, "lt")
            else:
                half_width = letters.getlength(str(number)) / 2 + OVERSAMPLE
                draw.rectangle(glyphs.box(self.centre(cell), half_width, size / 6), grounds[cell])
                draw.text(self.centre(cell), str(number), LIGHT["number"], letters, "mm")

    def draw_items(self, image: Image.Image, spent: Collection[Cell]) -> None:
        size, flagged = self.size, set(self.film.scene.flagged)
        for cell in self.items:
            character = self.board.tile(cell)
            look = (character, cell in spent, cell in flagged)
            if look not in self.sprites:
                self.sprites[look] = Image.new("RGBA", (size, size))
                draw, centre = ImageDraw.Draw(self.sprites[look]), (size / 2, size / 2)
                glyphs.draw_tile(draw, self.tiles[character], character, centre, size, *look[1:])
            image.paste(self.sprites[look], self.corner(cell), self.sprites[look])

    def draw_marks(self, draw: ImageDraw.ImageDraw, still: Still) -> None:
        scene, size, marker = self.film.scene, self.size, self.board.marker
        for cell in {*still.lit} - {*still.looked}:
            if self.board.depth(cell) >= -self.ring:
                glyphs.draw_outline(draw, self.centre(cell), size, LIGHT["lit"])
        for place, cell in enumerate(still.looked, start=1):
            if self.board.holds(cell):
                glyphs.draw_look(draw, self.centre(cell), max(size, 44), place)
        if scene.path.start:
            heading = marker.heading if marker else None
            glyphs.draw_start(draw, self.centre(scene.path.start), size, heading, self.ink)
        if still.here and scene.working and not marker:
            glyphs.draw_outline(draw, self.centre(still.here), size, self.ink)
        elif still.here:
            glyphs.draw_walker(draw, self.centre(still.here), size, still.heading, self.ink)
