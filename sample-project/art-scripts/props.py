"""Trees, rocks and village clutter. A level holds hundreds, so each is a few hundred triangles at most."""

from buildings import add_flag, add_gable_roof, on_wall
from model import Model
from palette import TEAM
from shapes import ball, beam, box, lathe, loft, rotation, slab


def add_crown(model: Model, colour: str, clumps: list[tuple[float, float, float, float]]) -> None:
    """Each clump is a radius and a centre. They share one shade from top to foot."""
    shapes = [
        ball(r, 6, 4 if r > 0.9 else 3).scaled(1.05, 0.8, 1.05).rough(0.11 * r, model.random).at(x, y, z)
        for r, x, y, z in clumps
    ]
    model.add(colour, sum(shapes[1:], shapes[0]), shade=(0, 1), mottle=0.07)


def broadleaf(colour: str) -> Model:
    model = Model()
    model.add("wood", lathe(6, (0.55, -0.4), (0.3, 0.4), (0.22, 2.4)).rough(0.04, model.random), shade=(0.8, 0.3))
    model.add("wood", beam((0, 1.2, 0), (0.9, 2.4, 0.3), 0.22, 0.6) + beam((0, 1.4, 0), (-0.8, 2.4, -0.3), 0.2, 0.6))
    clumps = [(1.15, 0.15, 4, -0.1), (0.95, 1.25, 3, 0.4), (1, -1.15, 3.1, -0.4), (0.85, -0.45, 2.7, 1.15)]
    add_crown(model, colour, [*clumps, (0.9, 0.5, 2.9, -1.15), (0.75, 0.35, 3.55, 0.95), (0.68, -0.8, 3.85, 0.4)])
    return model


def oak() -> Model:
    return broadleaf("leaf")


def maple() -> Model:
    return broadleaf("autumn")


def birch() -> Model:
    model = Model()
    model.add("birch", lathe(5, (0.2, -0.4), (0.1, 2.8)))
    for y, heading in [(0.4, 0), (0.9, 144), (1.4, 288)]:
        model.add("shadow", box(0.14, 0.07, 0.1).at(0, y, 0.11 - 0.025 * y).turned(y=heading))
    add_crown(model, "lime", [(1.05, 0, 2.8, 0), (0.8, 0.15, 3.85, 0.05), (0.65, -0.6, 2.2, 0.3)])
    return model


def pine() -> Model:
    model = Model()
    model.add("wood", lathe(5, (0.36, -0.4), (0.18, 1.4)), shade=(0.9, 0.4))
    for tier, (radius, y) in enumerate([(1.75, 0.8), (1.45, 1.7), (1.12, 2.6), (0.8, 3.5), (0.5, 4.35)]):
        tips = 14 - tier // 2 * 2
        # Every other corner is a bough's drooping tip.
        skirt = [
            rotation(y=360 * i / tips + 37 * tier) @ (0, y + 0.28 * (i % 2), radius * (1 - 0.3 * (i % 2)))
            for i in range(tips)
        ]
        boughs = loft([[(0, y + 0.5, 0)] * tips, skirt, [(0, y + 1.1 + 0.55 * radius, 0)] * tips])
        model.add("pine", boughs.rough(0.07, model.random), shade=(1.1 - 0.22 * tier, 0.4 - 0.12 * tier), mottle=0.08)
    return model


def poplar() -> Model:
    model = Model()
    model.add("wood", lathe(5, (0.3, -0.4), (0.15, 1.6)), shade=(0.8, 0.3))
    crown = lathe(7, (0.2, 0.9), (0.85, 1.7), (0.95, 2.8), (0.75, 4.1), (0.42, 5.2), (0, 6.1))
    model.add("lime", crown.rough(0.13, model.random), shade=(0.1, 1), mottle=0.08)
    return model


