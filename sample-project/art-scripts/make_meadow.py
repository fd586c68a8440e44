#!/usr/bin/env python3
"""Makes ../levels/meadow.level by sending the editor's verbs to `sandtable script`. It replaces any edits by hand."""

import itertools
import json
import math
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

PROJECT = Path(__file__).resolve().parents[1]
LAUNCHER = PROJECT.parent / "sandtable"
SIZE = 96
NEUTRAL, BLUE, RED = 0, 1, 2
Spot = tuple[float, float]

ROADS = [
    [(0, 66), (10, 66), (20, 60), (31, 53), (42, 55), (53, 59), (63, 54), (68, 45), (69, 36)],
    [(53, 59), (57, 68), (55, 80), (61, 96)],
    [(68, 42), (78, 45), (87, 42), (96, 44)],
]
RIDGE = [(4, 22), (18, 17), (30, 21), (41, 25), (49, 21), (55, 12), (58, 2)]
# Centre, radius and rise.
HILLS = [
    ((12, 42), 17, 4.5), ((28, 44), 24, 2), ((71, 28), 26, 3), ((88, 14), 22, 6), ((84, 64), 18, 4.5),
    ((72, 82), 17, 3), ((20, 86), 20, 4), ((43, 82), 13, 1.6), ((50, 39), 12, 2.6), ((24, 4), 24, 5),
    ((68, 4), 16, 4), ((53, 60), 16, -0.8), ((92, 90), 16, 3.5), ((94, 32), 12, 2.5),
]  # fmt: skip
# Centre, radius, and the trees to pick from.
CONIFERS, MIXED, BRIGHT = ["pine"] * 6 + ["birch"], ["oak"] * 4 + ["pine", "birch", "maple"], ["birch", "maple", "oak"]
WOODS = [
    ((12, 8), 13, CONIFERS), ((36, 7), 12, CONIFERS), ((70, 8), 11, CONIFERS), ((88, 15), 13, CONIFERS),
    ((4, 32), 8, CONIFERS), ((20, 30), 6, MIXED), ((48, 32), 6, MIXED), ((13, 41), 7, MIXED), ((92, 31), 7, MIXED),
    ((84, 60), 11, MIXED), ((72, 70), 5, BRIGHT), ((84, 86), 12, MIXED), ((12, 84), 12, MIXED),
    ((36, 90), 8, BRIGHT), ((3, 54), 6, MIXED), ((38, 33), 4, CONIFERS), ((58, 23), 4, CONIFERS),
    ((46, 12), 7, CONIFERS),
]  # fmt: skip


