"""The board's colours, for pictures, the terminal and the page alike.

The heat scale runs from pale yellow through green to blue, falling in lightness, so it reads the
same way with any colour blindness.
"""

from typing import Any

LIGHT: dict[str, Any] = {
    "paper": "#ffffff",
    "floor": "#ffffff",
    "wall": "#39424e",
    "ring": "#eef2f7",
    "line": "#c9d1db",
    "hatch": "#a9b3c0",
    "text": "#566170",
    "number": "#1c2530",
    "path": "#173f94",
    "reverse": "#c2500a",
    "rival": "#0b7a4b",
    "goal": "#137a44",
    "wrong": "#c81e2c",
    "focus": "#1d5fd6",
    "lit": "#e08a00",
    "heat": ["#fdf1c4", "#b8e0bf", "#79bde0"],
    "letters": ["#b3460c", "#7a3fc4", "#0a7280", "#b8246f", "#5f6b00", "#2456c9", "#8a5a24"],
}

DARK: dict[str, Any] = LIGHT | {
    "paper": "#1a2029",
    "floor": "#e4e8ee",
    "wall": "#434e5d",
    "ring": "#c3ccd8",
    "line": "#8d99a8",
    "hatch": "#8d99a8",
    "text": "#aab4c2",
}

THEMES = {"light": LIGHT, "dark": DARK}

Colour = tuple[int, int, int]


def rgb(colour: str) -> Colour:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def heat_colour(value: int, top: int) -> Colour:
    stops = [rgb(stop) for stop in LIGHT["heat"]]
    along = (value - 1) / max(1, top - 1) * (len(stops) - 1)
    index = min(int(along), len(stops) - 2)
    low, high = stops[index : index + 2]
    red, green, blue = (
        round(a + (b - a) * (along - index)) for a, b in zip(low, high, strict=True)
    )
    return red, green, blue


def letter_colour(index: int) -> str:
    colour: str = LIGHT["letters"][index % len(LIGHT["letters"])]
    return colour