def snag() -> Model:
    model = Model()
    limbs = [((0, -0.4, 0), (0.15, 1.7, 0), 0.55, 0.55), ((0.15, 1.6, 0), (-0.2, 3.4, 0.1), 0.3, 0.1)]
    limbs += [((0.1, 1.3, 0), (0.95, 2.1, 0.2), 0.22, 0.6), ((0.92, 2.05, 0.2), (1.1, 2.9, 0.1), 0.14, 0.1)]
    limbs += [((0.05, 2, 0), (-0.9, 2.6, -0.4), 0.16, 0.1), ((0.05, 1, 0), (-0.4, 1.6, 0.7), 0.16, 0.1)]
    for start, end, thickness, taper in limbs:
        model.add("darkstone", beam(start, end, thickness, taper, 5))
    return model


def stump() -> Model:
    model = Model()
    model.add("wood", lathe(6, (0.58, -0.2), (0.36, 0.15), (0.32, 0.42)), shade=(0.3, 0.9), mottle=0.12)
    model.add("plank", lathe(6, (0.26, 0.4), (0.26, 0.44)), shade=(0, 0))
    return model


def shrub() -> Model:
    model = Model()
    add_crown(model, "lime", [(0.6, -0.15, 0.3, 0), (0.42, 0.5, 0.18, 0.2)])
    return model


def blades(colour: str, count: int, width: float, length: float, lean: float) -> Model:
    model = Model()
    for i in range(count):
        blade = lathe(3, (width, -0.1), (0, length * model.random.uniform(0.65, 1.1))).scaled(z=0.5)
        place = on_wall(0.06 + 0.03 * i, heading=137 * i)
        model.add(colour, place(blade.turned(x=lean * (0.3 + i / count))), shade=(0, 0.9), mottle=0.08)
    return model


def tuft() -> Model:
    return blades("turf", 8, 0.12, 0.62, 24)


def fern() -> Model:
    return blades("leaf", 9, 0.17, 0.95, 48)


def bush() -> Model:
    model = Model()
    add_crown(model, "leaf", [(0.62, 0, 0.36, 0), (0.44, 0.55, 0.22, 0.2), (0.4, -0.45, 0.2, 0.3)])
    for x, y, z in [(0.2, 0.76, 0.26), (-0.3, 0.7, -0.22), (0.62, 0.52, 0.36), (-0.46, 0.48, 0.48), (0.32, 0.6, -0.4)]:
        model.add("berry", ball(0.085, 4, 2).at(x, y, z))
    return model


def flowers() -> Model:
    model = Model()
    for i, colour in enumerate(["linen", "gold", "violet", "linen", "violet", "linen", "gold"]):
        place = on_wall(0.25 + 0.09 * i, heading=137 * i)
        height = model.random.uniform(0.22, 0.4)
        model.add("leaf", place(lathe(3, (0.09, -0.1), (0, height))), shade=(0.1, 0.6))
        model.add(colour, place(lathe(5, (0, height - 0.08), (0.1, height))), shade=(0, 0.3))
    return model


def reeds() -> Model:
    """Tall enough to stand in shallow water."""
    model = Model()
    for i in range(16):
        place = on_wall(0.1 + 0.035 * i, heading=137 * i)
        height, lean = model.random.uniform(1, 1.6), model.random.uniform(2, 6) + i
        model.add("lime", place(lathe(3, (0.07, -0.3), (0, height)).turned(x=lean)), shade=(0.1, 1), mottle=0.1)
        if i % 3 == 0:
            model.add("wood", place(lathe(4, (0.06, height - 0.35), (0.06, height - 0.05)).turned(x=lean)))
    return model


def stones(lumps: list[tuple[float, float, float, float]]) -> Model:
    """Each lump is a radius, a height and a place."""
    model = Model()
    for radius, height, x, z in lumps:
        lump = lathe(6, (0.8, -0.6), (1, 0.2), (0.8, 0.72), (0.42, 1)).rough(0.13, model.random)
        lump = lump.scaled(radius, height, radius * 0.85).turned(z=model.random.uniform(-9, 9), y=x * 90)
        model.add("rock", lump.at(x, 0, z), shade=(0.05, 1), mottle=0.08)
    return model


