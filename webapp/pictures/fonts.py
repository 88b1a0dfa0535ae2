"""The pictures' font. The build gets it from npm, since Pillow's own has no Hangul."""

from functools import lru_cache

from PIL import ImageFont

from webapp.settings import ASSETS

REGULAR, BOLD = (ASSETS / "static" / "built" / f"font-{weight}.woff" for weight in (400, 700))

Font = ImageFont.FreeTypeFont


@lru_cache(maxsize=8)
def font(size: int, bold: bool = False) -> Font:
    """Load the font at a size. Each copy holds some 3 MB of memory, so few are cached."""
    return ImageFont.truetype(BOLD if bold else REGULAR, size, layout_engine=ImageFont.Layout.BASIC)
