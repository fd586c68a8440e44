"""A lancer on a horse."""

import math

import units
from model import Clip, Joint, Model, Pose
from palette import TEAM
from shapes import Shape, beam, box, lathe, slab
from units import LIT, SIDES

# Each pair of legs: its place along the body, and the way that its knees fold.
LEGS = {"fore": (0.52, 1), "hind": (-0.58, -1)}
SEAT = (0, 0.86, -0.05)


def lengthwise(*profile: tuple[float, float]) -> Shape:
    """A body of (radius, z) pairs."""
    return lathe(8, *profile).turned(x=90)


def horse() -> Model:
    model = Model({"horse": Joint(None, (0, 1.05, 0))})
    model.joints |= {"neck": Joint("horse", (0, 1.2, 0.55)), "tail": Joint("horse", (0, 1.25, -0.88))}
    body = lengthwise((0.18, -0.95), (0.39, -0.66), (0.35, 0), (0.4, 0.55), (0.22, 0.88)).scaled(x=0.85)
    model.add("leather", body.at(y=1.05), "horse", (0, 0.7))
    model.add("leather", beam((0, 1.1, 0.52), (0, 1.85, 0.98), 0.52, 0.52, 6).scaled(x=0.75), "neck", (0, 0.4))
    model.add("leather", beam((0, 1.87, 0.88), (0, 1.52, 1.46), 0.33, 0.58, 6).scaled(x=0.85), "neck", (0, 0.6))
    model.add("steel", beam((0, 2, 1), (0, 1.64, 1.46), 0.13, 0.7), "neck", LIT)
    model.add("leather", lathe(3, (0.07, 0), (0, 0.22)).at(0.09, 1.95, 0.9).mirrored(), "neck")
    mane = slab([(0.62, 1.5), (0.95, 2.02), (0.72, 2.04), (0.42, 1.78), (0.25, 1.38)], 0.1)
    model.add("timber", mane.turned(y=-90), "neck")
    tail = lathe(5, (0, -0.85), (0.15, -0.35), (0.06, 0.05))
    model.add("timber", tail.turned(x=28).at(0, 1.28, -0.9), "tail")
    cloth = lathe(8, (0.47, 0.74), (0.45, 1.15), (0.25, 1.46)).scaled(z=1.55).at(z=-0.15)
    model.add(TEAM, cloth, "horse", (0, 0.5))
    model.add("linen", lathe(8, (0.485, 0.68), (0.48, 0.79)).scaled(z=1.55).at(z=-0.15), "horse", LIT)
    for pair, (z, _) in LEGS.items():
        for side, x in SIDES.items():
            upper, lower = f"{pair}.{side}", f"{pair}shin.{side}"
            model.joints |= {upper: Joint("horse", (0.2 * x, 0.95, z)), lower: Joint(upper, (0.2 * x, 0.48, z))}
            model.add("leather", lathe(5, (0.08, 0.43), (0.18, 1.02)).at(0.2 * x, 0, z), upper, (0.3, 0.7))
            model.add("linen", lathe(5, (0.125, 0), (0.07, 0.2), (0.085, 0.5)).at(0.2 * x, 0, z), lower, (0.2, 1))
    return model


def lancer() -> Model:
    model = units.figure(sleeves="iron", hose="iron")
    units.dress(model, "steel", TEAM)
    units.add_cape(model, 0.6)
    model.add("steel", lathe(8, (0.27, 1.22), (0.29, 1.58), (0.2, 1.7), (0, 1.76)), "head")
    model.add("shadow", box(0.3, 0.06, 0.1).at(0, 1.43, 0.225), "head")
    model.add(TEAM, lathe(5, (0.03, 0), (0.14, 0.25), (0, 0.55)).turned(x=-35).at(y=1.7), "head", LIT)
    model.add("plank", units.held(lathe(4, (0.04, -0.6), (0.06, 0.1), (0.035, 1.9)), "R"), "hand.R", LIT)
    model.add("steel", units.held(lathe(4, (0.08, 1.88), (0, 2.3)), "R"), "hand.R", LIT)
    pennon = slab([(0, 1.45), (0.6, 1.66), (0, 1.86)], 0.03).turned(y=90)
    model.add(TEAM, units.held(pennon, "R"), "hand.R", LIT)
    model.add(TEAM, units.held(lathe(8, (0.32, 0), (0, 0.12)).turned(x=90).at(z=0.08), "L"), "hand.L", LIT)
    return model