def rocks() -> Model:
    return stones([(0.62, 0.6, -0.15, 0), (0.36, 0.34, 0.55, 0.3), (0.22, 0.2, 0, 0.68)])


def crag() -> Model:
    return stones([(1.25, 2.7, -0.2, -0.2), (0.95, 1.6, 0.95, 0.3), (0.75, 0.95, -0.7, 0.9), (0.4, 0.4, 0.4, 1.3)])


def boulder() -> Model:
    model = stones([(1.15, 1.15, 0, 0), (0.45, 0.42, 1.05, 0.55)])
    moss = lathe(6, (0.78, 0.86), (0.55, 1.17), (0, 1.27)).rough(0.07, model.random).scaled(z=0.85)
    model.add("turf", moss, shade=(0.5, 1))
    return model


def campfire() -> Model:
    """Its type adds the flames."""
    model = Model()
    model.add("soot", lathe(7, (0.7, -0.2), (0.55, 0.04)), shade=(0.8, 0.8))
    for i in range(8):
        stone = ball(0.2, 4, 3).rough(0.04, model.random)
        model.add("rock", on_wall(0.62, y=0.05, heading=45 * i)(stone), mottle=0.1)
    model.add("timber", beam((0, 0.02, 0.45), (0.05, 0.45, 0.03), 0.13, sides=5).around(5))
    model.add("glow", lathe(5, (0.3, 0), (0, 0.3)), shade=(0.6, 1))
    return model


def lantern() -> Model:
    model = Model()
    model.add("timber", box(0.16, 2.8, 0.16, 0.8).at(y=-0.4) + box(0.1, 0.1, 0.75).at(0, 2.2, 0.25))
    model.add("glow", box(0.18, 0.3, 0.18, 1.3).at(0, 1.72, 0.5), shade=(0, 0.4))
    model.add("iron", (lathe(4, (0.23, 2.02), (0, 2.22)) + lathe(4, (0.1, 1.66), (0.15, 1.72))).at(z=0.5))
    return model


def crate() -> Model:
    model = Model()
    frame = box(0.14, 1, 0.14).at(0.44, 0, 0.44) + beam((-0.4, 0.1, 0.44), (0.4, 0.9, 0.44), 0.1)
    frame += box(0.74, 0.14, 0.14).at(0, 0.86, 0.44) + box(0.74, 0.14, 0.14).at(0, 0, 0.44)
    for colour, part in [("plank", box(0.9, 0.9, 0.9).at(0, 0.05, 0)), ("wood", frame.around(4))]:
        model.add(colour, part.scaled(0.8, 0.8, 0.8), shade=(0.1, 0.5))
    return model


def crates() -> Model:
    model = Model()
    for size, x, y, z, heading in [
        (0.8, -0.42, -0.05, -0.3, 8),
        (0.66, 0.45, -0.05, -0.42, -12),
        (0.55, -0.3, 0.75, -0.3, 35),
    ]:
        frame = box(0.14, 1, 0.14).at(0.44, 0, 0.44) + beam((-0.4, 0.1, 0.44), (0.4, 0.9, 0.44), 0.1)
        frame += box(0.74, 0.14, 0.14).at(0, 0.86, 0.44)
        for colour, part in [("plank", box(0.9, 0.95, 0.9)), ("wood", frame.around(4))]:
            model.add(colour, part.scaled(size, size, size).turned(y=heading).at(x, y, z), shade=(0, 0.6))
    model.add(
        "plank", lathe(8, (0.28, -0.1), (0.37, 0.38), (0.29, 0.8)).at(0.25, 0, 0.5), shade=(0.2, 0.8), mottle=0.15
    )
    model.add("iron", (lathe(8, (0.34, 0.14), (0.355, 0.21)) + lathe(8, (0.355, 0.55), (0.34, 0.62))).at(0.25, 0, 0.5))
    return model


