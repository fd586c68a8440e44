"""The foot soldiers. A figure's right is -x; turning a hanging limb about x by a negative angle swings it forward."""

import math

from model import Clip, Joint, Model, Pose
from palette import TEAM
from shapes import Shape, ball, beam, box, lathe, slab

SIDES = {"L": 1, "R": -1}
HAND_X, HAND_Y = 0.37, 0.66
LIT = (0.0, 0.45)


def figure(sleeves: str, hose: str) -> Model:
    """The skeleton, limbs and face that all soldiers share."""
    model = Model({"hips": Joint(None, (0, 0.64, 0))})
    model.joints["chest"] = Joint("hips", (0, 0.78, 0))
    model.joints["head"] = Joint("chest", (0, 1.22, 0))
    for side, x in SIDES.items():
        model.joints |= {
            f"arm.{side}": Joint("chest", (x * 0.33, 1.13, 0)),
            f"forearm.{side}": Joint(f"arm.{side}", (x * 0.36, 0.9, 0)),
            f"hand.{side}": Joint(f"forearm.{side}", (x * HAND_X, HAND_Y, 0)),
            f"thigh.{side}": Joint("hips", (x * 0.14, 0.6, 0)),
            f"shin.{side}": Joint(f"thigh.{side}", (x * 0.14, 0.33, 0)),
        }
        for colour, shape, joint in [
            (sleeves, beam((0.365, 0.86, 0), (0.33, 1.16, 0), 0.16, 1.15, 6), "arm"),
            ("leather", beam((0.37, 0.7, 0), (0.36, 0.92, 0), 0.15, 1.25, 6), "forearm"),
            ("skin", ball(0.1, 5, 3).at(HAND_X, HAND_Y, 0), "hand"),
            (hose, lathe(6, (0.1, 0.29), (0.13, 0.64)).at(0.14), "thigh"),
            ("leather", lathe(6, (0.085, 0.05), (0.13, 0.36)).at(0.14), "shin"),
            ("timber", box(0.21, 0.12, 0.33, 0.8).at(0.14, 0, 0.05), "shin"),
        ]:
            model.add(colour, shape.scaled(x=x), f"{joint}.{side}")
    model.add("skin", lathe(8, (0.14, 1.2), (0.235, 1.29), (0.25, 1.48), (0.19, 1.62)), "head", LIT)
    model.add("shadow", box(0.05, 0.08, 0.02).at(0.075, 1.39, 0.228).mirrored(), "head")
    model.add("skin", lathe(3, (0.06, 0), (0, 0.12)).turned(y=60).at(0, 1.33, 0.24), "head", (0.4, 0.7))
    model.add("timber", lathe(8, (0.275, 0.7), (0.275, 0.8)).scaled(z=0.8), "hips")
    model.add("gold", box(0.12, 0.12, 0.04).at(0, 0.69, 0.21), "hips")
    return model


def dress(model: Model, tunic: str, skirt: str) -> None:
    model.add(tunic, lathe(8, (0.25, 0.76), (0.32, 1.05), (0.29, 1.17), (0.12, 1.25)).scaled(z=0.78), "chest", LIT)
    model.add(skirt, lathe(8, (0.35, 0.46), (0.26, 0.72)).scaled(z=0.8), "hips", (0.3, 0.6))


def add_cape(model: Model, length: float) -> None:
    model.joints["cape"] = Joint("chest", (0, 1.2, -0.2))
    cloth = slab([(-0.22, 0), (-0.36, -length), (0, -length - 0.08), (0.36, -length), (0.22, 0)], 0.04)
    model.add(TEAM, cloth.turned(x=13).at(0, 1.2, -0.21), "cape", (0.05, 0.6))


def held(shape: Shape, side: str) -> Shape:
    """Puts in a fist a thing that was modelled upright, for an arm that points forward."""
    return shape.turned(x=90).at(SIDES[side] * HAND_X, HAND_Y, 0)


def stance(arms: Pose) -> Pose:
    feet_apart = {"thigh.L": (-12, 8, 6), "shin.L": (12, 0, 0), "thigh.R": (4, -12, -6), "shin.R": (8, 0, 0)}
    return feet_apart | {"hips.move": (0, -0.01, 0)} | arms


