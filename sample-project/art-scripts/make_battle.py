#!/usr/bin/env python3
"""Makes ../levels/big-battle.level by sending the editor's verbs to `sandtable script`. It replaces any edits by hand."""

from level_script import BLUE, CONIFERS, MIXED, RED, Script, Spot

SIZE = 208
MIDDLE = SIZE / 2

# Blue's half, in the west. Red's is the same, turned about the middle.
# A cliff level, a brush radius and its stroke. Later ones cover earlier ones.
TERRACES = [
    (5, 24, [(10, 0), (16, 40), (20, 76), (19, 104), (20, 134), (14, 170), (4, 208)]),
    (5, 17, [(20, 14), (50, 15), (76, 9)]), (5, 14, [(20, 200), (52, 196), (80, 203)]),
    (7, 13, [(0, 30), (18, 14), (44, 5), (68, 0)]), (9, 9, [(0, 12), (14, 3), (30, 0)]),
    (6, 6, [(54, 174), (61, 171)]), (7, 10, [(0, 184), (14, 200), (40, 208)]),
]  # fmt: skip
RAMPS = [76, 104, 132]
RIVER = [(96, 0), (99, 18), (108, 40), (107, 62), (101, 84)]
FORDS = [[(107, 38), (108.5, 48), (108, 57)], [(101.5, 91), (104, 104)]]
# A stroke, its radius, and the trees to pick from.
WOODS = [
    ([(3, 40), (16, 17), (44, 7), (70, 3)], 8, CONIFERS), ([(34, 26), (56, 22), (82, 13)], 6, CONIFERS),
    ([(6, 56), (24, 46)], 8, MIXED), ([(8, 160), (22, 170), (14, 196)], 9, MIXED),
    ([(36, 198), (58, 194), (82, 202)], 7, CONIFERS), ([(88, 26), (92, 30)], 5, MIXED), ([(54, 176), (48, 172)], 5, MIXED),
    ([(90, 182), (96, 192)], 5, MIXED), ([(28, 56), (33, 54)], 5, MIXED), ([(24, 152), (30, 158)], 6, MIXED),
    ([(50, 36), (60, 38)], 5, MIXED), ([(60, 170), (62, 172)], 5, CONIFERS),
]  # fmt: skip
COLUMNS = [59, 77, 95, 113, 131, 149]
# A type, the middle of its front rank, its files and ranks, and the metres between neighbours.
COMPANIES = [
    *[("swordsman", (x, z), 12, 8, 1.25) for x in (87, 73) for z in COLUMNS],
    *[("archer", (60, z), 12, 6, 1.25) for z in COLUMNS],
    *[("catapult", (50, z), 3, 1, 4) for z in (59, 90, 118, 149)],
    *[("rider", (89, z), 7, 8, 2.1) for z in (42, 166)],
    *[("swordsman", (34, z), 12, 8, 1.25) for z in (76, 132)],
    *[("archer", (34, z), 12, 6, 1.25) for z in (95, 113)],
]


def turned(spot: Spot) -> Spot:
    return SIZE - spot[0], SIZE - spot[1]


def both(points: list[Spot]) -> list[list[Spot]]:
    return [points, [turned(point) for point in points]]


class Battle(Script):
    def shape_land(self) -> None:
        for centre, radius, rise in [((66, 66), 24, 1.6), ((70, 146), 26, 2), ((70, 182), 14, 1.5)]:
            for points in both([centre]):
                self.do("terrain.sculpt", points=points, radius=radius, amount=rise)
        for level, radius, stroke in TERRACES:
            for points in both(stroke):
                self.do("cliff.level", points=points, radius=radius, level=level)
        for z in RAMPS:
            for top, foot in both([(38, z), (47, z)]):
                self.do("cliff.ramp", at=top, to=foot, width=14)
        self.path("river", RIVER + [turned(point) for point in reversed(RIVER)], width=9, depth=1.6, ground="")
        for ford in FORDS:
            for points in both(ford):
                self.do("water.dig", points=points, radius=7, depth=0.35)
        for points in both([(16, 104), (44, 104), (70, 104), (95, 105)]):
            self.path("road", points, width=3.5, ground="dirt")
        rules = [
            {"ground": "meadow", "cover": 0.45, "patchSize": 22, "softness": 0.8},
            {"ground": "forest", "minHeight": 4.5, "cover": 0.6, "patchSize": 9, "softness": 0.7},
            {"ground": "sand", "nearWater": 1.6, "maxHeight": 1, "softness": 0.6},
            {"ground": "rock", "minSlope": 42},
        ]
        self.do("rule.set", rules=rules)

    def muster(self, player: int) -> None:
        facing = 90 if player == BLUE else 270

        def at(x: float, z: float) -> Spot:
            return (x, z) if player == BLUE else turned((x, z))

        for kind, (x, z), files, ranks, gap in COMPANIES:
            for rank in range(ranks):
                for file in range(files):
                    self.place(kind, at(x - rank * gap, z + gap * (file - (files - 1) / 2)), facing, player)
            if kind == "swordsman":
                self.place("captain", at(x + 1.8, z), facing, player)
        self.place("start-location", at(18, 104), facing, player)
        self.building("keep", at(9, 104), facing, player, 5.5)
        for side in (-1, 1):
            self.building("watchtower", at(20, 104 + 16 * side), facing, player, 2)
            self.place("banner", at(17, 104 + 5 * side), facing, player)
            self.place("campfire", at(13, 104 + 27 * side))
            for x, z in [(8, 15), (7, 22), (6, 29), (9, 35), (15, 35)]:
                self.building("tent", at(x, 104 + z * side), facing + self.random.uniform(-25, 25), player, 2)

    def grow(self) -> None:
        for stroke, radius, kinds in WOODS:
            for points in both(stroke):
                self.paint("forest", points, radius + 2, 0.8, 0.4)
                self.scatter(kinds, points, radius, 6, 2.8)
                self.scatter(["bush", "shrub", "rocks"], points, radius + 3, 0.4, 2)
        for points in both([(4, 10), (40, 12), (92, 8)]):
            self.scatter(["crag", "boulder"], points, 9, 0.4, 4)
        for points in both([(95, 72), (94, 77)]):
            self.scatter(["boulder", "poplar", "birch"], points, 3, 6, 2.5)
        for points in both([(46, 50), (66, 104), (48, 156), (70, 164)]):
            self.scatter(["flowers", "tuft", "tuft"], points, 16, 0.8, 1.5)
        for points in both(RIVER):
            self.scatter(["tuft", "reeds", "flowers"], points, 11, 3, 1.5)

    def compose(self) -> None:
        self.do("level.new", name="big-battle", size=SIZE, ground="grass")
        self.shape_land()
        self.muster(BLUE)
        self.muster(RED)
        self.grow()
        camera = {"x": MIDDLE, "z": 117, "yaw": 0, "pitch": 38, "distance": 140}
        match = {"fogOfWar": "none", "charge": True, "game": {"victoryRule": {"rule": "none"}}}
        self.do("level.set", fields={"camera": camera, "sun": {"bearing": 225, "elevation": 36}, "match": match})
        for kind in ("footman", "captain", "rider", "catapult"):
            self.do("level.override", type=kind, fields={"game": {"cost": {"supply": 0}}})
        self.save("big-battle")


if __name__ == "__main__":
    Battle().compose()
