"""The siege engine."""

import math

from model import Clip, Joint, Model
from palette import TEAM
from shapes import ball, beam, box, lathe, slab

WHEELS = {"wheel.FL": (1, 0.85), "wheel.FR": (-1, 0.85), "wheel.BL": (1, -0.85), "wheel.BR": (-1, -0.85)}
WHEEL_RADIUS = 0.44
GONE = (0.99, 0.99, 0.99)


def roll(seconds: float = 1.5, frames: int = 45) -> Clip:
    """One turn of the wheels."""
    keys = {}
    for frame in range(frames + 1):
        phase = math.tau * frame / frames
        jolt = {"frame": (0.8 * math.sin(3 * phase), 0, 1.2 * math.sin(2 * phase))}
        jolt |= {"arm": (2 * math.sin(3 * phase), 0, 0), "flag": (0, 16 * math.sin(2 * phase), 0)}
        keys[seconds * frame / frames] = jolt | {wheel: (math.degrees(phase), 0, 0) for wheel in WHEELS}
    return keys


def catapult() -> Model:
    model = Model({"frame": Joint(None, (0, 0.5, 0))})
    model.joints |= {
        "arm": Joint("frame", (0, 0.62, 0.2)),
        "stone": Joint("arm", (0, 1.3, -1.5)),
        "stop": Joint("frame", (0, 0.6, 0.45)),
        "flag": Joint("stop", (0.55, 2.2, 0.45)),
    }
    model.add("wood", box(0.22, 0.26, 2.7).at(0.55, 0.42).mirrored(), "frame", (0, 0.6))
    for z in (-1.15, 1.15):
        model.add("plank", box(1.4, 0.18, 0.24).at(0, 0.52, z), "frame")
    model.add("linen", beam((-0.45, 0.62, 0.2), (0.45, 0.62, 0.2), 0.32, sides=6), "frame", (0.5, 1))
    model.add("plank", beam((-0.75, 0.78, -0.8), (0.75, 0.78, -0.8), 0.2, sides=6), "frame")
    for wheel, (x, z) in WHEELS.items():
        centre = (0.82 * x, WHEEL_RADIUS, z)
        model.joints[wheel] = Joint("frame", centre)
        for colour, shape in [
            ("iron", lathe(10, (WHEEL_RADIUS, -0.08), (WHEEL_RADIUS, 0.08))),
            ("plank", lathe(10, (0.37, -0.09), (0.37, 0.1))),
            ("timber", box(0.7, 0.04, 0.12).at(y=0.09) + lathe(5, (0.12, 0.1), (0.07, 0.22))),
        ]:
            model.add(colour, shape.turned(z=-90 * x).at(*centre), wheel, (0.2, 0.4))
    upright = beam((0.55, 0.6, 0.45), (0.55, 1.75, 0.45), 0.2) + beam((0.55, 0.6, 1.25), (0.55, 1.55, 0.5), 0.15)
    model.add("wood", upright.mirrored() + box(1.5, 0.22, 0.22).at(0, 1.55, 0.45), "stop", (0, 0.6))
    model.add(TEAM, beam((-0.36, 1.66, 0.45), (0.36, 1.66, 0.45), 0.36, sides=6), "stop", (0, 0.5))
    model.add(TEAM, box(1, 0.95, 0.06).turned(x=-40).at(0, 0.68, 1.28), "stop", (0, 0.5))
    model.add("gold", box(0.3, 0.3, 0.05).at(y=-0.15).turned(z=45).turned(x=-40).at(0, 1.07, 1.02), "stop", (0, 0.3))
    model.add(TEAM, lathe(8, (0.3, 0), (0, 0.1)).turned(z=-90).at(0.67, 0.72).mirrored(), "frame", (0, 0.5))
    model.add("timber", beam((0.55, 1.7, 0.45), (0.55, 2.6, 0.45), 0.06), "stop")
    model.add(TEAM, slab([(0, 2.12), (0.85, 2.36), (0, 2.58)], 0.04).turned(y=90).at(0.55, 0, 0.45), "flag", (0, 0.3))
    model.add("plank", beam((0, 0.58, 0.35), (0, 1.02, -1.35), 0.22, 0.75), "arm", (0, 0.4))
    model.add("iron", lathe(8, (0.2, 0), (0.38, 0.24)).turned(x=14).at(0, 0.96, -1.55), "arm")
    model.add("rock", ball(0.29, 6).at(0, 1.3, -1.5), "stone", (0, 0.7))

    strained = {"arm": (-9, 0, 0), "frame": (-1.5, 0, 0)}
    thrown = {"arm": (74, 0, 0), "frame": (6, 0, 0), "frame.move": (0, 0.09, 0.08), "flag": (0, 35, 0)}
    empty = {"arm": (74, 0, 0), "stone.shrink": GONE}
    attack = {0: {}, 1.1: strained, 1.2: strained, 1.33: thrown, 1.37: thrown | empty}
    attack |= {1.55: empty | {"arm": (62, 0, 0), "frame.move": (0, 0, -0.1)}, 1.75: empty}
    attack |= {2.7: empty | {"arm": (0, 0, 0)}, 3: {}}
    wreck = {"frame": (3, 8, -7), "frame.move": (0, -0.34, 0), "stop": (62, 0, 14), "arm": (-8, 32, 0)}
    wreck |= {"stone.move": (0.5, -0.5, -0.4)}
    for i, (wheel, (x, z)) in enumerate(WHEELS.items()):
        wreck |= {wheel: (0, 0, 80 * x), f"{wheel}.move": (x * (0.45 + 0.08 * i), 0.05 + 0.16 * x, 0.2 * z)}
    jolted = {"frame": (-7, 0, 9), "frame.move": (0, 0.2, 0), "arm": (30, 0, 0)}
    model.clips = {
        "Idle": {0: {}, 0.6: {"flag": (0, 22, 0), "arm": (1, 0, 0)}, 1.5: {"flag": (0, -18, 0)}, 2: {}},
        "Walk": roll(),
        "Attack": attack,
        "Death": {0: {}, 0.2: jolted, 0.65: wreck, 0.8: wreck | {"stop": (52, 0, 14)}, 1: wreck},
    }
    return model