def idle(ready: Pose) -> Clip:
    breath = {"chest.move": (0, 0.02, 0), "chest": (-3, 0, 0), "cape": (7, 0, 0)}
    return {
        0: ready,
        0.7: ready | breath | {"head": (0, 16, 0)},
        1.4: ready | {"head": (2, 10, 0)},
        2.1: ready | breath | {"head": (0, -14, 0)},
        2.8: ready,
    }


def walk(arms: Pose, seconds: float, frames: int = 21) -> Clip:
    keys = {}
    for frame in range(frames + 1):
        phase = math.tau * frame / frames
        swing, bounce = math.sin(phase), math.cos(2 * phase)
        pose = arms | {
            "hips.move": (0, 0.035 * bounce - 0.035, 0),
            "hips": (0, -7 * swing, 0),
            "chest": (9, 15 * swing, 0),
            "head": (-6, -8 * swing, 0),
            "cape": (22 - 8 * bounce, 0, 5 * swing),
        }
        for side, x in SIDES.items():
            pitch, turn, spread = arms[f"arm.{side}"]
            pose[f"arm.{side}"] = (pitch + 22 * x * swing, turn, spread)
            pose[f"thigh.{side}"] = (-42 * x * swing - 8, 0, 0)
            pose[f"shin.{side}"] = (12 + 58 * max(0, x * math.cos(phase + 0.4)), 0, 0)
        keys[seconds * frame / frames] = pose
    return keys


def death(ready: Pose) -> Clip:
    struck = ready | {"hips.move": (0, 0.03, -0.1), "chest": (-24, 10, 0), "head": (-22, 0, 0)}
    struck |= {"arm.L": (-50, 0, 40), "arm.R": (-60, 0, -45), "cape": (30, 0, 0)}
    fallen = {"hips": (-88, 0, 0), "hips.move": (0, -0.44, -0.4), "head": (6, 35, 0), "cape": (-12, 0, 0)}
    fallen |= {"arm.L": (8, 0, 65), "arm.R": (8, 0, -80), "hand.L": (-75, 0, 0), "hand.R": (80, 0, 0)}
    fallen |= {"thigh.L": (0, 20, 14), "thigh.R": (-22, -15, -10), "shin.R": (42, 0, 0)}
    flung = fallen | {"thigh.L": (-40, 0, 14), "thigh.R": (-55, 0, -10), "hips.move": (0, -0.46, -0.38)}
    return {0: ready, 0.2: struck, 0.6: flung, 0.75: fallen | {"hips.move": (0, -0.39, -0.4)}, 1: fallen}


