"""Tiling ground textures. Each function gives sRGB colours and heights in texels; everything wraps at the edges."""

import numpy as np

from palette import rgb

SIZE = 512
Surface = tuple[np.ndarray, np.ndarray]
Random = np.random.Generator


def noise(random: Random, cycles: float, stretch: float = 1) -> np.ndarray:
    """Blotches about `cycles` to a side, with mean 0 and deviation 1. Slower waves would show the tiling."""
    frequency = np.fft.fftfreq(SIZE, 1 / SIZE)
    distance = np.hypot(frequency[:, None], frequency[None, :] * stretch) / cycles
    field = np.fft.ifft2(np.fft.fft2(random.normal(size=(SIZE, SIZE))) * distance * np.exp(-(distance**2))).real
    return field / field.std()


def ramp(values: np.ndarray, low: float, high: float) -> np.ndarray:
    part = np.clip((values - low) / (high - low), 0, 1)
    return part * part * (3 - 2 * part)


def mix(under: np.ndarray, over: np.ndarray, amount: np.ndarray) -> np.ndarray:
    return under + (over - under) * amount[..., None]


def wash(random: Random, dark: str, light: str) -> Surface:
    blotches = 0.75 * noise(random, 6) + 0.55 * noise(random, 18)
    return mix(rgb(dark), rgb(light), ramp(blotches, -2.2, 2.2)), 1.2 * noise(random, 14)


def dab(
    surface: Surface,
    centre: np.ndarray,
    angle: float,
    length: float,
    width: float,
    paint: str,
    relief: float,
    opacity: float,
) -> None:
    colour, height = surface
    reach = np.arange(-int(max(length, width)) - 1, int(max(length, width)) + 2)
    along = reach[None, :] * np.cos(angle) + reach[:, None] * np.sin(angle)
    across = reach[:, None] * np.cos(angle) - reach[None, :] * np.sin(angle)
    inside = 1 - np.hypot(along / length, across / width)
    patch = np.ix_(*((reach + start) % SIZE for start in centre))
    colour[patch] = mix(colour[patch], rgb(paint), opacity * ramp(inside * width, 0, max(1.2, width / 3)))
    height[patch] += relief * ramp(inside, 0, 0.8)


def scatter(
    random: Random,
    surface: Surface,
    count: int,
    colours: list[str],
    size: tuple[float, float],
    relief: float,
    opacity: float = 1,
) -> None:
    """Dabs ovals, of about `size` in half length and half width, at any angle."""
    for _ in range(count):
        length, width = np.multiply(size, random.uniform(0.6, 1.3))
        centre, angle = random.integers(SIZE, size=2), random.uniform(0, np.pi)
        dab(surface, centre, angle, length, width, random.choice(colours), relief, opacity)


def tussocks(random: Random, surface: Surface, count: int, root: str, tips: list[str]) -> None:
    """Fans of blades, each over its own shadow."""
    for _ in range(count):
        centre, heading, tip = random.integers(SIZE, size=2), random.normal(-1.3, 0.6), random.choice(tips)
        dab(surface, centre, heading, 9, 12, root, 0.6, 0.4)
        for angle in heading + np.linspace(-0.9, 0.9, 5) + random.normal(0, 0.12, 5):
            length = random.uniform(7, 12)
            middle = centre + (length * np.array([np.sin(angle), np.cos(angle)])).astype(int)
            dab(surface, middle, angle, length, 2.1, tip, 1, 0.65)


def cells(random: Random, columns: int, rows: int, warp: float) -> tuple[np.ndarray, np.ndarray]:
    """Irregular paving: each texel's distance from a joint, and a random number from 0 to 1 for its stone."""
    y, x = np.mgrid[:SIZE, :SIZE] + warp * np.array([noise(random, 10), noise(random, 10)])
    nearest, second, value = np.full(x.shape, np.inf), np.full(x.shape, np.inf), np.zeros(x.shape)
    for row in range(rows):
        for column in range(columns):
            dx = x - (column + row % 2 / 2 + random.uniform(-0.33, 0.33)) * SIZE / columns
            dy = y - (row + random.uniform(-0.33, 0.33)) * SIZE / rows
            distance = np.hypot(dx - SIZE * np.rint(dx / SIZE), dy - SIZE * np.rint(dy / SIZE))
            value[distance < nearest] = random.uniform()
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
    return (second - nearest) / 2, value