def gallop(seated: Pose, seconds: float = 0.6, frames: int = 18) -> Clip:
    keys = {}
    for frame in range(frames + 1):
        phase = math.tau * frame / frames
        rock = math.sin(phase)
        pose = seated | {"horse": (-6 * rock, 0, 0), "horse.move": (0, 0.07 * math.cos(phase - 0.6), 0)}
        pose |= {"neck": (14 + 9 * rock, 0, 0), "tail": (42 + 14 * rock, 0, 0), "chest": (12 + 6 * rock, 0, 0)}
        pose |= {"cape": (38 + 10 * math.cos(phase), 0, 0), "hand.R": (22, 0, 0)}
        for pair, (_, fold) in LEGS.items():
            for side, x in SIDES.items():
                stride = phase + 0.4 * x + (0 if fold > 0 else 2.5)
                pose[f"{pair}.{side}"] = (-42 * math.sin(stride) - 6 * fold, 0, 0)
                pose[f"{pair}shin.{side}"] = (8 + (50 + 25 * fold) * max(0, math.cos(stride)), 0, 0)
        keys[seconds * frame / frames] = pose
    return keys


def rider() -> Model:
    model = horse()
    model.carry(lancer(), "horse", SEAT)
    seated = {"thigh.L": (-35, 0, 52), "shin.L": (38, 0, -38), "thigh.R": (-35, 0, -52), "shin.R": (38, 0, 38)}
    seated |= {"arm.L": (-10, 50, 10), "forearm.L": (-70, 0, 0), "arm.R": (0, -8, -14), "forearm.R": (-72, 0, 0)}
    seated |= {"cape": (22, 0, 0)}
    pawing = seated | {"neck": (24, 8, 0), "fore.L": (-32, 0, 0), "foreshin.L": (70, 0, 0), "tail": (8, 0, 22)}
    looking = seated | {"neck": (-4, -14, 0), "head": (0, 24, 0), "tail": (8, 0, -22)}
    reared = seated | {"horse": (-20, 0, 0), "horse.move": (0, 0.16, -0.15), "chest": (12, -24, 0), "tail": (25, 0, 0)}
    reared |= {"arm.R": (35, 0, -20), "hand.R": (18, 0, 0), "hind.L": (14, 0, 0), "hind.R": (20, 0, 0)}
    reared |= {"fore.L": (-55, 0, 0), "foreshin.L": (85, 0, 0), "fore.R": (-35, 0, 0), "foreshin.R": (70, 0, 0)}
    thrust = seated | {"horse": (4, 0, 0), "horse.move": (0, -0.04, 0.25), "neck": (22, 10, 0), "chest": (20, 22, 0)}
    thrust |= {"arm.R": (-55, -14, 0), "forearm.R": (-20, 0, 0), "hand.R": (54, 0, 0)}
    thrust |= {"fore.L": (-20, 0, 0), "fore.R": (-8, 0, 0), "hind.L": (16, 0, 0), "hind.R": (22, 0, 0)}
    struck = reared | {"chest": (-28, 0, 0), "neck": (-18, 0, 0), "arm.L": (-60, 0, 50), "arm.R": (-60, 0, -50)}
    fallen = {"horse": (0, 0, 86), "horse.move": (-0.3, -0.7, 0), "neck": (30, 0, 8), "tail": (20, 0, 0)}
    fallen |= {"fore.L": (-30, 0, -20), "foreshin.L": (55, 0, 0), "hind.L": (22, 0, -20), "foreshin.R": (30, 0, 0)}
    fallen |= {"hips": (-25, 70, 0), "hips.move": (-0.14, 0.35, -0.1), "arm.L": (0, 0, 50), "arm.R": (0, 0, -70)}
    fallen |= {"hand.R": (85, 0, 0), "hand.L": (-75, 0, 0)}
    model.clips = {
        "Idle": {0: seated, 0.8: pawing, 1.4: seated, 2.3: looking, 3.2: seated},
        "Walk": gallop(seated),
        "Attack": {0: seated, 0.42: reared, 0.63: thrust, 0.85: thrust, 1.4: seated},
        "Death": {0: seated, 0.3: struck, 0.85: fallen, 1: fallen | {"horse.move": (-0.3, -0.62, 0)}, 1.2: fallen},
    }
    return model