def swordsman() -> Model:
    model = figure(sleeves="iron", hose="iron")
    dress(model, "steel", TEAM)
    model.add(TEAM, box(0.3, 0.44, 0.54, 1).at(y=0.78), "chest", LIT)
    add_cape(model, 0.68)
    for side, x in SIDES.items():
        pauldron = lathe(6, (0.17, -0.06), (0.15, 0.05), (0.06, 0.12)).turned(z=-24).at(0.34, 1.14, 0)
        model.add("steel", pauldron.scaled(x=x), f"arm.{side}")
    model.add("steel", lathe(8, (0.285, 1.5), (0.265, 1.63), (0.17, 1.75), (0, 1.8)), "head")
    model.add("gold", lathe(8, (0.3, 1.48), (0.295, 1.54)), "head")
    model.add("steel", box(0.55, 0.26, 0.34, 0.94).at(0, 1.24, -0.1), "head", (0.5, 0.9))
    model.add("hair", box(0.26, 0.14, 0.12, 0.5).turned(x=180).at(0, 1.32, 0.2), "head")
    crest = slab([(0, 0), (0.16, -0.03), (0.2, 0.12), (0.04, 0.22), (-0.2, 0.19), (-0.38, 0), (-0.4, -0.24)], 0.1)
    model.add(TEAM, crest.turned(y=-90).at(0, 1.72, 0), "head", LIT)

    blade = lathe(4, (0.075, 0.14), (0.09, 0.76), (0, 0.94)).turned(y=45).scaled(x=0.35)
    model.add("steel", held(blade, "R"), "hand.R", (0, 0.2))
    model.add("gold", held(box(0.07, 0.06, 0.32).at(y=0.1) + box(0.07, 0.07, 0.07).at(y=-0.16), "R"), "hand.R")
    outline = [(0, -0.46), (0.22, -0.24), (0.3, 0.04), (0.29, 0.32), (-0.29, 0.32), (-0.3, 0.04), (-0.22, -0.24)]
    cross = box(0.09, 0.62, 0.02).at(0, -0.35, 0.14) + box(0.49, 0.09, 0.024).at(0, 0.02, 0.14)
    model.add("steel", held(slab(outline, 0.05).at(z=0.1), "L"), "hand.L", (0.3, 0.5))
    model.add(TEAM, held(slab(outline, 0.07).scaled(0.85, 0.86).at(z=0.105), "L"), "hand.L", (0.1, 0.1))
    model.add("linen", held(cross, "L"), "hand.L", (0, 0))

    arms = {"arm.L": (-12, 18, 10), "forearm.L": (-72, 0, 0), "hand.L": (-8, 0, 0)}
    arms |= {"arm.R": (4, -12, -12), "forearm.R": (-58, 0, 0), "hand.R": (4, 0, 0)}
    ready = stance(arms)
    raised = ready | {"chest": (-10, -32, 0), "head": (6, 28, 0), "hips.move": (0, 0, -0.06)}
    raised |= {"arm.R": (-135, 0, 22), "forearm.R": (-45, 0, 0), "hand.R": (25, 0, 0)}
    cut = ready | {"chest": (20, 28, 0), "head": (-14, -24, 0), "hips.move": (0, -0.09, 0.2), "cape": (25, 0, 0)}
    cut |= {"arm.R": (-72, -8, 0), "forearm.R": (-8, 0, 0), "hand.R": (62, 0, 0), "arm.L": (14, 20, 18)}
    cut |= {"thigh.L": (-42, 0, 6), "shin.L": (42, 0, 0), "thigh.R": (28, 0, -6)}
    attack = {0: ready, 0.27: raised, 0.4: cut, 0.55: cut | {"arm.R": (-52, 4, 0)}, 1: ready}
    model.clips = {"Idle": idle(ready), "Walk": walk(arms, 0.7), "Attack": attack, "Death": death(ready)}
    return model


def pikeman() -> Model:
    model = figure(sleeves=TEAM, hose="wood")
    dress(model, "leather", TEAM)
    model.add(TEAM, lathe(8, (0.42, 1.08), (0.36, 1.2), (0.16, 1.29)).scaled(z=0.7), "chest", LIT)
    model.add("hair", lathe(8, (0.24, 1.27), (0.27, 1.38), (0.24, 1.52)).at(z=-0.06), "head")
    kettle = lathe(10, (0.42, 0), (0.26, 0.08), (0.22, 0.22), (0, 0.32))
    model.add("steel", kettle.turned(x=-10).at(0, 1.5, 0), "head")
    model.add(TEAM, lathe(10, (0.29, 0.07), (0.25, 0.17)).turned(x=-10).at(0, 1.5, 0), "head", LIT)
    model.add("plank", held(lathe(5, (0.04, -0.8), (0.035, 1.7)), "R"), "hand.R")
    model.add("steel", held(lathe(4, (0.03, 1.65), (0.1, 1.78), (0, 2.15)).scaled(x=0.6), "R"), "hand.R", (0, 0.2))
    model.add(TEAM, held(slab([(0, 1.3), (0.45, 1.46), (0, 1.62)], 0.03), "R"), "hand.R", LIT)

    arms = {"arm.L": (2, 0, 10), "forearm.L": (-26, 0, 0), "arm.R": (-6, -14, -10), "forearm.R": (-72, 0, 0)}
    ready = stance(arms)
    drawn = ready | {"chest": (-4, -28, 0), "head": (4, 26, 0), "hips.move": (0, -0.04, -0.1)}
    drawn |= {"arm.R": (35, 24, -8), "forearm.R": (-75, 0, 0), "hand.R": (32, 0, 0), "arm.L": (-55, -20, 0)}
    thrust = drawn | {"chest": (16, 12, 0), "head": (-12, -10, 0), "hips.move": (0, -0.09, 0.22)}
    thrust |= {"arm.R": (-52, -6, 0), "forearm.R": (-20, 0, 0), "hand.R": (52, 0, 0), "arm.L": (-70, -38, 0)}
    thrust |= {"thigh.L": (-42, 0, 6), "shin.L": (42, 0, 0), "thigh.R": (28, 0, -6)}
    attack = {0: ready, 0.3: drawn, 0.45: thrust, 0.6: thrust, 0.85: drawn, 1.2: ready}
    model.clips = {"Idle": idle(ready), "Walk": walk(arms, 0.7), "Attack": attack, "Death": death(ready)}
    return model


