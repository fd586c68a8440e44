#!/usr/bin/env python3
"""Makes the symmetric skirmish maps in ../levels. Each describes one player's part, and the editor's symmetry repeats it."""

from level_script import BLUE, CONIFERS, MIXED, Script, Spot, offset

AUTUMN = ["maple"] * 4 + ["birch"] * 2 + ["oak", "poplar"]
UNDERGROWTH = ["fern", "fern", "shrub", "bush"]


class Skirmish(Script):
    def begin(self, name: str, size: int, symmetry: str, players: int, ground: str = "grass") -> None:
        self.do("level.new", name=name, size=size, ground=ground)
        for player in range(2, players + 1):
            self.do("player.set", player=player, fields={"control": "normal"})
        self.do("level.symmetry", mode=symmetry)

    def plateau(self, level: int, radius: float, *points: Spot) -> None:
        self.do("cliff.level", points=points, radius=radius, level=level)

    def hill(self, at: Spot, radius: float, rise: float) -> None:
        self.do("terrain.sculpt", points=[at], radius=radius, amount=rise)

    def base(self, keep: Spot, facing: float) -> None:
        """A keep and five workers, with gold and crystal to the west, where the keep does not hide them."""
        self.paint("dirt", [keep], 9, 0.8, 0.3)
        self.paint("cobbles", [keep, offset(keep, facing, 0, 2)], 6, hardness=0.6)
        self.place("keep", keep, facing, BLUE)
        self.place("start-location", offset(keep, facing, 0, 6.5), 0, BLUE)
        for kind, bearing in [("gold_mine", -114), ("crystals", -66)]:
            self.paint("dirt", [keep, offset(keep, bearing, 0, 11)], 2.6, 0.7, 0.3)
            self.deposit(kind, offset(keep, bearing, 0, 12), bearing + 180)
        for worker in range(5):
            self.place("worker", offset(keep, -126 + 18 * worker, 0, 7.5), -90, BLUE)

    def wood(self, kinds: list[str], radius: float, *points: Spot, floor: str = "forest") -> None:
        self.paint(floor, list(points), radius + 2, 0.8, 0.4)
        self.scatter(kinds, list(points), radius, 8, 2.5)
        self.scatter(UNDERGROWTH, list(points), radius + 2, 1, 1.5)

    def blooms(self, *spots: Spot) -> None:
        for spot in spots:
            self.scatter(["flowers", "flowers", "tuft"], [spot], 2.4, 24, 0.8)
            self.scatter(["tuft"], [spot], 12, 3, 0.8)

    def finish(self, name: str, rules: list[dict], view: Spot, **fields: dict) -> None:
        self.do("rule.set", rules=[*rules, {"ground": "rock", "minSlope": 42}])
        camera = {"x": view[0], "z": view[1], "yaw": 0, "pitch": 45, "distance": 80}
        self.do("level.set", fields={"camera": camera, "match": {"fogOfWar": "explored"}, **fields})
        self.save(name)

    def twin_fords(self) -> None:
        """Two ways over a river, with gold on the bank by each."""
        self.begin("twin-fords", 128, "rotate-2", 2)
        for at, radius, rise in [((8, 50), 16, 2.2), ((80, 122), 14, 2), ((46, 80), 10, 0.9)]:
            self.hill(at, radius, rise)
        self.plateau(5, 19, (8, 96), (22, 103), (28, 116), (8, 120))
        self.plateau(6, 5, (0, 84), (1, 108), (3, 125), (40, 128))
        self.do("cliff.ramp", at=(34, 95), to=(40, 89), width=8)
        self.path("river", [(0, 6), (18, 16), (30, 34), (42, 46), (55, 52), (64, 64)], width=7, depth=1.8, ground="")
        self.do("water.dig", points=[(62, 62), (64, 64)], radius=8, depth=2.2)
        self.path("road", [(29, 100), (38, 91), (40, 78), (33, 62), (33, 50)], width=3, ground="dirt")
        self.path("road", [(40, 89), (54, 92), (70, 96), (83, 93)], width=3, ground="dirt")
        self.do("water.dig", points=[(33, 43), (39, 38)], radius=6, depth=0.45)
        self.base((22, 106), 90)
        self.deposit("gold_mine", (56, 113), 200)
        self.deposit("gold_mine", (15, 66), 80)
        self.deposit("crystals", (19, 56), 30)
        self.deposit("gold_mine", (103, 119), 200)
        self.wood(CONIFERS, 3, (1, 84), (2, 108), (3, 125), (40, 127))
        self.wood(MIXED, 5, (3, 22), (5, 44))
        self.wood(MIXED, 4, (3, 58), (3, 72))
        self.wood(MIXED, 4.5, (49, 69), (54, 79), (64, 84))
        self.wood(MIXED, 5, (52, 126), (72, 122), (76, 111), (88, 124))
        self.wood(["birch", "poplar", "maple"], 2.5, (21, 36), (17, 29))
        for kind, at in [("crag", (45, 103)), ("boulder", (47, 106)), ("crag", (24, 78)), ("snag", (26, 46)), ("oak", (46, 58))]:
            self.place(kind, at, self.random.uniform(0, 360))
        self.scatter(["reeds", "tuft", "tuft"], [(16, 19), (27, 36), (42, 51), (54, 60), (58, 72)], 5, 5, 1.2)
        self.blooms((30, 72), (62, 102), (44, 64), (88, 108), (14, 88))
        rules = [
            {"ground": "meadow", "cover": 0.4, "patchSize": 13, "softness": 0.8},
            {"ground": "sand", "nearWater": 1.6, "maxHeight": 1, "softness": 0.6},
        ]
        self.finish("twin-fords", rules, (44, 88), sun={"bearing": 225, "elevation": 42})

    def high_pass(self) -> None:
        """A short way through a gorge, and a long one over rich high ground."""
        self.begin("high-pass", 112, "mirror-x", 2)
        self.plateau(5, 19, (6, 26), (20, 28), (10, 38))
        self.plateau(5, 13, (44, 92), (56, 88), (56, 102))
        self.plateau(6, 8, (0, 3), (24, 1), (44, 8), (56, 16), (56, 24))
        self.plateau(8, 6, (8, -1), (40, 0), (56, 7))
        self.plateau(6, 7, (50, 60), (56, 58), (56, 64))
        self.plateau(6, 6, (0, 96), (6, 110), (26, 113))
        self.do("cliff.ramp", at=(30, 39), to=(36, 45), width=8)
        self.do("cliff.ramp", at=(37, 86), to=(31, 80), width=7)
        self.do("water.dig", points=[(12, 92), (19, 98)], radius=5, depth=2)
        self.path("road", [(26, 32), (34, 43), (44, 44), (56, 41)], width=3, ground="dirt")
        self.path("road", [(35, 44), (31, 58), (27, 72), (34, 83), (45, 88), (56, 87)], width=3, ground="dirt")
        self.base((19, 27), 20)
        self.deposit("gold_mine", (10, 69), 70)
        self.deposit("gold_mine", (45, 98), 150)
        self.deposit("crystals", (56, 106), 0)
        self.deposit("crystals", (15, 79), 20)
        self.wood(["pine"], 4, (1, 7), (24, 5), (42, 11), (53, 22), floor="snow")
        self.wood(["pine"], 4, (50, 60), (55, 62), floor="snow")
        self.wood(["pine"], 3.5, (1, 96), (6, 109), (26, 111), floor="snow")
        self.wood(CONIFERS, 3, (42, 20), (44, 28))
        self.wood(CONIFERS, 3, (1, 60), (2, 86))
        self.wood(CONIFERS, 2.5, (41, 68), (50, 73))
        self.scatter(["crag", "boulder"], [(8, 1), (40, 2), (55, 8)], 4, 1.5, 4)
        for kind, at in [("wall_tower", (50, 35)), ("lantern", (52, 46)), ("snag", (24, 88)), ("boulder", (39, 58))]:
            self.place(kind, at)
        self.blooms((22, 64), (38, 74), (12, 46))
        rules = [
            {"ground": "forest", "cover": 0.3, "patchSize": 11, "softness": 0.8},
            {"ground": "snow", "minHeight": 1.5, "cover": 0.3, "patchSize": 9, "softness": 0.6},
            {"ground": "snow", "minHeight": 3.5, "softness": 0.5},
            {"ground": "rock", "nearWater": 1.2, "softness": 0.6},
        ]
        self.finish("high-pass", rules, (40, 40), sun={"bearing": 150, "elevation": 34, "colour": "#f4f4ff"})

    def crown_lake(self) -> None:
        """Four corners round a lake, with gold on the shore and between each pair of neighbours."""
        self.begin("crown-lake", 160, "mirror-both", 4)
        for at, radius, rise in [((58, 36), 10, 1.2), ((36, 58), 10, 1.2)]:
            self.hill(at, radius, rise)
        self.plateau(5, 19, (8, 8), (24, 12), (25, 25), (12, 24))
        self.plateau(6, 4, (0, 40), (1, 1), (40, 0))
        self.plateau(6, 6, (80, 26), (80, 33))
        self.plateau(6, 6, (26, 80), (33, 80))
        self.do("cliff.ramp", at=(36, 36), to=(42, 42), width=8)
        self.do("water.dig", points=[(80, 73), (75, 75), (73, 80), (80, 80)], radius=9, depth=2.4)
        self.path("road", [(30, 28), (40, 40), (50, 50)], width=3, ground="dirt")
        self.path("road", [(46, 80), (46, 62), (50, 50), (62, 46), (80, 46)], width=3, ground="dirt")
        self.base((23, 23), 90)
        self.deposit("gold_mine", (56, 12), 0)
        self.deposit("gold_mine", (12, 57), 90)
        self.deposit("crystals", (62, 62), 45)
        self.deposit("crystals", (80, 9), 0)
        self.deposit("gold_mine", (9, 80), 90)
        self.wood(AUTUMN, 3, (1, 40), (2, 2), (40, 1))
        self.wood(AUTUMN, 2.5, (48, 1), (72, 1))
        self.wood(AUTUMN, 2.5, (1, 48), (1, 70))
        self.wood(AUTUMN, 4, (79, 26), (79, 33))
        self.wood(AUTUMN, 4, (26, 79), (33, 79))
        self.wood(AUTUMN, 4, (57, 35), (64, 30))
        self.wood(AUTUMN, 4, (35, 57), (30, 64))
        for kind, at in [("maple", (74, 58)), ("poplar", (58, 73)), ("poplar", (56, 76)), ("well", (53, 53)), ("crag", (69, 59))]:
            self.place(kind, at, self.random.uniform(0, 360))
        self.scatter(["reeds", "reeds", "tuft"], [(79, 63), (68, 68), (63, 79)], 3, 8, 1.1)
        self.blooms((66, 52), (52, 66), (50, 26), (26, 50))
        rules = [
            {"ground": "meadow", "cover": 0.65, "patchSize": 16, "softness": 0.8},
            {"ground": "sand", "nearWater": 2.2, "maxHeight": 1, "softness": 0.6},
        ]
        self.finish("crown-lake", rules, (48, 50), sun={"bearing": 250, "elevation": 32, "colour": "#ffe6c0"})


if __name__ == "__main__":
    Skirmish().twin_fords()
    Skirmish().high_pass()
    Skirmish().crown_lake()
