"""A model as painted shapes, with a skeleton and clips if it moves."""

from dataclasses import dataclass, field
from random import Random

import numpy as np

import palette
from shapes import Point, Shape

# A joint's name gives its turn in degrees about x, y and z; "NAME.move" gives its offset in metres.
Pose = dict[str, Point]


@dataclass(frozen=True)
class Joint:
    parent: str | None
    position: Point


@dataclass(frozen=True)
class Corner:
    position: tuple[float, ...]
    normal: tuple[float, ...]
    uv: tuple[float, float]
    joint: int


@dataclass
class Model:
    joints: dict[str, Joint] = field(default_factory=dict)
    # Poses by time in seconds, eased from one to the next.
    clips: dict[str, dict[float, Pose]] = field(default_factory=dict)
    # Three corners a triangle, by material.
    corners: dict[str, list[Corner]] = field(default_factory=dict)
    random: Random = field(default_factory=lambda: Random(1))

    def add(
        self,
        colour: str,
        shape: Shape,
        joint: str | list[str] | None = None,
        shade: tuple[float, float] = (0.1, 0.8),
        mottle: float = 0.04,
    ) -> None:
        """Paints a shape. `shade` is the darkness of its top and foot, which each face misses by up to `mottle`.

        `joint` carries the whole shape, or names one joint for each of its points.
        """
        heights = shape.points[:, 1]
        darkness = np.interp(heights, (heights.min(), heights.max() + 1e-9), shade[::-1])
        carriers = joint if isinstance(joint, list) else [joint] * len(heights)
        corners = self.corners.setdefault("Team" if colour == palette.TEAM else "Palette", [])
        for face in shape.faces:
            points = shape.points[list(face)]
            normal = np.cross(points, np.roll(points, -1, axis=0)).sum(axis=0)
            normal /= np.linalg.norm(normal)
            shift = self.random.uniform(-mottle, mottle)
            for second in range(1, len(face) - 1):
                for i in (face[0], face[second], face[second + 1]):
                    carrier = list(self.joints).index(carriers[i]) if self.joints else 0
                    uv = palette.uv(colour, darkness[i] + shift)
                    corners.append(Corner(tuple(shape.points[i]), tuple(normal), uv, carrier))

    def pose_at(self, clip: str, time: float) -> Pose:
        keys = self.clips[clip]
        before, after = max(t for t in keys if t <= time), min(t for t in keys if t >= time)
        part = (time - before) / (after - before) if after > before else 0
        eased = part * part * (3 - 2 * part)
        rest = (0, 0, 0)
        return {
            name: np.multiply(keys[before].get(name, rest), 1 - eased) + np.multiply(keys[after].get(name, rest), eased)
            for name in keys[before] | keys[after]
        }
