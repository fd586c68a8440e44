#!/usr/bin/env python3
"""Makes ../levels/meadow.level by sending the editor's verbs to `sandtable script`. It replaces any edits by hand."""

from level_script import BLUE, CONIFERS, MIXED, RED, Script, Spot, offset

SIZE = 96

# A cliff level, a brush radius and its stroke. Later ones cover earlier ones.
TERRACES = [
    (5, 12, [(0, 36), (14, 33), (26, 35)]), (5, 8, [(22, 22), (34, 26)]),
    (5, 12, [(96, 34), (82, 30), (72, 31)]), (5, 7, [(62, 21), (76, 20)]),
    (6, 9, [(0, 14), (12, 11), (26, 9), (38, 13), (44, 16), (56, 14), (68, 7), (82, 8), (96, 15)]),
    (6, 8, [(0, 2), (96, 2)]),
    (8, 6, [(0, 7), (12, 3), (30, 1), (42, 6), (50, 5), (58, 4), (66, 0), (84, 0), (96, 6)]),
    (5, 7, [(96, 84), (86, 88), (80, 96)]),
]  # fmt: skip
RIVER = [(49, 0), (50, 8), (51, 16), (50.5, 24), (49.5, 33), (50, 42), (47, 50), (40, 56), (33, 62), (24, 74), (18, 96)]
REEDS = [(45.6, 31.5), (45.9, 33), (53.6, 33), (52.8, 35.2), (48.6, 52), (47.7, 53), (42, 51.5), (41, 52.3), (38.9, 60.6),
         (38.6, 62), (38, 63.2), (32, 57), (30.6, 57.6), (33.3, 56.8)]  # fmt: skip
ROADS = [
    [(25, 39), (32, 38.5), (38, 39.5), (44.5, 41)],
    [(55.5, 41.5), (60, 45), (65, 48.5), (69.5, 46.5), (70.5, 41), (71, 35)],
    [(60, 45), (57.5, 52), (58, 61), (55, 72), (59, 84), (58, 96)],
]
FIELD = (57, 58)
# Centre, radius and rise.
HILLS = [((80, 60), 16, 2), ((44, 82), 14, 1.8), ((6, 62), 14, 2.5), ((72, 84), 14, 1.5), ((45, 66), 8, 0.6)]
# A stroke, its radius, and the trees to pick from.
WOODS = [
    ([(2, 3), (42, 3)], 5, CONIFERS), ([(57, 3), (94, 3)], 5, CONIFERS), ([(2, 16), (26, 13), (42, 17)], 5, CONIFERS),
    ([(58, 16), (70, 11), (94, 16)], 5, CONIFERS), ([(2, 48), (1, 55)], 3, MIXED), ([(94, 47), (95, 56)], 3, MIXED),
    ([(36, 24), (42, 29)], 3, MIXED), ([(88, 52), (84, 63), (79, 74)], 5.5, MIXED), ([(86, 88), (92, 78)], 6, CONIFERS),
    ([(1, 60), (2, 76), (8, 90)], 4.5, MIXED), ([(36, 86), (46, 88)], 5, MIXED),
]  # fmt: skip


