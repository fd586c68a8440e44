"""The one texture of every model: a swatch for each colour, shaded from light at its top to dark at its foot."""

import numpy as np

TEAM = "team"
# Light and dark end of each swatch, in sRGB.
SWATCHES = {
    TEAM: ("f2f2f2", "9c9ca4"),
    "stone": ("d4c8b0", "887c74"),
    "darkstone": ("9c968e", "5c5860"),
    "rock": ("b0a698", "66626a"),
    "plaster": ("f8ecd0", "ccb08c"),
    "linen": ("f6f0e0", "c4b8a4"),
    "plank": ("c49c68", "86603c"),
    "wood": ("926844", "583c2a"),
    "timber": ("6c462e", "422a22"),
    "thatch": ("d8b468", "946a38"),
    "wheat": ("ecd080", "b08838"),
    "tile": ("c47450", "844232"),
    "steel": ("e4eaf0", "8490a4"),
    "iron": ("747c8c", "3c404e"),
    "gold": ("fcd460", "c4842a"),
    "leather": ("a46a3c", "643c28"),
    "skin": ("f8c8a0", "dc946c"),
    "hair": ("b8642c", "7c3c1e"),
    "shadow": ("34282c", "1e181e"),
    "glow": ("ffe49c", "e89c40"),
    "leaf": ("8eae50", "35603a"),
    "lime": ("b8c264", "5c803c"),
    "pine": ("588858", "1e463e"),
    "autumn": ("e4a848", "a44e30"),
    "birch": ("f0ece0", "b0a89c"),
    "olive": ("788448", "44502e"),
    "water": ("6cbcd0", "2c6c94"),
    "berry": ("ec5444", "a82c34"),
    "violet": ("b898e8", "7458b4"),
    "soot": ("645850", "2c2628"),
    "turf": ("bcc474", "64844a"),
    "crystal": ("b8f4ec", "3898b4"),
}
FOLIAGE = ("leaf", "lime", "pine", "autumn", "turf")
COLUMNS, ROWS, WIDTH, HEIGHT = 8, 4, 32, 64
# Flat texels at both ends of a swatch keep its neighbours out of the smaller mip levels.
MARGIN = 12


def rgb(code: str) -> np.ndarray:
    return np.array(list(bytes.fromhex(code)), float)


def material(colour: str) -> str:
    return {TEAM: "Team", "glow": "Glow", "crystal": "Crystal"}.get(colour, "Palette")


def uv(colour: str, darkness: float) -> tuple[float, float]:
    row, column = divmod(list(SWATCHES).index(colour), COLUMNS)
    down = MARGIN + min(max(darkness, 0), 1) * (HEIGHT - 2 * MARGIN)
    return (column + 0.5) / COLUMNS, (row + down / HEIGHT) / ROWS


def picture() -> np.ndarray:
    pixels = np.full((ROWS * HEIGHT, COLUMNS * WIDTH, 3), 128.0)
    darkness = np.clip((np.arange(HEIGHT) + 0.5 - MARGIN) / (HEIGHT - 2 * MARGIN), 0, 1)[:, None, None]
    for index, (light, dark) in enumerate(SWATCHES.values()):
        row, column = divmod(index, COLUMNS)
        swatch = rgb(light) * (1 - darkness) + rgb(dark) * darkness
        pixels[row * HEIGHT : (row + 1) * HEIGHT, column * WIDTH : (column + 1) * WIDTH] = swatch
    return pixels