def grass(random: Random) -> Surface:
    surface = wash(random, "587644", "748a4c")
    scatter(random, surface, 160, ["506e42", "7c8e50"], (26, 16), 1.2, 0.22)
    tussocks(random, surface, 420, "486440", ["6c884a", "7c9652", "8c9e5a"])
    return surface


def meadow(random: Random) -> Surface:
    surface = wash(random, "7c8c4c", "9c9e5c")
    tussocks(random, surface, 460, "6c7c48", ["949e58", "a8ac66", "b4b06c"])
    scatter(random, surface, 40, ["f0ecd4", "f0ecd4", "f0cc50"], (3.6, 3.6), 1.5)
    return surface


def forest(random: Random) -> Surface:
    surface = wash(random, "445c3a", "60683e")
    scatter(random, surface, 900, ["3c5c32", "64803c"], (10, 2.6), 1, 0.6)
    scatter(random, surface, 330, ["8c7838", "9c6c34", "6c5832"], (7, 4), 1.4, 0.75)
    return surface


def dirt(random: Random) -> Surface:
    surface = wash(random, "927858", "ac9068")
    scatter(random, surface, 260, ["887052", "b49a72"], (20, 9), 0.9, 0.35)
    scatter(random, surface, 170, ["c0a884", "a89880", "886a4a"], (5.5, 4), 2.6, 0.85)
    return surface


def sand(random: Random) -> Surface:
    colour, height = wash(random, "bca880", "d0bc92")
    y, x = np.mgrid[:SIZE, :SIZE] / SIZE
    ripples = np.sin(2 * np.pi * (13 * y + 4 * x) + 1.8 * noise(random, 4)) * ramp(noise(random, 5), -1.5, 1.5)
    surface = colour + 4 * ripples[..., None], 0.5 * height + 1.5 * ripples
    scatter(random, surface, 60, ["e8dcb8", "b49c70"], (3.5, 2.6), 1.5, 0.8)
    return surface


def snow(random: Random) -> Surface:
    drifts = noise(random, 5, 1.6) + 0.3 * noise(random, 16, 1.6)
    surface = mix(rgb("b4c2d8"), rgb("d0d8e4"), ramp(drifts, -2.4, 1.6)), 2.6 * drifts
    scatter(random, surface, 200, ["e4eaf4", "b0bed4"], (3, 2), 0.5, 0.6)
    return surface


def rock(random: Random) -> Surface:
    joint, value = cells(random, 4, 7, 3)
    strata = noise(random, 9, 2.2) + 0.4 * noise(random, 36, 1.5)
    colour = mix(rgb("7c7672"), rgb("a0988a"), np.clip(0.15 + 0.6 * value + 0.09 * strata, 0, 1))
    crack = (1 - ramp(joint, 0, 4)) * ramp(noise(random, 6), -1.4, 0.6)
    colour = mix(colour, rgb("565254"), 0.7 * crack)
    colour = mix(colour, rgb("748448"), 0.55 * ramp(noise(random, 9) - joint / 9, 0.2, 1.1))
    return colour, 6 * ramp(joint, -4, 14) * (0.4 + value) + 0.7 * strata - 2 * crack


def cobbles(random: Random) -> Surface:
    joint, value = cells(random, 9, 10, 1.2)
    stone = mix(rgb("988e82"), rgb("c0b29a"), np.clip(value + 0.06 * noise(random, 24), 0, 1))
    return mix(rgb("786850"), stone, ramp(joint, 0.8, 4)), 4.5 * ramp(joint, 0, 9)


def normal_map(height: np.ndarray) -> np.ndarray:
    """Green points up the picture, as in OpenGL and glTF, while rows count down it."""
    rise_right = (np.roll(height, -1, axis=1) - np.roll(height, 1, axis=1)) / 2
    rise_up = (np.roll(height, 1, axis=0) - np.roll(height, -1, axis=0)) / 2
    normal = np.dstack([-rise_right, -rise_up, np.ones_like(height)])
    return 127.5 + 127.5 * normal / np.linalg.norm(normal, axis=2, keepdims=True)


def height_map(height: np.ndarray) -> np.ndarray:
    grey = np.interp(height, np.percentile(height, (0.5, 99.5)), (0, 255))
    return np.dstack([grey] * 3)