def well() -> Model:
    model = Model()
    model.add("stone", lathe(8, (0.95, -0.5), (0.85, 0.55)), shade=(0.4, 1), mottle=0.12)
    model.add("stone", box(0.62, 0.26, 0.3, 0.92).at(0, 0.55, 0.7).around(8), shade=(0, 0.4), mottle=0.12)
    model.add("water", lathe(8, (0.66, 0.5), (0.66, 0.6)), shade=(0.5, 0.5))
    model.add("wood", box(0.15, 2.1, 0.15).at(0.72, 0.3).mirrored())
    model.add("plank", beam((-0.9, 1.55, 0), (0.9, 1.55, 0), 0.14, sides=6) + lathe(6, (0.13, 0.9), (0.18, 1.17)))
    model.add("linen", beam((0, 1.1, 0), (0, 1.55, 0), 0.04))
    add_gable_roof(model, "tile", on_wall(0, y=1.95), 1.8, 1.4, 0.6, 2)
    return model


def fence() -> Model:
    """Two metres along x, so that lengths set two tiles apart join up."""
    model = Model()
    for x, lean in [(-0.5, 3), (0.5, -4)]:
        model.add("wood", lathe(4, (0.12, -0.4), (0.11, 0.9), (0, 1.05)).turned(z=lean).at(x), shade=(0, 0.8))
    model.add(
        "plank",
        beam((-1.04, 0.72, 0.09), (1.04, 0.76, 0.09), 0.11) + beam((-1.04, 0.4, 0.09), (1.04, 0.36, 0.09), 0.11),
    )
    return model


def haystack() -> Model:
    model = Model()
    for profile in [((0.85, -0.3), (0.95, 0.3), (0.75, 0.9)), ((0.92, 0.75), (0.6, 1.35), (0, 1.75))]:
        model.add("wheat", lathe(8, *profile).rough(0.05, model.random), shade=(0.1, 0.8), mottle=0.1)
    model.add("wood", beam((0, 1.5, 0), (0.06, 2.15, 0), 0.08))
    return model


def wheat() -> Model:
    """Two metres square, to be laid out as a field."""
    model = Model()
    for row in range(3):
        for column in range(10):
            height = model.random.uniform(0.7, 1)
            sheaf = lathe(3, (0, -0.4), (0.17, height * 0.6), (0, height))
            sheaf = sheaf.turned(x=model.random.uniform(-8, 8), y=model.random.uniform(0, 90))
            model.add(
                "wheat",
                sheaf.at(0.2 * column - 0.9, 0, (row - 1) * 2 / 3 + column % 2 * 0.2 - 0.1),
                shade=(0, 1),
                mottle=0.1,
            )
    return model


def logs() -> Model:
    model = Model()
    for x, y, z in [(-0.42, 0.17, 0), (0, 0.17, 0.12), (0.42, 0.17, -0.05), (-0.21, 0.53, -0.08), (0.21, 0.53, 0.06)]:
        model.add("wood", beam((x, y, z - 0.8), (x, y, z + 0.8), 0.38, sides=6), mottle=0.15)
        model.add("plank", beam((x, y, z - 0.82), (x, y, z + 0.82), 0.28, sides=6), shade=(0, 0.1))
    return model


def tent() -> Model:
    model = Model()
    for panel in range(10):
        wall = slab([(-0.47, -0.4), (0.47, -0.4), (0.42, 1.3), (-0.42, 1.3)], 0.04).turned(x=-5).at(z=1.4)
        roof = slab([(-0.5, 0), (0.5, 0), (0, 2.05)], 0.04).turned(x=-48).at(0, 1.2, 1.53)
        colour = TEAM if panel % 2 else "linen"
        model.add(colour if panel else "shadow", wall.turned(y=36 * panel), shade=(0.3, 0.7))
        model.add(colour, roof.turned(y=36 * panel), shade=(0, 0.3))
    add_flag(model, 0, 2.5, 0, 0.6)
    return model


def banner() -> Model:
    model = Model()
    model.add("rock", lathe(5, (0.4, -0.3), (0.22, 0.25)).rough(0.04, model.random))
    model.add("timber", beam((0, 0, 0), (0, 1.3, 0), 0.1))
    add_flag(model, 0, 1.5, 0, 1.1)
    return model
