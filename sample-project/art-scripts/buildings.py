"""The buildings. Their doors face +z, and their footings reach below the ground so that they can stand on a slope."""

import itertools
import math
from collections.abc import Callable

from model import Model, Part
from palette import TEAM
from shapes import Shape, arch, ball, beam, box, lathe, slab

# Moves a detail, modelled on a wall at z = 0 that faces +z, to its real wall.
Place = Callable[[Shape], Shape]
FOOTING = 0.8


def on_wall(distance: float, x: float = 0, y: float = 0, heading: float = 0) -> Place:
    return lambda shape: shape.at(x, y, distance).turned(y=heading)


def add_door(model: Model, place: Place, width: float, height: float, frame: str, leaf: str) -> None:
    model.add(frame, place(arch(width + 0.36, height + 0.18, 0.24)))
    model.add(leaf, place(arch(width, height, 0.3)), shade=(0.3, 0.9))
    for y in (0.22, 0.58):
        model.add("iron", place(box(width, 0.09, 0.34).at(y=y * height)))
    model.add("stone", place(box(width + 0.5, FOOTING, 0.9).at(y=0.08 - FOOTING)))


def add_window(model: Model, place: Place) -> None:
    model.add("glow", place(box(0.5, 0.6, 0.12)))
    model.add("timber", place(box(0.06, 0.6, 0.16) + box(0.74, 0.09, 0.3).at(y=-0.09)))
    model.add(TEAM, place(box(0.24, 0.64, 0.18).at(0.37).mirrored()), shade=(0.2, 0.5))


def add_hanging(model: Model, place: Place, width: float, length: float) -> None:
    half = width / 2
    cloth = slab([(0, 0.35 - length), (half, -length), (half, 0), (-half, 0), (-half, -length)], 0.06)
    model.add(TEAM, place(cloth.at(z=0.1)), shade=(0, 0.5))
    model.add(
        "gold", place(box(half, half, 0.1).at(y=-half / 2).turned(z=45).at(0, -0.4 * length, 0.1)), shade=(0, 0.4)
    )
    model.add("timber", place(box(width + 0.25, 0.1, 0.3)))


def add_flag(model: Model, x: float, y: float, z: float, size: float) -> None:
    model.add("timber", beam((x, y - 0.4, z), (x, y + 1.5 * size, z), 0.08))
    model.add("gold", ball(0.11, 4, 2).at(x, y + 1.55 * size, z))
    along, across = 0.0, 0.0
    for start, end, heading in [(0.32, 0.27, 22), (0.27, 0.18, -26), (0.18, 0.02, 24)]:
        fold = slab([(0, -start), (0.5, -end), (0.5, end), (0, start)], 0.03).turned(y=heading)
        model.add(TEAM, fold.at(along, 1.12, across).scaled(size, size, size).at(x, y, z), shade=(0, 0.3))
        along += 0.5 * math.cos(math.radians(heading))
        across -= 0.5 * math.sin(math.radians(heading))


def add_gable_roof(model: Model, colour: str, place: Place, length: float, span: float, rise: float, rows: int) -> None:
    """Overlapping tiles on both sides of a ridge along x, with the eaves at y = 0."""
    slope, pitch = math.hypot(span / 2, rise), math.degrees(math.atan2(rise, span / 2))
    columns = max(2, round(length / 0.95))
    for heading in (0, 180):
        for row in range(rows):
            edges = [0, *((i + 0.25 + row % 2 / 2) / columns for i in range(columns)), 1]
            for left, right in itertools.pairwise(edges):
                tile = box((right - left) * length, 0.13, slope / rows + model.random.uniform(0.1, 0.26)).turned(x=-7)
                tile = tile.at(((left + right) / 2 - 0.5) * length, 0, (row + 0.5) * slope / rows)
                dark = 0.08 + 0.3 * row / rows + model.random.uniform(0, 0.34)
                model.add(
                    colour, place(tile.turned(x=pitch, y=heading).at(y=rise)), shade=(dark + 0.15, dark), mottle=0
                )
    model.add("wood", place(box(length + 0.3, 0.26, 0.3).at(y=rise - 0.04)))
    for x in (-length / 2, length / 2):
        for z in (-span / 2, span / 2):
            model.add("wood", place(beam((x, 0, z * 1.03), (x, rise + 0.3, -z * 0.6 / rise / 2), 0.2 + z * 0.002)))


def add_cone_roof(model: Model, colour: str, place: Place, sides: int, radius: float, rise: float) -> None:
    for foot, top, low, high in [(1, 0.58, 0, 0.3), (0.68, 0.3, 0.27, 0.62), (0.39, 0, 0.58, 1)]:
        tier = lathe(
            sides, (foot * radius, low * rise - 0.08), (foot * radius, low * rise), (top * radius, high * rise)
        )
        model.add(colour, place(tier), shade=(0.5, 0.12), mottle=0.09)


