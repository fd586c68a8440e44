#!/usr/bin/env python3
"""Makes ../levels/the-toll-road.level, the story mission, by sending the editor's verbs. It replaces any edits by hand."""

from typing import Any

from level_script import BLUE, CONIFERS, MIXED, NEUTRAL, RED
from make_meadow import Meadow

# A cliff level, a brush radius and its stroke. Later ones cover earlier ones.
TERRACES = [
    (5, 13, [(0, 24), (20, 26), (40, 24)]), (5, 6, [(40, 33), (50, 33)]), (6, 10, [(0, 12), (24, 12), (46, 10)]),
    (8, 6, [(0, 3), (22, 1), (48, 3)]), (5, 6, [(44, 60), (50, 59)]), (5, 7, [(46, 68), (46, 82), (50, 96)]),
    (5, 13, [(80, 22), (96, 22)]), (5, 10, [(76, 8), (96, 8)]), (7, 6, [(72, 1), (96, 3)]),
]  # fmt: skip
RIVER = [(59, 0), (60, 12), (60, 26), (62, 36), (62, 46), (63, 56), (67, 68), (66, 82), (68, 96)]
ROADS = [
    [(12, 96), (15, 87), (21, 79), (22, 70), (21, 62), (24, 54), (32, 49), (42, 46.5), (50, 46), (56.5, 46)],
    [(67.5, 46), (74, 46), (79.5, 43), (80.5, 37), (80.5, 29)],
]
# A stroke, its radius, and the trees to pick from.
WOODS = [
    ([(2, 4), (50, 5)], 5, CONIFERS), ([(2, 16), (50, 16)], 5, CONIFERS), ([(4, 30), (30, 31), (50, 33)], 4.5, CONIFERS),
    ([(44, 62), (50, 60), (46, 76), (50, 94)], 4.5, MIXED), ([(2, 44), (2, 70), (3, 92)], 3.5, MIXED),
    ([(32, 92), (35, 80)], 4, MIXED), ([(70, 4), (94, 6)], 4, CONIFERS), ([(94, 46), (90, 62), (78, 70)], 5.5, MIXED),
    ([(78, 88), (92, 82)], 7, CONIFERS), ([(57, 66), (58, 88)], 3, MIXED),
]  # fmt: skip
# Seconds, x, z, yaw, pitch and distance.
OPENING = [(0, 81, 25, -20, 26, 27), (4, 79, 31, 10, 30, 30), (8, 52, 46, 25, 38, 36), (11, 23, 57, 10, 34, 28),
           (15, 20, 79, 0, 48, 36)]  # fmt: skip


def word(of: str, **blanks: Any) -> dict[str, Any]:
    return {"do": of, "with": blanks}


def say(who: str, text: str, seconds: float = 4) -> dict[str, Any]:
    return word("dialogue.say", character=f"portrait_{who}", voice=f"voice_{who}", text=text, seconds=seconds)