def add_bow(model: Model) -> None:
    curve = [(0, 0, 0.02), (0, 0.24, -0.01), (0, 0.48, -0.12), (0, 0.66, -0.2)]
    for start, end, thickness in zip(curve, curve[1:], (0.075, 0.066, 0.052)):
        limb = beam(start, end, thickness, 0.85)
        model.add("thatch", held(limb + limb.scaled(y=-1), "L"), "hand.L")
    model.joints["string"] = Joint("hand.L", (HAND_X, HAND_Y + 0.2, 0))
    string = held(lathe(3, (0.012, -0.65), (0.012, 0), (0.012, 0.65)).at(z=-0.2), "L")
    model.add("linen", string, ["string" if abs(z) < 0.1 else "hand.L" for _, _, z in string.points])


def archer() -> Model:
    model = figure(sleeves="linen", hose="olive")
    dress(model, "olive", "leather")
    add_cape(model, 0.42)
    model.add(TEAM, lathe(8, (0.52, 1.03), (0.46, 1.2), (0.18, 1.3)).scaled(z=0.6), "chest", LIT)
    model.add("hair", lathe(8, (0.24, 1.27), (0.27, 1.38), (0.24, 1.5)).at(z=-0.06), "head")
    hat = lathe(8, (0.38, 0), (0.39, 0.03), (0.25, 0.08), (0.17, 0.22), (0, 0.38)).scaled(x=0.9, z=1.08)
    model.add(TEAM, hat.turned(x=-14).at(0, 1.52, 0), "head", LIT)
    feather = lathe(4, (0.01, 0), (0.075, 0.28), (0, 0.5)).scaled(x=0.5)
    model.add("wheat", feather.turned(x=-42, z=-16).at(0.2, 1.6, 0.04), "head", LIT)

    def slung(shape: Shape) -> Shape:
        return shape.turned(z=28).at(0.12, 0.72, -0.37)

    model.add("wood", slung(lathe(6, (0.08, 0), (0.11, 0.55))), "chest")
    model.add("linen", slung(lathe(3, (0.015, 0.55), (0.05, 0.68), (0.03, 0.8)).at(z=0.055).around(3)), "chest", LIT)
    add_bow(model)

    arms = {"arm.L": (-12, 30, 16), "forearm.L": (-66, 0, 0), "arm.R": (6, 0, -12), "forearm.R": (-28, 0, 0)}
    ready = stance(arms)
    nocked = ready | {"chest": (0, -18, 0), "head": (0, 18, 0), "arm.L": (-88, 0, 0), "forearm.L": (-6, 0, 0)}
    nocked |= {"hand.L": (0, 0, 16), "arm.R": (-85, 38, 0), "forearm.R": (0, 0, 25)}
    drawn = nocked | {"chest": (-6, -38, 0), "head": (0, 38, 0), "arm.L": (-92, 22, 0), "string.move": (0, 0.26, 0)}
    drawn |= {"arm.R": (-92, 32, 0), "forearm.R": (0, 0, 62)}
    loosed = drawn | {"string.move": (0, 0, 0), "arm.R": (-95, -20, 0), "forearm.R": (0, 0, 80)}
    attack = {0: ready, 0.25: nocked, 0.55: drawn, 0.67: drawn, 0.7: loosed, 1: loosed, 1.5: ready}
    model.clips = {"Idle": idle(ready), "Walk": walk(arms, 0.7), "Attack": attack, "Death": death(ready)}
    return model