def add_masonry(model: Model, place: Place, width: float, height: float, count: int) -> None:
    """A few stones that stand proud of a wall suggest all the others."""
    courses = int(height / 0.4)
    for i in range(count):
        stone = box(model.random.uniform(0.4, 0.7), 0.28, 0.1 + 0.004 * i)
        x, y = model.random.uniform(-0.5, 0.5) * (width - 0.7), 0.4 * (i * courses // count)
        dark = model.random.uniform(0.45, 0.95)
        model.add("stone", place(stone.at(x, y)), shade=(dark, dark))


def add_framed_storey(model: Model, width: float, depth: float, floor: float, height: float, rise: float) -> None:
    """Plaster between timbers, with a gable at each end of x."""
    top = floor + height
    section = [(-depth / 2, floor), (depth / 2, floor), (depth / 2, top), (0, top + rise), (-depth / 2, top)]
    model.add("plaster", slab(section, width).turned(y=90), shade=(0, 0.6))
    for y in (floor, top - 0.16):
        model.add("timber", box(width + 0.14, 0.17, depth + 0.14).at(y=y))
    for z in (-depth / 2, depth / 2):
        model.add("timber", box(0.24, height, 0.24).at(width / 2 - 0.02, floor, z * 0.99).mirrored())
        model.add("timber", beam((width / 2, top, z / 2), (width / 2, top + rise * 0.55, 0), 0.13).mirrored())
    model.add("timber", box(0.16, rise - 0.1, 0.16).at(width / 2, top).mirrored())


def add_chimney(model: Model, x: float, z: float, height: float) -> None:
    model.add("stone", box(0.8, height - 1.5, 0.8, 0.75).at(x, 1.5, z), shade=(0.2, 1))
    model.add("darkstone", box(0.78, 0.2, 0.78).at(x, height, z))
    model.add("shadow", box(0.42, 0.03, 0.42).at(x, height + 0.2, z))


def house() -> Model:
    model = Model()
    model.add("stone", box(3.5, FOOTING + 1.9, 3.1, 0.97).at(y=-FOOTING), shade=(0.1, 1))
    add_framed_storey(model, 3.6, 3.4, 1.9, 1.35, 1.7)
    add_gable_roof(model, "tile", on_wall(0, y=2.95), 4.2, 4.1, 2.05, 4)
    add_chimney(model, -0.9, -0.6, 5.5)
    add_door(model, on_wall(1.5, -0.7), 0.85, 1.6, "timber", TEAM)
    add_window(model, on_wall(1.52, 0.8, 0.8))
    for heading in (0, 180):
        for x in (-0.85, 0.85):
            add_window(model, on_wall(1.7, x, 2.25, heading))
        add_window(model, on_wall(1.8, 0, 2.3, heading + 90))
        add_masonry(model, on_wall(1.71, heading=heading + 90), 3, 1.8, 5)
    add_masonry(model, on_wall(1.51, heading=180), 3.4, 1.8, 5)
    awning = box(1.5, 0.07, 0.9).turned(x=22).at(0.8, 1.62, 1.9)
    model.add(TEAM, awning, shade=(0.1, 0.3))
    return model


def cottage() -> Model:
    model = Model()
    model.add("stone", box(3.8, FOOTING + 0.35, 3.2).at(y=-FOOTING), shade=(0.3, 1))
    add_framed_storey(model, 3.6, 3, 0.3, 1.95, 1.5)
    add_gable_roof(model, "thatch", on_wall(0, y=1.95), 4.3, 3.9, 1.95, 3)
    add_chimney(model, 1.0, 0.45, 4.3)
    add_door(model, on_wall(1.5, 0.7, 0.1), 0.85, 1.55, "timber", TEAM)
    for heading, distance, x in [(0, 1.5, -0.8), (90, 1.8, 0), (180, 1.5, -0.8), (180, 1.5, 0.8), (270, 1.8, 0)]:
        add_window(model, on_wall(distance, x, 1.05, heading))
    model.add("wood", box(1.1, 0.22, 0.3).at(-0.8, 0.68, 1.68))
    for x in (-1.15, -0.8, -0.45):
        model.add("berry", ball(0.17, 5, 3).at(x, 0.97, 1.72))
    return model


def barracks() -> Model:
    model = Model()
    model.add("stone", box(6.6, FOOTING + 1.3, 4.4, 0.97).at(y=-FOOTING), shade=(0.15, 1))
    add_framed_storey(model, 6.3, 4.1, 1.3, 1.6, 2.0)
    add_gable_roof(model, TEAM, on_wall(0, y=2.6), 7, 4.9, 2.35, 4)
    add_chimney(model, 2.2, -0.9, 5.2)
    add_flag(model, -2.6, 5.1, 0, 1.1)
    porch = slab([(-1.2, -FOOTING), (1.2, -FOOTING), (1.2, 2.9), (0, 4.1), (-1.2, 2.9)], 2)
    model.add("stone", porch.scaled(z=1.1).at(z=1.6), shade=(0, 0.9))
    add_gable_roof(model, TEAM, lambda s: s.turned(y=90).at(0, 2.62, 1.65), 2.6, 3.1, 1.55, 3)
    add_door(model, on_wall(2.7), 1.4, 2.1, "darkstone", "wood")
    sword = lathe(4, (0.07, -0.55), (0.08, 0.45), (0, 0.62)).scaled(z=0.4).turned(z=45).at(0, 2.95, 2.73)
    model.add("steel", sword.mirrored(), shade=(0, 0.3))
    model.add("gold", lathe(8, (0.3, 0), (0.24, 0.08), (0, 0.14)).turned(x=90).at(0, 2.95, 2.74))
    for heading in (0, 180):
        for x in (-2.15, 2.15):
            add_window(model, on_wall(2.05, x, 1.75, heading))
        add_hanging(model, on_wall(3.2, y=3.3, heading=heading + 90), 1, 1.9)
        add_masonry(model, on_wall(2.16, heading=heading), 6.2, 1.3, 8)
    model.add("wood", box(1.5, 0.1, 0.1).at(-2.2, 0.9, 2.4))
    for x in (-2.7, -2.2, -1.7):
        model.add("plank", beam((x, -0.2, 2.8), (x, 1.5, 2.35), 0.06))
        model.add("steel", beam((x, 1.5, 2.35), (x, 1.85, 2.26), 0.13, 0))
    return model


def ballista() -> Model:
    model = Model()
    parts = [
        ("wood", box(0.3, 0.24, 2.3).at(z=0.1)),
        (
            TEAM,
            (
                beam((0, 0.2, 0.85), (0.7, 0.2, 0.7), 0.2) + beam((0.7, 0.2, 0.7), (1.25, 0.2, 0.25), 0.18, 0.6)
            ).mirrored(),
        ),
        ("linen", beam((1.25, 0.24, 0.25), (0, 0.28, -0.6), 0.04).mirrored()),
        ("iron", beam((0, 0.3, -0.6), (0, 0.3, 1.35), 0.08)),
        ("steel", beam((0, 0.3, 1.3), (0, 0.3, 1.75), 0.2, 0)),
        ("gold", box(0.5, 0.4, 0.3).at(0, -0.02, 0.85)),
    ]
    for colour, shape in parts:
        model.add(colour, shape.scaled(1.25, 1.25, 1.25).turned(x=-6), shade=(0, 0.5))
    return model


def watchtower() -> Model:
    model = Model()
    model.add("stone", box(2.7, FOOTING + 1.6, 2.7, 0.85).at(y=-FOOTING), shade=(0.1, 1))
    model.add("wood", beam((0.95, 1.5, 0.95), (0.8, 4.3, 0.8), 0.28).around(4))
    model.add("plank", beam((-0.92, 1.8, 0.92), (0.82, 3.9, 0.82), 0.14).mirrored().around(4), shade=(0.4, 0.9))
    model.add("timber", box(2.7, 0.22, 2.7).at(y=4.15))
    model.add("stone", box(2.4, 0.4, 2.4).at(y=4.3), shade=(0.3, 0.3))
    for x in (-1, -0.5, 0, 0.5, 1):
        model.add("plank", box(0.46, 0.62 + 0.12 * (x % 1), 0.1).at(x, 4.35, 1.25).around(4), mottle=0.2)
    model.add("wood", lathe(4, (0.17, 4.3), (0.17, 5.1), (0, 5.3)).at(1.22, 0, 1.22).around(4))
    model.add(TEAM, box(2.5, 0.26, 0.06).at(0, 4.62, 1.32).around(4), shade=(0.1, 0.4))
    model.add("timber", lathe(6, (0.5, 4.3), (0.25, 5.5)))
    add_masonry(model, on_wall(1.2, y=0.2, heading=180), 2.2, 1.2, 4)
    model.parts["turret"] = Part(ballista(), (0, 5.5, 0))
    add_hanging(model, on_wall(1.3, y=4.7), 0.8, 1.5)
    add_door(model, on_wall(1.2), 0.7, 1.25, "darkstone", "wood")
    return model


def add_battlements(model: Model, width: float, y: float, merlons: int) -> None:
    model.add("stone", box(width - 0.5, 0.4, width - 0.5, width / (width - 0.5)).at(y=y - 0.4), shade=(0.6, 1))
    model.add("plank", box(width - 0.6, 0.05, width - 0.6).at(y=y), shade=(0.4, 0.4))
    model.add("stone", box(width - 0.35, 0.4, 0.35).at(0.175, y, width / 2 - 0.175).around(4), shade=(0.2, 0.4))
    step = (width - 0.6) / (merlons - 1)
    for i in range(1, merlons):
        merlon = box(0.62, 0.5, 0.62 if i == merlons - 1 else 0.38)
        inset = 0.3 if i == merlons - 1 else 0.18
        model.add("stone", merlon.at(i * step - width / 2 + 0.3, y + 0.4, width / 2 - inset).around(4), shade=(0, 0.3))


def keep() -> Model:
    model = Model()
    model.add("stone", box(6.2, FOOTING + 3.6, 6.2).at(y=-FOOTING), shade=(0.1, 0.9))
    model.add("darkstone", box(6.7, FOOTING + 0.5, 6.7, 0.95).at(y=-FOOTING))
    add_battlements(model, 6.6, 3.7, 7)
    model.add("stone", box(3.7, 4.2, 3.7, 0.97).at(y=3.6), shade=(0, 0.7))
    add_battlements(model, 4.2, 7.9, 4)
    model.add("plaster", lathe(8, (1.25, 7.9), (1.25, 9.5)), shade=(0.1, 0.6))
    add_cone_roof(model, TEAM, on_wall(0, y=9.4), 8, 1.8, 2.5)
    add_flag(model, 0, 11.8, 0, 1.2)
    add_door(model, on_wall(3.3), 1.7, 2.4, "darkstone", "wood")
    for heading in (0, 90, 180, 270):
        corner = on_wall(2.9, 2.9, heading=heading)
        model.add("darkstone", corner(lathe(8, (1.3, -FOOTING), (1.25, 0.5), (1.05, 0.8))))
        model.add(
            "stone", corner(lathe(8, (1.08, 0.6), (1, 4.3), (1.22, 4.6), (1.22, 5.5))), shade=(0, 0.8), mottle=0.08
        )
        add_cone_roof(model, TEAM, on_wall(2.9, 2.9, 5.5, heading), 8, 1.55, 2.3)
        model.add("gold", corner(ball(0.16, 4, 2).at(y=7.85)))
        model.add(
            "shadow", corner((box(0.22, 0.5, 0.1).at(0, 4.75, 1.1) + box(0.16, 0.7, 0.1).at(0, 2.3, 0.94)).around(4))
        )
        add_masonry(model, on_wall(3.1, y=0.6, heading=heading), 4, 2.5, 7)
        add_masonry(model, on_wall(1.82, y=4.3, heading=heading), 3.5, 3, 7)
        if heading:
            add_hanging(model, on_wall(3.2, y=3.2, heading=heading), 1, 2.1)
            for x in (-0.7, 0.7):
                model.add("shadow", on_wall(1.82, x, 5.9, heading)(arch(0.45, 1, 0.2)))
    add_hanging(model, on_wall(1.88, y=7.3), 1.3, 2.4)
    return model


def windmill() -> Model:
    model = Model()
    model.add("stone", lathe(8, (2.05, -FOOTING), (1.85, 1.2)), shade=(0.2, 1), mottle=0.1)
    model.add("plaster", lathe(8, (1.75, 1.2), (1.25, 5)), shade=(0, 0.6))
    model.add("timber", lathe(8, (1.86, 1.15), (1.84, 1.35)) + lathe(8, (1.38, 4.6), (1.45, 5)))
    add_cone_roof(model, TEAM, on_wall(0, y=5), 8, 1.8, 2)
    add_door(model, on_wall(1.72), 0.85, 1.6, "timber", "wood")
    for heading in (90, 180, 270):
        add_window(model, on_wall(1.44, y=2.7, heading=heading))
    model.add("timber", beam((0, 5.1, 0.8), (0, 5.35, 2.25), 0.4, 0.8, 6))
    slats = [("plank", box(1, 0.07, 0.09).at(0.48, y)) for y in (0.85, 1.7, 2.55, 3.35)]
    sail = [("wood", box(0.15, 3.5, 0.15)), ("linen", box(0.85, 2.5, 0.04).at(0.48, 0.9)), *slats]
    sails = Model()
    for angle in (28, 118, 208, 298):
        for colour, part in sail:
            sails.add(colour, part.turned(z=angle), shade=(0, 0.4))
    model.parts["sails"] = Part(sails, (0, 5.3, 2), tilt=-10)
    return model