class Meadow(Script):
    def square(self, path: list[Spot]) -> None:
        self.paint("dirt", path, 6, 0.9)
        self.paint("cobbles", path, 4.4, hardness=0.6)

    def field(self, centre: Spot, facing: float, columns: int, rows: int) -> None:
        for column in range(columns):
            left = 2 * column - columns + 1
            for row in range(rows):
                spot = offset(centre, facing, left, 2 * row - rows + 1)
                self.paint("dirt", [spot], 2.1, hardness=0.6)
                self.place("wheat", spot, facing)
            self.place("fence", offset(centre, facing, left, rows + 0.7), facing)

    def ranks(self, kinds: list[str], front: Spot, facing: float, files: int, player: int, gap: float = 1.7) -> None:
        """One rank of each kind, from the front to the rear."""
        for rank, kind in enumerate(kinds):
            for file in range(files):
                left, ahead = gap * (file - (files - 1) / 2) + 0.5 * (rank % 2), -1.9 * rank
                spot = offset(front, facing, left, ahead + self.random.uniform(-0.2, 0.2))
                self.place(kind, spot, facing + self.random.uniform(-7, 7), player)

    def shape_land(self) -> None:
        for centre, radius, rise in HILLS:
            self.do("terrain.sculpt", points=[centre], radius=radius, amount=rise)
        self.do("terrain.noise", points=[(0, 76), (96, 76)], radius=26, amount=0.4, size=11)
        for level, radius, points in TERRACES:
            self.do("cliff.level", points=points, radius=radius, level=level)
        self.do("cliff.ramp", at=(35, 39), to=(41, 39), width=5)
        self.do("cliff.ramp", at=(70.5, 40), to=(70.5, 46), width=5)
        self.path("river", RIVER, width=5, depth=1.5, ground="")
        self.do("water.dig", points=[(34, 61), (31, 63)], radius=5, depth=2)
        self.do("water.dig", points=[(49.5, 32), (50.5, 29.5)], radius=4, depth=2)
        for road in ROADS:
            self.path("road", road, width=3, ground="dirt")
        self.do("entity.placeBridge", type="bridge", at=(50, 41.3))
        rules = [
            {"ground": "meadow", "cover": 0.4, "patchSize": 13, "softness": 0.8},
            {"ground": "forest", "minHeight": 3.5, "cover": 0.6, "patchSize": 9, "softness": 0.7},
            {"ground": "sand", "nearWater": 1.2, "maxHeight": 1, "softness": 0.6},
            {"ground": "rock", "minSlope": 42},
        ]
        self.do("rule.set", rules=rules)

    def settle_blue(self) -> None:
        self.building("keep", (27, 29.5), 12, BLUE, 5.5)
        self.building("barracks", (16.5, 36), 55, BLUE, 4.2)
        self.building("house", (35.5, 31), -12, BLUE)
        self.building("cottage", (18, 26.5), 25, BLUE)
        self.do("terrain.flatten", points=[(11, 62)], radius=4.5, hardness=0.7)
        self.building("cottage", (11, 62), 60, BLUE)
        self.building("watchtower", (42.5, 45.5), 8, BLUE, 2)
        self.building("windmill", (24, 51), 28, BLUE)
        self.square([(27.8, 35), (26, 39.5)])
        self.place("start-location", (22.5, 35.5), 0, BLUE)
        self.place("well", (32.6, 35), 15)
        self.place("crates", (19, 41.5), 40)
        self.building("windmill", (9.5, 30), 20, BLUE)
        self.deposit("gold_mine", (6.5, 39), 160)
        self.deposit("crystals", (2.5, 29), 70)
        self.deposit("gold_mine", (15, 54), 100)
        self.deposit("crystals", (22, 60), 0)
        self.field((32, 51), 8, 4, 2)
        self.place("haystack", (38.6, 50))
        self.place("haystack", (37.4, 47.6), 50, scale=0.8)
        self.place("lantern", (43.5, 38.3), 0)
        for spot in [(36.9, 52), (26.8, 54), (9, 34), (7.5, 34.5), (6, 32)]:
            self.place("worker", spot, -70, BLUE)
        self.ranks(["swordsman", "pikeman", "archer"], (30.5, 40), 50, 4, BLUE, 1.7)
        self.ranks(["rider"], (23, 42), 40, 2, BLUE, 2.2)

    def settle_red(self) -> None:
        self.building("keep", (71.5, 26), -12, RED, 5.5)
        self.building("barracks", (81, 33.5), -50, RED, 4.2)
        self.building("house", (63.5, 28.5), 20, RED)
        self.building("cottage", (80, 24.5), -25, RED)
        self.do("terrain.flatten", points=[(82.5, 51)], radius=4.5, hardness=0.7)
        self.building("cottage", (82.5, 51), -20, RED)
        self.square([(70.5, 31.5), (71.5, 36)])
        self.place("start-location", (76, 31.5), 0, RED)
        self.place("well", (77, 28), -20)
        self.place("crates", (77.5, 38.5), -30)
        self.building("windmill", (87, 29), -20, RED)
        self.deposit("gold_mine", (90.5, 38), 200)
        self.deposit("crystals", (94, 28), -70)
        self.path("wall", [(63, 36), (65.5, 39.5)], prop="wall")
        self.place("wall_tower", (66, 39.7))
        self.place("wall_tower", (75, 40.3))
        self.path("wall", [(75.5, 40.3), (84, 39.5)], prop="wall")
        self.place("lantern", (56.5, 38.8), 0)
        self.place("logs", (57.3, 33), 20)
        for spot in [(57, 29.5), (58.3, 36.3)]:
            self.place("stump", spot)
        for spot in [(61.8, 32.5), (83.5, 28), (87.5, 33), (89, 33.5), (90.5, 31)]:
            self.place("worker", spot, 60, RED)
        self.ranks(["swordsman", "pikeman", "archer"], (70.8, 36.8), -10, 4, RED, 1.5)
        self.ranks(["rider"], (76, 36), -30, 1, RED)
        self.place("rider", (67, 33), -10, RED)

    def meet_at_the_outpost(self) -> None:
        """The vanguards start in sight of each other, and out of sight of both villages."""
        self.paint("dirt", [(54, 58), (60, 59)], 5.5, 0.55, 0)
        for player, facing in [(BLUE, 118), (RED, -62)]:
            front, side = offset(FIELD, facing, 0, -4.8), 1 if player == BLUE else -1
            self.ranks(["swordsman", "archer"], front, facing, 5, player, 2)
            self.place("captain", offset(front, facing, 6 * side, 0), facing, player)
            self.place("rider", offset(front, facing, -6.8 * side, -2), facing, player)
            self.place("rider", offset(front, facing, -8.6 * side, -3.5), facing, player)
        self.place("catapult", (45.5, 60), 100, BLUE)
        self.place("catapult", (67.5, 55), -80, RED)
        self.building("watchtower", (77, 49.5), -20, RED, 2)
        self.paint("dirt", [(71, 58), (73.5, 56)], 3.4, 0.7, 0.2)
        self.place("tent", (73.5, 54.8), -40, RED)
        self.place("campfire", (70.8, 59))
        self.place("crates", (74.3, 59), 70)
        self.place("banner", (69.5, 52), 0, RED)
        self.place("banner", (47.5, 55.5), 0, BLUE)
        self.paint("rock", [(40.5, 65)], 2.8, 0.7)
        self.place("crystals", (40.5, 65), 20)
        self.deposit("gold_mine", (17, 71), 100)
        self.deposit("gold_mine", (44, 75), 60)
        self.deposit("gold_mine", (68, 80), -60)
        self.do("terrain.flatten", points=[(75, 85)], radius=4.5, hardness=0.7)
        self.building("windmill", (75, 85), -40, RED)

    def grow(self) -> None:
        for kind, spot, scale in [
            ("maple", (43, 33), 1.1), ("poplar", (41, 35), 0.9), ("maple", (59, 24), 1), ("oak", (8, 51), 1.2),
            ("poplar", (81, 46), 1), ("poplar", (83.5, 45), 1.15), ("birch", (16, 64), 1), ("maple", (79, 56), 0.9),
            ("crag", (44.5, 26.5), 1), ("crag", (56, 26), 0.85), ("boulder", (54, 47.5), 0.8), ("snag", (63, 42.5), 1),
            ("boulder", (36.5, 68), 1), ("rocks", (43, 67.5), 1),
            ("oak", (72.5, 68), 1), ("maple", (68.5, 71), 0.9), ("birch", (75.5, 63.5), 1), ("pine", (93, 9), 1.3),
            ("bush", (69, 67), 1), ("boulder", (65.5, 68), 0.8), ("shrub", (64, 69), 1), ("pine", (94.5, 12.5), 1.4),
        ]:  # fmt: skip
            self.place(kind, spot, self.random.uniform(0, 360), scale=scale)
        for points, radius, kinds in WOODS:
            self.paint("forest", points, radius + 2, 0.8, 0.4)
            self.scatter(kinds, points, radius, 8, 2.5)
            self.scatter(["fern", "fern", "shrub", "bush", "rocks"], points, radius + 2.5, 1.2, 1.5)
        self.scatter(["crag", "boulder"], [(4, 8), (46, 10), (92, 6)], 8, 0.5, 4)
        self.scatter(["tuft", "tuft", "shrub"], RIVER[4:-1], 7, 4, 1.2)
        for spot in REEDS:
            self.place("reeds", spot, self.random.uniform(0, 360), scale=self.random.uniform(0.8, 1.1))
        for spot in [(46, 69), (52, 49), (66, 69), (43, 45), (65, 51.5), (19, 56), (59, 39)]:
            self.scatter(["flowers", "flowers", "tuft"], [spot], 2.4, 28, 0.8)
        self.scatter(["tuft"], [(20, 56), (48, 60), (76, 54)], 19, 6, 0.8)

    def compose(self) -> None:
        self.do("level.new", name="meadow", size=SIZE, ground="grass")
        self.do("player.set", player=RED, fields={"control": "normal"})
        self.shape_land()
        self.settle_blue()
        self.settle_red()
        self.meet_at_the_outpost()
        self.grow()
        self.building("cottage", (12.5, 25), 15, BLUE)
        self.building("cottage", (86, 23.5), -15, RED)
        camera = {"x": 50, "z": 41, "yaw": 0, "pitch": 34, "distance": 66}
        self.do("level.set", fields={"camera": camera, "sun": {"bearing": 238, "elevation": 38}})
        self.do("level.set", fields={"match": {"fogOfWar": "explored"}})
        self.save("meadow")


if __name__ == "__main__":
    Meadow().compose()