def curve(corners: list[Spot]) -> list[Spot]:
    """Rounds a path by cutting its corners, which also leaves its points about a metre apart."""
    path = corners
    for _ in range(4):
        cuts = [
            (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
            for a, b in itertools.pairwise(path)
            for t in (0.25, 0.75)
        ]
        path = [path[0], *cuts, path[-1]]
    return path


def offset(origin: Spot, facing: float, left: float, ahead: float) -> Spot:
    sin, cos = math.sin(math.radians(facing)), math.cos(math.radians(facing))
    return origin[0] + left * cos + ahead * sin, origin[1] - left * sin + ahead * cos


class Meadow:
    """Collects verbs, and remembers what ground is taken so that scattered things keep off it."""

    def __init__(self) -> None:
        self.calls: list[tuple[str, dict[str, Any]]] = []
        self.taken: list[tuple[Spot, float]] = []
        self.random = Random(7)

    def do(self, verb: str, **params: Any) -> None:
        self.calls.append((verb, params))

    def paint(self, ground: str, points: list[Spot], radius: float, strength: float = 1, hardness: float = 0.4) -> None:
        self.do("terrain.paint", ground=ground, points=points, radius=radius, strength=strength, hardness=hardness)

    def place(
        self, kind: str, at: Spot, facing: float = 0, player: int = NEUTRAL, room: float = 1, scale: float = 1
    ) -> None:
        x, z = (round(metres, 2) for metres in at)
        identity = f"{self.random.getrandbits(63):016x}"
        self.do(
            "entity.place", type=kind, x=x, z=z, facing=round(facing) % 360, player=player, scale=scale, id=identity
        )
        self.taken.append((at, room))

    def spots(self, centre: Spot, radius: float, tries: int) -> Iterator[Spot]:
        for _ in range(tries):
            yield offset(centre, self.random.uniform(0, 360), 0, radius * math.sqrt(self.random.random()))

    def scatter(self, kinds: list[str], centre: Spot, radius: float, tries: int, room: float) -> list[Spot]:
        placed = []
        for spot in self.spots(centre, radius, tries):
            inside = 1 < min(spot) and max(spot) < SIZE - 1
            if inside and all(math.dist(spot, other) > room + other_room for other, other_room in self.taken):
                scale = round(self.random.uniform(0.8, 1.25), 2)
                self.place(self.random.choice(kinds), spot, self.random.uniform(0, 360), room=room, scale=scale)
                placed.append(spot)
        return placed

    def shape_land(self) -> None:
        for centre, radius, rise in HILLS:
            self.do("terrain.sculpt", points=[centre], radius=radius, amount=rise)
        for spot in self.spots((48, 48), 62, 70):
            self.do(
                "terrain.sculpt",
                points=[spot],
                radius=self.random.uniform(5, 10),
                amount=self.random.uniform(-0.6, 0.8),
            )
        self.do("terrain.sculpt", points=curve(RIDGE), radius=11, amount=2)
        for point in curve(RIDGE)[::6]:
            for spot in self.spots(point, 2.2, 1):
                self.do(
                    "terrain.sculpt", points=[spot], radius=5.5, amount=self.random.uniform(1.2, 2.6), hardness=0.35
                )
        self.do("terrain.flatten", points=[(29, 42), (30, 52), (22, 52)], radius=12, height=1.7, hardness=0.5)
        self.do("terrain.flatten", points=[(70, 27), (69, 36), (77, 35)], radius=12, height=2.8, hardness=0.5)
        for road in ROADS:
            self.do("terrain.smooth", points=curve(road), radius=6)

    def paint_land(self) -> None:
        for spot in self.spots((48, 52), 56, 60):
            self.paint("meadow", list(self.spots(spot, 5, 3)), self.random.uniform(3, 7), 0.85, 0.1)
        for point in curve(RIDGE)[::3]:
            self.paint("rock", list(self.spots(point, 2.5, 2)), self.random.uniform(3, 4.6), hardness=0.6)
        for road in map(curve, ROADS):
            self.paint("dirt", road, 2.1, hardness=0.45)
            self.taken += [(point, 1.8) for point in road]
            for point in road[::4]:
                self.paint("dirt", list(self.spots(point, 1.6, 1)), self.random.uniform(1.2, 2.2), 0.7, 0.1)
        self.paint("dirt", [(50, 57), (55, 60)], 5, 0.7, 0.1)
        self.paint("sand", [(51, 58), (54, 60)], 3, 0.45, 0)

    def building(self, kind: str, at: Spot, facing: float, player: int, room: float = 3) -> None:
        self.do("terrain.flatten", points=[at], radius=room + 2.5, hardness=0.55)
        self.paint("dirt", [at, offset(at, facing, 0, room * 0.7)], room + 0.8, 0.85, 0.35)
        self.place(kind, at, facing, player, room)

    def square(self, path: list[Spot]) -> None:
        self.paint("dirt", path, 6.5, 0.9)
        self.paint("cobbles", path, 4.6, hardness=0.7)
        self.taken += [(point, 5) for point in path]

    def field(self, centre: Spot, facing: float, columns: int, rows: int) -> None:
        for column in range(columns):
            left = 2 * column - columns + 1
            for row in range(rows):
                spot = offset(centre, facing, left, 2 * row - rows + 1)
                self.paint("dirt", [spot], 2.1, hardness=0.6)
                self.place("wheat", spot, facing, room=1.6)
            for ahead in (-rows - 0.7, rows + 0.7):
                self.place("fence", offset(centre, facing, left, ahead), facing)

    def ranks(self, kinds: list[str], front: Spot, facing: float, files: int, player: int) -> None:
        """One rank of each kind, from the front to the rear."""
        for rank, kind in enumerate(kinds):
            for file in range(files):
                spot = offset(front, facing, 1.8 * (file - (files - 1) / 2) + 0.5 * (rank % 2), -2 * rank)
                self.place(kind, next(self.spots(spot, 0.18, 1)), facing + self.random.uniform(-7, 7), player, room=1.6)

    def settle_blue(self) -> None:
        self.building("keep", (29, 41), 12, BLUE, 5.5)
        self.building("barracks", (20.5, 50), 55, BLUE, 4.2)
        self.building("house", (37.5, 43.5), -12, BLUE)
        self.building("cottage", (25.5, 63), 38, BLUE)
        self.building("house", (13.5, 58), 30, BLUE)
        self.building("watchtower", (42.5, 49.5), 8, BLUE, 2)
        self.building("windmill", (49.5, 39.5), 18, BLUE)
        self.square([(29.8, 46), (31, 52), (28, 53)])
        self.place("well", (35.2, 49.5), 15)
        self.place("crates", (23, 45), 40)
        self.place("crates", (29, 61.5), 10)
        self.place("logs", (41.3, 43.5), -12)
        self.field((36.5, 65), 12, 4, 2)
        self.place("haystack", (42.6, 65))
        self.place("haystack", (31, 67.6), 50, scale=0.85)
        self.ranks(["swordsman", "swordsman", "archer"], (32, 54), 50, 4, BLUE)

    def settle_red(self) -> None:
        self.building("keep", (71, 26), -14, RED, 5.5)
        self.building("barracks", (79.5, 35), -50, RED, 4.2)
        self.building("house", (61.5, 30), 20, RED)
        self.building("cottage", (59.5, 36.5), 50, RED)
        self.building("cottage", (80, 26), -25, RED)
        self.building("watchtower", (75, 48.5), -20, RED, 2)
        self.square([(70, 31), (69, 37), (72, 37)])
        self.place("well", (65, 34), -20)
        self.place("crates", (76, 30.5), -30)
        self.place("logs", (57.5, 31.5), 20)
        self.field((86, 48.5), -8, 3, 2)
        self.place("haystack", (80.5, 49.5))
        self.ranks(["swordsman", "swordsman", "archer"], (70, 40.5), -25, 4, RED)

    def meet_at_the_crossroads(self) -> None:
        """The vanguards start in sight of each other, and out of sight of both villages."""
        self.ranks(["swordsman", "archer"], (49.5, 57), 66, 5, BLUE)
        self.ranks(["swordsman", "archer"], (58.5, 59), -96, 5, RED)
        self.place("banner", (44.5, 61.5), 0, BLUE)
        self.place("banner", (62, 63), 0, RED)
        self.place("tent", (66.5, 60), -40, RED, 2.2)
        self.place("crates", (68.8, 57.5), 70)
        self.paint("dirt", [(66.5, 60), (64, 61.5)], 3, 0.7, 0.2)
        self.taken.append(((54, 58), 6))

    def grow(self) -> None:
        for point in curve(RIDGE)[::4]:
            self.scatter(["crag"], point, 4.5, 2, 1.4)
            self.scatter(["rocks", "pine", "rocks"], point, 7.5, 2, 1)
        self.place("crag", (58.5, 46), 30, room=2)
        self.paint("rock", [(58.5, 46)], 3, 0.8)
        for centre, radius, kinds in WOODS:
            for spot in self.scatter(kinds, centre, radius, round(0.6 * radius * radius), 1.35):
                self.paint("forest", [spot], 3.2, 0.75, 0.2)
            self.scatter(["bush", "bush", "rocks"], centre, radius + 3, round(radius), 0.8)
        for kind, spot in [("maple", (43, 37.5)), ("oak", (19, 65.5)), ("birch", (22, 42)), ("maple", (65, 22))]:
            self.place(kind, spot, room=1.4)
        self.scatter(["bush", "rocks"], (50, 60), 42, 40, 0.9)
        for spot in [*self.spots((50, 58), 38, 14), (48, 68), (62, 69), (51, 49), (62, 46)]:
            self.scatter(["flowers"], spot, 2.8, 5, 0.5)

    def compose(self) -> None:
        self.do("level.new", name="meadow", size=SIZE, ground="grass")
        self.shape_land()
        self.paint_land()
        self.settle_blue()
        self.settle_red()
        self.meet_at_the_crossroads()
        self.grow()
        camera = {"x": 49.5, "z": 44.5, "yaw": 0, "pitch": 35, "distance": 66}
        self.do("level.set", fields={"camera": camera, "sun": {"bearing": 232, "elevation": 42}})
        self.do("level.save")


def main() -> None:
    meadow = Meadow()
    meadow.compose()
    requests = [{"jsonrpc": "2.0", "id": i, "method": verb, "params": p} for i, (verb, p) in enumerate(meadow.calls)]
    # `level.new` refuses a name that has a file, so the level is made in an empty project with the sample's types.
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([LAUNCHER, "new", scratch, "--empty"], check=True)
        shutil.copytree(PROJECT / "data", Path(scratch, "data"), dirs_exist_ok=True)
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        answers = subprocess.run(
            [LAUNCHER, "script", scratch], input=lines, stdout=subprocess.PIPE, text=True, check=True
        )
        for request, answer in zip(requests, map(json.loads, answers.stdout.splitlines()), strict=True):
            if "error" in answer:
                raise SystemExit(f"{request['method']} failed: {answer['error']['message']}")
        (PROJECT / "levels").mkdir(exist_ok=True)
        shutil.copyfile(Path(scratch, "levels/meadow.level"), PROJECT / "levels/meadow.level")


if __name__ == "__main__":
    main()