def worker() -> Model:
    model = figure(sleeves="linen", hose="wood")
    dress(model, TEAM, TEAM)
    model.add("linen", slab([(-0.2, 0.4), (0.2, 0.4), (0.14, 0.72), (-0.14, 0.72)], 0.04).at(z=0.28), "hips", LIT)
    model.add("hair", lathe(8, (0.24, 1.27), (0.27, 1.38), (0.24, 1.52)).at(z=-0.06), "head")
    model.add("hair", lathe(5, (0, 1.06), (0.17, 1.24), (0.15, 1.33)).at(z=0.14), "head")
    straw = lathe(10, (0.46, 0), (0.23, 0.09), (0.17, 0.24), (0, 0.28))
    model.add("wheat", straw.turned(x=-12).at(0, 1.53, 0), "head", (0, 0.6))
    model.add(TEAM, lathe(10, (0.26, 0.07), (0.22, 0.16)).turned(x=-12).at(0, 1.53, 0), "head", LIT)
    model.add("plank", lathe(6, (0.16, 0.68), (0.25, 1.2)).at(z=-0.42), "chest", (0.2, 0.9))
    for x, lean in [(-0.08, 12), (0.09, -14)]:
        model.add("wood", lathe(5, (0.06, 0), (0.07, 0.42)).turned(z=lean).at(x, 1, -0.42), "chest")
    model.add("plank", held(lathe(5, (0.04, -0.22), (0.04, 0.85)), "R"), "hand.R")
    head = slab([(-0.1, -0.06), (0.1, -0.06), (0.3, -0.17), (0.34, 0), (0.3, 0.15), (-0.1, 0.07)], 0.06)
    model.add("steel", held(head.turned(y=-90).at(y=0.72), "R"), "hand.R")

    arms = {"arm.L": (2, 0, 10), "forearm.L": (-22, 0, 0), "arm.R": (-6, -14, -12), "forearm.R": (-64, 0, 0)}
    ready = stance(arms)
    raised = ready | {"chest": (-16, -10, 0), "head": (10, 8, 0), "hips.move": (0, 0, -0.05), "hand.R": (20, 0, 0)}
    raised |= {"arm.R": (-140, 0, 14), "forearm.R": (-35, 0, 0), "arm.L": (-130, 0, -14), "forearm.L": (-35, 0, 0)}
    chop = ready | {"chest": (30, 14, 0), "head": (-20, -10, 0), "hips.move": (0, -0.08, 0.12), "hand.R": (55, 0, 0)}
    chop |= {"arm.R": (-70, 16, 0), "forearm.R": (-10, 0, 0), "arm.L": (-66, -38, 0), "forearm.L": (-10, 0, 0)}
    chop |= {"thigh.L": (-34, 0, 6), "shin.L": (38, 0, 0), "thigh.R": (18, 0, -6)}
    attack = {0: ready, 0.38: raised, 0.54: chop, 0.72: chop, 1.2: ready}
    model.clips = {"Idle": idle(ready), "Walk": walk(arms, 0.7), "Attack": attack, "Death": death(ready)}
    return model


def standard() -> Model:
    """The captain's type attaches it to a swordsman's back."""
    model = Model()
    model.add("timber", beam((0, 0, 0), (0, 2.2, 0), 0.06) + box(0.8, 0.05, 0.05).at(y=2))
    model.add(TEAM, slab([(0, 1.4), (0.34, 1.15), (0.34, 2), (-0.34, 2), (-0.34, 1.15)], 0.08), shade=LIT)
    model.add("gold", ball(0.1, 4, 2).at(y=2.25) + box(0.24, 0.24, 0.1).at(y=-0.12).turned(z=45).at(y=1.7), shade=LIT)
    return model
