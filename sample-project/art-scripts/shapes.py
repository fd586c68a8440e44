"""Flat-shaded solids to build models from. Metres and degrees; y is up and a model faces +z."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

Point = Sequence[float]


def rotation(x: float = 0, y: float = 0, z: float = 0) -> np.ndarray:
    """Turns about x, then z, then y."""
    (cx, sx), (cy, sy), (cz, sz) = ((math.cos(a), math.sin(a)) for a in map(math.radians, (x, y, z)))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return about_y @ about_z @ about_x


@dataclass(frozen=True)
class Shape:
    """Convex faces, anticlockwise from outside."""

    points: np.ndarray
    faces: list[tuple[int, ...]]

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return Shape(self.points + (x, y, z), self.faces)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return Shape(self.points @ rotation(x, y, z).T, self.faces)

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Shape:
        faces = self.faces if x * y * z > 0 else [face[::-1] for face in self.faces]
        return Shape(self.points * (x, y, z), faces)

    def rough(self, amount: float, random: Random) -> Shape:
        """Moves each corner at random, and splits the faces since they are no longer flat."""
        points = self.points + [[random.uniform(-amount, amount) for _ in range(3)] for _ in self.points]
        return Shape(points, [(f[0], f[i], f[i + 1]) for f in self.faces for i in range(1, len(f) - 1)])

    def __add__(self, other: Shape) -> Shape:
        shifted = [tuple(i + len(self.points) for i in face) for face in other.faces]
        return Shape(np.vstack([self.points, other.points]), self.faces + shifted)

    def mirrored(self) -> Shape:
        """This and its twin on the other side of x = 0."""
        return self + self.scaled(x=-1)

    def around(self, copies: int) -> Shape:
        """Copies spread evenly about the y axis."""
        return sum((self.turned(y=360 * i / copies) for i in range(1, copies)), self)


def loft(rings: Sequence[Sequence[Point]]) -> Shape:
    """A closed skin over rings of equal length, each anticlockwise when seen from the last one's side."""
    sides = len(rings[0])
    faces = [tuple(range(sides))[::-1], tuple(range((len(rings) - 1) * sides, len(rings) * sides))]
    for low in range(0, (len(rings) - 1) * sides, sides):
        for i in range(sides):
            a, b = low + i, low + (i + 1) % sides
            faces.append((a, b, b + sides, a + sides))
    # A ring may shrink to a point, whose copies must move as one when the shape is roughened.
    points, index = np.unique(np.round(np.concatenate(rings), 6) + 0.0, axis=0, return_inverse=True)
    welded = [tuple(dict.fromkeys(int(index.flat[i]) for i in face)) for face in faces]
    return Shape(points, [face for face in welded if len(face) > 2])


def lathe(sides: int, *profile: tuple[float, float]) -> Shape:
    """Spins (radius, y) pairs, from the foot up, about the y axis. A flat side faces +z."""
    angles = [(i + 0.5) * math.tau / sides for i in range(sides)]
    return loft([[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile])


def box(width: float, height: float, depth: float, taper: float = 1) -> Shape:
    """Stands on y = 0; `taper` is the size of the top over that of the foot."""
    return lathe(4, (0.5**0.5, 0), (taper * 0.5**0.5, height)).scaled(x=width, z=depth)


def slab(outline: Sequence[tuple[float, float]], depth: float) -> Shape:
    """An anticlockwise outline in x and y, thickened along z. All of it must be visible from its first corner."""
    return loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)])


def arch(width: float, height: float, depth: float) -> Shape:
    radius = width / 2
    curve = [(radius * math.cos(a), height - radius + radius * math.sin(a)) for a in np.linspace(0, math.pi, 6)]
    return slab([(-radius, 0), (radius, 0), *curve], depth)


def beam(start: Point, end: Point, thickness: float, taper: float = 1, sides: int = 4) -> Shape:
    dx, dy, dz = np.subtract(end, start)
    radius = thickness / 2 / math.cos(math.pi / sides)
    upright = lathe(sides, (radius, 0), (radius * taper, math.hypot(dx, dy, dz)))
    tilt, heading = math.atan2(math.hypot(dx, dz), dy), math.atan2(dx, dz)
    return upright.turned(x=math.degrees(tilt), y=math.degrees(heading)).at(*start)


def ball(radius: float, sides: int = 7, bands: int = 4) -> Shape:
    """Centred on the origin. Every other ring is twisted, which makes facets like a cut stone's."""
    rings = []
    for band in range(bands + 1):
        across, y = radius * math.sin(math.pi * band / bands), -radius * math.cos(math.pi * band / bands)
        angles = [(i - band / 2) * math.tau / sides for i in range(sides)]
        rings.append([(across * math.sin(a), y, across * math.cos(a)) for a in angles])
    return loft(rings).rough(0, Random(0))