class TollRoad(Meadow):
    def shape_land(self) -> None:
        for centre, radius, rise in [((10, 74), 12, 1.4), ((84, 76), 16, 2.5), ((32, 86), 10, 1)]:
            self.do("terrain.sculpt", points=[centre], radius=radius, amount=rise)
        for level, radius, points in TERRACES:
            self.do("cliff.level", points=points, radius=radius, level=level)
        self.do("cliff.ramp", at=(80.5, 32), to=(80.5, 38), width=5)
        self.path("river", RIVER, width=5, depth=1.5, ground="")
        self.do("water.dig", points=[(67, 68), (69, 64)], radius=5, depth=2)
        for road in ROADS:
            self.path("road", road, width=3, ground="dirt")
        self.do("entity.placeBridge", type="bridge", at=(62, 46))
        rules = [
            {"ground": "meadow", "cover": 0.4, "patchSize": 13, "softness": 0.8},
            {"ground": "forest", "minHeight": 3.5, "cover": 0.6, "patchSize": 9, "softness": 0.7},
            {"ground": "sand", "nearWater": 1.2, "maxHeight": 1, "softness": 0.6},
            {"ground": "rock", "minSlope": 42},
        ]
        self.do("rule.set", rules=rules)

    def camp(self) -> None:
        self.paint("dirt", [(23, 85), (26, 83)], 3.6, 0.7, 0.2)
        self.place("tent", (27, 82), -60, BLUE)
        self.place("campfire", (23.5, 85))
        self.place("banner", (24.5, 78), 0, BLUE)
        self.place("start-location", (18, 84), 0, BLUE)
        self.place("captain", (20, 79), 150, BLUE)
        self.ranks(["swordsman", "swordsman"], (18.3, 82), 150, 3, BLUE)

    def village(self) -> None:
        self.square([(21.5, 59), (23, 55.5)])
        for kind, at, facing in [
            ("house", (14, 53), 70), ("cottage", (19.5, 46.5), 20), ("cottage", (30.5, 58), -70), ("windmill", (11.5, 63), 60),
        ]:  # fmt: skip
            self.building(kind, at, facing, NEUTRAL)
        self.field((31, 68), -8, 4, 2)
        for kind, at in [("well", (25.5, 61)), ("haystack", (36, 63)), ("crates", (25, 47)), ("lantern", (18.5, 65))]:
            self.place(kind, at, 25)
        self.ranks(["archer"], (19, 56), 40, 4, NEUTRAL, 1.4)
        self.place("worker", (24.5, 57.5), -20, NEUTRAL)

    def fort(self) -> None:
        self.square([(80.5, 25), (80.5, 28.5)])
        self.building("barracks", (80.5, 18.5), 0, RED, 4.2)
        self.building("watchtower", (88, 27), -20, RED, 2)
        self.path("wall", [(70, 28), (75.5, 32)], prop="wall")
        self.path("wall", [(85.5, 32.5), (95, 32.5)], prop="wall")
        for kind, at, facing in [
            ("wall_tower", (76, 32.3), 0), ("wall_tower", (85, 32.5), 0), ("tent", (73, 22), 50), ("tent", (89, 19), -50),
            ("campfire", (76, 26), 0), ("crates", (85.5, 22.5), 30), ("banner", (68, 42.5), 0), ("banner", (77, 39), 0),
        ]:  # fmt: skip
            self.place(kind, at, facing, RED)
        self.place("start-location", (84, 25), 0, RED)
        self.ranks(["pikeman"], (80.5, 28), 0, 3, RED)
        self.place("rider", (80.5, 24.5), 0, RED)

    def grow(self) -> None:
        for kind, spot, scale in [
            ("crag", (39, 41), 0.9), ("boulder", (46, 51.5), 1), ("snag", (52.5, 41.5), 1), ("logs", (44, 42.5), 1),
            ("crates", (48, 49.3), 0.9), ("rocks", (37, 52), 1), ("maple", (27, 74), 1), ("oak", (11, 80), 1.2),
            ("poplar", (12, 45), 1.1), ("poplar", (9.5, 47), 0.9), ("birch", (73, 54), 1), ("maple", (86, 44), 1),
            ("lantern", (56, 43), 1),
        ]:  # fmt: skip
            self.place(kind, spot, self.random.uniform(0, 360), scale=scale)
        for points, radius, kinds in WOODS:
            self.paint("forest", points, radius + 2, 0.8, 0.4)
            self.scatter(kinds, points, radius, 7, 2.6)
            self.scatter(["fern", "fern", "shrub", "bush"], points, radius + 2, 1, 1.5)
        self.scatter(["tuft", "tuft", "shrub"], RIVER[5:], 7, 3, 1.2)
        for spot in [(15, 72), (27, 77), (34, 55), (72, 51), (28, 44), (10, 88)]:
            self.scatter(["flowers", "flowers", "tuft"], [spot], 2.4, 28, 0.8)
        self.scatter(["tuft"], [(18, 80), (26, 56), (76, 54)], 14, 4, 0.8)

    def placed(self, kind: str) -> dict[str, str]:
        return {"entity": next(p["id"] for verb, p in self.calls if verb == "entity.place" and p["type"] == kind)}

    def trigger(self, folder: str, name: str, event: Any, *actions: Any, conditions: Any = ()) -> None:
        fields = {"events": [event], "conditions": conditions, "actions": actions}
        self.do("trigger.create", name=name, folder=folder, once=True, **fields)

    def tell_the_story(self) -> None:
        for name, corners in [("Millbrook", [(12, 49), (29, 64)]), ("Gorge", [(43, 38), (50, 55)])]:
            self.do("region.create", name=name, shape="rectangle", points=corners)
        self.do("region.create", name="Fort", shape="circle", points=[(80.5, 25)], radius=11)
        keys = [dict(zip(["seconds", "x", "z", "yaw", "pitch", "distance"], key, strict=True)) for key in OPENING]
        self.do("cameraPath.create", name="Opening", keys=keys)
        self.do("variable.create", name="Ambushers", type="group")
        ambushers, spawned = {"variable": "Ambushers"}, word("group.spawned")
        self.trigger(
            "Story", "Opening", word("match.starts"),
            word("fog.revealAround", radius=50, at=(54, 42), seconds=15),
            word("cutScene.play", path="Opening"),
            say("warlord", "Nobody crosses my bridge without paying. Nobody!", 5),
            say("scout", "Gorm has held the road since spring. Millbrook is starving.", 6),
            say("captain", "Then we go to Millbrook first. Fall in!"),
            word("cutScene.wait"),
            word("objective.add", name="village", text="Reach Millbrook"),
            word("objective.add", name="captain", text="Keep Captain Aldric alive"),
            word("minimap.ping", at="Millbrook"),
        )  # fmt: skip
        self.trigger(
            "Story", "Reach Millbrook", word("region.entered", player=BLUE, region="Millbrook"),
            word("objective.complete", name="village"),
            word("unit.give", units=word("group.of", type="archer", player=NEUTRAL), player=BLUE),
            say("elder", "Take our hunters, Captain, and burn that barracks. But mind the gorge.", 5),
            word("objective.add", name="fort", text="Destroy the toll fort's barracks"),
            word("minimap.ping", at="Fort", colour="red"),
        )  # fmt: skip
        self.trigger(
            "Story", "Ambush", word("region.entered", player=BLUE, region="Gorge"),
            word("unit.spawn", count=3, type="pikeman", player=RED, at=(56, 42)),
            word("set", variable=ambushers, value=spawned),
            word("unit.spawn", count=2, type="pikeman", player=RED, at=(34, 42)),
            word("add", variable=ambushers, value=spawned),
            word("order.attack-move", units=ambushers, to="Gorge"),
            word("sound.play", sound="horn_call"),
            say("scout", "Pikes ahead, and behind! It's a trap!", 3),
            word("objective.add", need="optional", name="ambush", text="Beat off the ambush"),
            word("wait.until", condition=word("group.dead", group=ambushers)),
            word("objective.complete", name="ambush"),
            say("villager", "You'll not face him alone. Millbrook marches with you!"),
            word("unit.spawn", count=4, type="swordsman", player=BLUE, at="Millbrook"),
            word("order.attack-move", units=spawned, to="Gorge"),
        )  # fmt: skip
        self.trigger(
            "Story", "At the gate", word("region.entered", player=BLUE, region="Fort"),
            say("warlord", "So you'll pay in blood. To arms!", 3),
            word("order.attack-move", units=word("group.in", player=RED, region="Fort"), to=word("event.unit")),
        )  # fmt: skip
        self.trigger(
            "Endings", "Victory", word("unit.dies", unit=self.placed("barracks")),
            word("objective.complete", name="fort"),
            word("objective.complete", name="captain"),
            say("warlord", "Keep your bridge. I'll bring my whole host over the ford!"),
            word("level.next", level="hold-the-ford", message="The road is open."),
            conditions=[word("unit.alive", unit=self.placed("captain"))],
        )  # fmt: skip
        self.trigger(
            "Endings", "Defeat", word("unit.dies", unit=self.placed("captain")),
            word("objective.fail", name="captain"),
            word("player.lose", message="Captain Aldric has fallen."),
            conditions=[word("unit.alive", unit=self.placed("barracks"))],
        )  # fmt: skip
        self.do("text.collect")

    def compose(self) -> None:
        self.do("level.new", name="the-toll-road", size=96, ground="grass")
        self.shape_land()
        self.camp()
        self.village()
        self.fort()
        self.grow()
        camera = {"x": 20, "z": 79, "yaw": 0, "pitch": 48, "distance": 36}
        self.do("level.set", fields={"camera": camera, "sun": {"bearing": 232, "elevation": 32}})
        self.do("level.set", fields={"match": {"fogOfWar": "explored", "game": {"victoryRule": {"rule": "none"}}}})
        self.do("level.set", fields={"about": {"listing": "mission", "order": 1}})
        self.do("player.set", player=RED, fields={"name": "Raiders", "control": "nobody"})
        self.tell_the_story()
        self.save("the-toll-road")


if __name__ == "__main__":
    TollRoad().compose()
