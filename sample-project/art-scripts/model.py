"""A model as painted shapes, with a skeleton and clips if it moves."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

import palette
from shapes import Point, Shape

# A joint's name gives its turn in degrees about x, y and z. "NAME.move" gives its offset in metres, and "NAME.shrink"
# the share of its size that it loses.
Pose = dict[str, Point]
# Poses by time in seconds, eased from one to the next.
Clip = dict[float, Pose]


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


@dataclass(frozen=True)
class Piece:
    colour: str
    shape: Shape
    joint: str | list[str] | None
    shade: tuple[float, float]
    mottle: float


@dataclass(frozen=True)
class Part:
    """A named node that a type can spin or aim. Its model is built about the pivot, and then tilted about x."""

    model: Model
    pivot: Point
    tilt: float = 0


@dataclass
class Model:
    joints: dict[str, Joint] = field(default_factory=dict)
    clips: dict[str, Clip] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    parts: dict[str, Part] = field(default_factory=dict)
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
        self.pieces.append(Piece(colour, shape, joint, shade, mottle))

    def carry(self, other: Model, joint: str, offset: Point) -> None:
        """Takes in another skeleton with its shapes, and hangs it from a joint."""
        for name, theirs in other.joints.items():
            self.joints[name] = Joint(theirs.parent or joint, np.add(theirs.position, offset))
        self.pieces += [replace(piece, shape=piece.shape.at(*offset)) for piece in other.pieces]

    def triangles(self) -> dict[str, list[Corner]]:
        """Three corners a triangle, by material."""
        corners: dict[str, list[Corner]] = {}
        random = Random(2)
        for piece in self.pieces:
            corners.setdefault(palette.material(piece.colour), []).extend(self.corners(piece, random))
        return corners

    def corners(self, piece: Piece, random: Random) -> Iterator[Corner]:
        """The faces of a rigged model share their corners, because the cooker's LODs keep every hard edge."""
        points, faces = piece.shape.points, piece.shape.faces
        heights = points[:, 1]
        darkness = np.interp(heights, (heights.min(), heights.max() + 1e-9), piece.shade[::-1])
        carriers = piece.joint if isinstance(piece.joint, list) else [piece.joint] * len(points)
        areas = [np.cross(points[list(f)], points[[*f[1:], f[0]]]).sum(axis=0) for f in faces]
        shared = np.zeros_like(points)
        for face, area in zip(faces, areas):
            shared[list(face)] += area
        softness = 1 if self.joints else 0.6 if piece.colour in palette.FOLIAGE else 0
        for face, area in zip(faces, areas):
            if np.linalg.norm(area) < 1e-7:
                continue
            shift = 0 if self.joints else random.uniform(-piece.mottle, piece.mottle)
            for second in range(1, len(face) - 1):
                for i in (face[0], face[second], face[second + 1]):
                    normal = softness * unit(shared[i]) + (1 - softness) * unit(area)
                    yield Corner(
                        tuple(points[i]),
                        tuple(unit(normal)),
                        palette.uv(piece.colour, darkness[i] + shift),
                        list(self.joints).index(carriers[i]) if self.joints else 0,
                    )


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / (np.linalg.norm(vector) or 1)


def pose_at(keys: Clip, time: float) -> Pose:
    time = min(time, max(keys))
    before, after = max(t for t in keys if t <= time), min(t for t in keys if t >= time)
    part = (time - before) / (after - before) if after > before else 0
    eased = part * part * (3 - 2 * part)
    rest = (0, 0, 0)
    return {
        name: np.multiply(keys[before].get(name, rest), 1 - eased) + np.multiply(keys[after].get(name, rest), eased)
        for name in keys[before] | keys[after]
    }
