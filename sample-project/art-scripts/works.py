"""What is built out in the country: a bridge, a wall with its tower and the resources. Also what is shot."""

import itertools

from buildings import add_hanging, add_masonry, on_wall
from model import Model
from props import stones
from shapes import arch, ball, beam, box, lathe

# As in ../data/props/bridge.toml.
BRIDGE_LENGTH, DECK_HEIGHT, DECK_ARCH = 10, 0.15, 0.7


def deck(z: float) -> float:
    return DECK_HEIGHT + DECK_ARCH * (1 - (2 * z / BRIDGE_LENGTH) ** 2)


def bridge() -> Model:
    """Crossed along z. Its piles reach down to the bed of a deep river."""
    model = Model()
    planks = 20
    for i in range(planks):
        z = (i + 0.5 - planks / 2) * BRIDGE_LENGTH / planks
        plank = box(model.random.uniform(3.85, 4.1), 0.14, 0.47).at(y=-0.14)
        dark = model.random.uniform(0.05, 0.5)
        plank = plank.turned(x=57 * (deck(z - 0.5) - deck(z + 0.5)), y=model.random.uniform(-1, 1))
        model.add("plank", plank.at(0, deck(z), z), shade=(dark, dark + 0.3), mottle=0)
    posts = [-4.6, -2.4, 0, 2.4, 4.6]
    for near, far in itertools.pairwise(posts):
        for x, y, thickness in [(1.6, -0.3, 0.34), (1.88, 0.85, 0.16), (1.88, 0.42, 0.1)]:
            rail = beam((x, deck(near) + y, near), (x, deck(far) + y, far), thickness)
            model.add("wood", rail.mirrored(), shade=(0, 0.5))
    for z in posts[1:-1]:
        pile = lathe(6, (0.2, -4), (0.16, deck(z) + 1.05), (0.08, deck(z) + 1.15))
        model.add("wood", pile.at(1.88, 0, z).mirrored(), shade=(0.1, 1))
        model.add("timber", box(4.3, 0.24, 0.24).at(0, deck(z) - 0.7, z))
    for z in (posts[0], posts[-1]):
        model.add("stone", box(4.3, 3, 1.1, 0.95).at(0, -3, z), shade=(0.3, 1))
        model.add("stone", box(0.6, 1.3, 0.6, 0.85).at(1.9, -0.1, z).mirrored(), shade=(0.1, 0.7))
        model.add("stone", lathe(4, (0.46, 1.2), (0.46, 1.32), (0, 1.55)).at(1.9, 0, z).mirrored(), shade=(0, 0.3))
    return model


def wall() -> Model:
    """Two metres along x, alike from both sides, so that lengths join end to end."""
    model = Model()
    model.add("darkstone", box(2.04, 1.6, 1.1).at(y=-1.2), shade=(0.1, 0.8), mottle=0)
    model.add("stone", box(2.02, 1.8, 0.86).at(y=0.4), shade=(0.25, 0.75), mottle=0)
    model.add("stone", box(2.06, 0.22, 1.1).at(y=2.1), shade=(0.35, 0.5), mottle=0)
    for heading in (0, 180):
        model.add("stone", box(0.58, 0.5, 0.26, 0.94).at(0.5, 2.32, 0.42).mirrored().turned(y=heading), shade=(0, 0.35))
        add_masonry(model, on_wall(0.42, y=0.5, heading=heading), 2, 1.6, 4)
    return model


