"""What any building looks like as it is built, when it is damaged, and when it has fallen."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from model import Model, Piece
from palette import TEAM
from shapes import Shape, ball, beam, box, lathe

ROOFS = ("tile", "thatch", TEAM)


def extent(model: Model) -> tuple[float, float, float]:
    """Half the width of its footing, its height, and half the footing's depth."""
    points = np.vstack([piece.shape.points for piece in model.pieces])
    x, _, z = -points[points[:, 1] < -0.5].min(axis=0)
    return x, points[:, 1].max(), z


def cut_down(model: Model, height: Callable[[float, float], float]) -> list[Piece]:
    """Keeps what starts below a height, which may vary with x and z, and presses it down to that."""
    pieces = []
    for piece in model.pieces:
        points = piece.shape.points.copy()
        # Pieces end at slightly different heights, or their tops would flicker.
        limit = np.array([height(x, z) for x, _, z in points]) + model.random.uniform(0, 0.05)
        if points[:, 1].min() < limit.min() - 0.15 and piece.colour not in ("glow", "gold", "steel", *ROOFS):
            points[:, 1] = np.minimum(points[:, 1], limit)
            pieces.append(replace(piece, shape=Shape(points, piece.shape.faces), shade=(0.6, piece.shade[1])))
    return pieces


def construction(building: Model) -> Model:
    x, height, z = extent(building)
    walls = min(0.3 * height, 2.8)
    model = Model(pieces=cut_down(building, lambda *_: walls))
    model.add("plank", box(1.2 * x, 0.1, 1.2 * z).at(y=walls), shade=(0.4, 0.4))
    top = walls + 1.5
    for heading, half, out in [(0, x, z), (90, z, x), (180, x, z), (270, z, x)]:
        half, out = half + 0.3, out + 0.3
        poles = np.linspace(-half, half, round(half) + 1)
        for left, right in zip(poles, poles[1:]):
            pole = beam((left, -0.6, out), (left, top + model.random.uniform(0, 0.5), out), 0.13)
            model.add("wood", (pole + beam((left, 0.2, out), (right, walls, out), 0.08)).turned(y=heading))
        walk = box(2 * half, 0.07, 0.55).at(0, walls + heading / 3000, out - 0.1)
        model.add("plank", (walk + box(2 * half + 0.4, 0.09, 0.09).at(0, top - 0.5, out)).turned(y=heading))
    for along in np.linspace(-0.6 * x, 0.6 * x, 3):
        frame = beam((0.6 * z, walls, 0), (0.6 * z, top, 0), 0.17) + beam(
            (0.7 * z, top, 0), (0, top + 0.6 * z, 0), 0.17
        )
        model.add("plank", frame.mirrored().turned(y=90).at(along), shade=(0, 0.4))
    model.add("plank", box(1.4 * x, 0.17, 0.17).at(y=top + 0.6 * z - 0.1), shade=(0, 0.2))
    model.add(TEAM, box(1, 0.9, 0.05).at(0.4 * x, top - 1.35, z + 0.4), shade=(0, 0.4))
    return model


def damaged(building: Model) -> Model:
    """Blows strike the roof. Small things near one are knocked off or askew, and all else is scorched."""
    x, height, z = extent(building)
    random = building.random
    blows = np.array(
        [(-0.5 * x, 0.62 * height, 0.55 * z), (0.65 * x, 0.6 * height, -0.4 * z), (0.8 * x, 0.4 * height, z)]
    )
    reach = 0.3 * (x + z) + 0.2
    model = Model()
    for name, part in building.parts.items():
        tattered = [piece for i, piece in enumerate(part.model.pieces) if piece.colour != "linen" or i < 3]
        model.parts[name] = replace(part, model=Model(pieces=[replace(p, shade=(0.7, 1)) for p in tattered]))
    for piece in building.pieces:
        points = piece.shape.points
        centre = points.mean(axis=0)
        away = np.linalg.norm(blows - centre, axis=1).min() / reach
        small = np.ptp(points, axis=0).max() < 1.7
        if small and away < 0.6:
            if piece.colour in ROOFS:
                model.add("soot", piece.shape.at(y=-0.08), shade=(1, 1))
                model.add("timber", beam(centre - (0, 0.2, 0), centre + (random.uniform(-0.4, 0.4), 0.6, 0.2), 0.12))
            continue
        shape, colour = piece.shape, "shadow" if piece.colour == "glow" else piece.colour
        if small and away < 1.2:
            shape = shape.at(*-centre).turned(*(random.uniform(-13, 13) for _ in range(3))).at(*centre)
            colour = "soot" if random.random() < 0.3 else colour
        elif not small and colour in ROOFS:
            shape = shape.rough(0.16, random)
            colour = "soot" if away < 0.9 or random.random() < 0.25 else colour
        model.add(colour, shape, shade=(piece.shade[0] + 0.4, piece.shade[1] + 0.3), mottle=0.25)
    for i in range(10):
        stone = ball(random.uniform(0.18, 0.36), 4, 3).rough(0.06, random)
        model.add("darkstone", stone.at(1.1 * x * math.sin(2.4 * i), 0.08, 1.15 * z * math.cos(2.4 * i)))
    return model


def rubble(building: Model) -> Model:
    x, _, z = extent(building)
    random, size = building.random, (x + z) / 4
    roof = next(colour for colour in ROOFS if any(piece.colour == colour for piece in building.pieces))
    model = Model()
    heap = lathe(9, (1.25, -0.5), (1.1, 0.08), (0.6, 0.4), (0, 0.6)).rough(0.09, random).scaled(x, size, z)
    model.add("soot", heap, shade=(0, 0.5), mottle=0.2)
    for heading, half, out in [(0, x, z), (90, z, x), (180, x, z), (270, z, x)]:
        for along in np.arange(0.35 - half, half - 0.5, 0.62):
            # Corners stand longest.
            high = size * (0.15 + abs(along / half) ** 3 * random.uniform(0.3, 1.7))
            stub = box(0.66, high + 0.6, 0.45).rough(0.07, random).at(along, -0.6, out - 0.3)
            model.add("stone", stub.turned(y=heading), shade=(0.5, 1), mottle=0.15)
    for i in range(round(26 * size)):
        colour, piece = [
            ("stone", box(0.6, 0.35, 0.42)),
            (roof, box(0.8, 0.08, 0.6)),
            ("timber", box(0.17, 0.17, 1.9)),
            ("darkstone", box(0.45, 0.35, 0.4)),
        ][i % 4]
        across, along = random.uniform(-0.8, 0.8), random.uniform(-0.8, 0.8)
        piece = piece.turned(random.uniform(-30, 30), random.uniform(0, 180), random.uniform(-20, 20))
        y = size * max(0.05, 0.62 - 0.48 * math.hypot(across, along))
        model.add(colour, piece.at(across * x, y, along * z), shade=(0.5, 1), mottle=0.15)
    return model