def wall_tower() -> Model:
    """Hides the joint where walls meet at any angle."""
    model = Model()
    model.add("darkstone", lathe(8, (1.5, -1.2), (1.4, 0.5)), shade=(0.1, 0.8))
    model.add("stone", lathe(8, (1.28, 0.5), (1.15, 3.2), (1.45, 3.55), (1.45, 3.9)), shade=(0.2, 0.8), mottle=0.07)
    model.add("darkstone", lathe(8, (1.1, 3.9), (1.1, 3.94)), shade=(0.3, 0.3))
    model.add("wood", box(0.7, 0.06, 0.7).at(0.2, 3.94, -0.2))
    model.add("stone", box(0.66, 0.52, 0.3, 0.94).at(0, 3.9, 1.19).around(8), shade=(0, 0.35))
    model.add("shadow", arch(0.2, 0.75, 0.12).at(0, 2.2, 1.07).turned(y=45).around(4))
    for heading in range(0, 360, 45):
        add_masonry(model, on_wall(1.13, y=0.7 + heading % 135 / 100, heading=heading), 0.9, 0.4, 1)
    return model


def bastion() -> Model:
    """A wall's tower with a throwing arm on its roof, and its owner's colours."""
    model = wall_tower()
    model.add("timber", beam((0.5, 3.9, 0.45), (0.3, 4.9, 0), 0.16).mirrored() + beam((0.5, 3.9, -0.45), (0.3, 4.9, 0), 0.16).mirrored())
    model.add("iron", beam((-0.45, 4.9, 0), (0.45, 4.9, 0), 0.12))
    model.add("wood", beam((0, 4.45, 0.55), (0, 5.7, -0.95), 0.18) + box(0.5, 0.45, 0.45).at(0, 4.1, 0.55))
    model.add("plank", lathe(6, (0.2, 0), (0.4, 0.22)).at(0, 5.7, -1))
    model.add("rock", ball(0.28).at(0, 6.02, -1))
    for heading in range(0, 360, 90):
        add_hanging(model, on_wall(1.38, y=3.75, heading=heading), 0.75, 1.5)
    return model


def gold_mine() -> Model:
    model = stones([(1.75, 3, 0, -0.35), (1.1, 1.9, -1.25, 0.35), (1.05, 1.6, 1.3, 0.3), (0.9, 1.2, 0.7, -1.4)])
    model.add("shadow", arch(1.3, 1.65, 1.2).at(0, -0.05, 0.85))
    model.add("wood", box(0.24, 2, 0.24).turned(z=4).at(0.78, -0.3, 1.45).mirrored())
    model.add("plank", box(2.1, 0.26, 0.36).at(0, 1.6, 1.45) + box(1.8, 0.08, 1.1).turned(x=10).at(0, 1.9, 1.05))
    model.add("iron", box(0.07, 0.1, 1.3).at(0.3, 0.02, 1.75).mirrored())
    for z in (1.6, 1.95, 2.3):
        model.add("timber", box(0.95, 0.16, 0.16).at(0, -0.1, z))
    nuggets = [(0.42, -0.55, 2.75, -0.1), (0.3, 0.75, 2.35, 0.2), (0.36, -1.45, 1.7, 0.65), (0.33, 1.45, 1.45, 0.6)]
    nuggets += [(0.3, 1.15, 0.15, 1.65), (0.2, 1.55, 0.1, 1.5), (0.24, -1.2, 0.1, 1.7), (0.35, 0.3, 2.1, -1.5)]
    for radius, x, y, z in nuggets:
        nugget = ball(radius, 5, 3).rough(0.2 * radius, model.random)
        model.add("gold", nugget.at(x, y, z), shade=(0, 0.6), mottle=0.15)
    return model


def crystals() -> Model:
    model = stones([(1.3, 0.7, 0, 0), (0.7, 0.6, -1.05, 0.55), (0.6, 0.45, 1.05, -0.6)])
    for i, (height, lean) in enumerate([(2.7, 5), (1.9, 24), (1.6, 30), (2, 20), (1.3, 42), (1.1, 52), (1.2, 46)]):
        spar = lathe(5, (0.1 * height, 0), (0.15 * height, 0.72 * height), (0, height))
        model.add("crystal", on_wall(0.12 * i, y=0.2, heading=137 * i)(spar.turned(x=lean)), shade=(0, 1), mottle=0.2)
    return model


def shot() -> Model:
    model = Model()
    model.add("darkstone", ball(0.3, 6).rough(0.04, model.random))
    return model
