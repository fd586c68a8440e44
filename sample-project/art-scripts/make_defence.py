#!/usr/bin/env python3
"""Makes ../levels/hold-the-ford.level, the tower defence: its land, its settings, its text and its triggers."""

from typing import Any

from level_script import BLUE, BLURBS, CONIFERS, MIXED, RED, offset
from make_skirmish import AUTUMN, Skirmish

NAME = "hold-the-ford"
ROAD = [(9, 15), (20, 16), (38, 15), (55, 16), (61, 18), (63, 22), (61, 26), (55, 28), (40, 28), (26, 28), (20, 30),
        (18, 34), (20, 38), (26, 40), (38, 40), (44, 42), (47, 47), (47, 55), (47, 62)]  # fmt: skip
RIVER = [(0, 50), (14, 52), (30, 54), (47, 54), (62, 51), (72, 45), (80, 44)]
LIVES = 15
# A raider's type, how many, the health and bounty of each, and the seconds between two.
WAVES = [
    ("pikeman", 8, 70, 6, 1.2),
    ("swordsman", 10, 130, 8, 1.2),
    ("rider", 10, 120, 10, 1),
    ("pikeman", 24, 110, 6, 0.5),
    ("catapult", 6, 700, 30, 3),
    ("rider", 16, 220, 12, 0.8),
    ("swordsman", 26, 270, 8, 0.6),
    ("captain", 1, 2400, 0, 1),
]
# Its name, the English and the German.
PHRASES = [
    ("Welcome", "Raiders are on the north road! Have the workers build towers beside it.",
     "Räuber auf der Nordstraße! Lasst die Arbeiter Türme am Wegrand bauen."),
    ("Goal", "Hold the ford through every wave", "Haltet die Furt gegen alle Wellen"),
    ("Flawless", "Let no raider across", "Lasst keinen Räuber hinüber"),
    ("Lives", "Lives: {1} of {2}", "Leben: {1} von {2}"),
    ("Countdown", "Next wave in {1}", "Nächste Welle in {1}"),
    ("Wave", "Wave {1} of {2}", "Welle {1} von {2}"),
    ("Riders", "Riders next! They are fast, so spread the towers along the road.",
     "Jetzt kommen Reiter! Sie sind schnell, also verteilt die Türme entlang der Straße."),
    ("Bastions", "The masons are ready. A bastion's boulders will break up a crowd.",
     "Die Steinmetze sind bereit. Die Felsbrocken einer Bastion zersprengen jeden Haufen."),
    ("Warlord", "Enough! I will cross that ford myself.", "Genug! Diese Furt durchquere ich selbst."),
    ("Won", "The raiders are broken, and the village stands. Lives left: {1}.",
     "Die Räuber sind geschlagen, und das Dorf steht. Übrige Leben: {1}."),
    ("Lost", "The raiders took the village in wave {1}. Build early, and where the road bends.",
     "Die Räuber haben das Dorf in Welle {1} erobert. Baut früh, und zwar an den Kehren."),
]  # fmt: skip
GERMAN_BLURB = (
    "Haltet die Furt",
    "Die Räuber ziehen in acht Wellen zur Furt. Baut Türme an ihrem Weg: Jeder, der fällt, bringt Gold, "
    "und jeder, der hinüberkommt, kostet eines von fünfzehn Leben. Ihr Anführer darf die Furt nicht durchqueren.",
)
Block = dict[str, Any]


def word(do: str, then: list[Block] | None = None, otherwise: list[Block] | None = None, **blanks: Any) -> Block:
    """A statement or a value. A blank whose name Python reserves takes an underscore after it."""
    block: Block = {"do": do, "with": {name.rstrip("_"): value for name, value in blanks.items()}}
    return block | ({"then": then} if then else {}) | ({"else": otherwise} if otherwise else {})


def var(name: str) -> Block:
    return {"variable": name}


def text(name: str, *values: Any) -> Block:
    phrase = {"phrase": name}
    return word("text.fill", text=phrase, **dict(zip(("first", "second"), values, strict=False))) if values else phrase


def say(who: str, phrase: str) -> Block:
    return word("dialogue.say", character=f"portrait_{who}", voice=f"voice_{who}", text=text(phrase), seconds=6)


def gold(amount: int) -> list[dict[str, Any]]:
    return [{"resource": "gold", "amount": amount}]


STANDING = word("number.compare", a=var("Lives"), is_="more-than", b=0)


class Defence(Skirmish):
    def shape_land(self) -> None:
        self.plateau(5, 7, (0, 2), (20, 2), (44, 1), (66, 3), (80, 6))
        self.plateau(5, 7, (80, 10), (77, 22), (79, 33))
        self.plateau(5, 6, (0, 28), (4, 34), (1, 41))
        self.plateau(6, 4, (0, 0), (30, 0), (56, 0), (80, 1), (80, 20))
        self.hill((10, 70), 14, 1.6)
        self.hill((74, 70), 12, 1.4)
        self.path("river", RIVER, width=6, depth=1.8, ground="")
        self.path("road", ROAD[:-2] + [(47, 49.5)], width=3.4, ground="dirt")
        self.path("road", [(47, 58.5), (47, 63), (43, 67)], width=3.4, ground="dirt")
        self.do("water.dig", points=[(47, 52.5), (47, 55.5)], radius=4.6, depth=0.4)
        self.do("terrain.access", points=ROAD, radius=2.2, building="closed")

    def settle(self) -> None:
        self.paint("dirt", [(7, 14), (10, 17)], 5, 0.8, 0.3)
        for kind, at, facing in [
            ("tent", (4, 19.5), 120), ("tent", (10, 21), 170), ("tent", (5, 11.5), 60), ("banner", (15, 12.4), 0),
            ("banner", (15, 19.4), 0), ("crates", (12, 11.3), 20), ("campfire", (3.5, 15.5), 0),
        ]:  # fmt: skip
            self.place(kind, at, facing, RED if kind in ("tent", "banner") else 0)
        self.building("keep", (34, 66), 20, BLUE, 5.5)
        self.building("cottage", (54, 64), -30, BLUE)
        self.building("house", (56, 71), -60, BLUE)
        self.building("cottage", (24, 63), 30, BLUE)
        self.building("windmill", (65, 62), -15, BLUE)
        self.paint("cobbles", [(44, 68), (48, 70)], 4, hardness=0.6)
        self.place("well", (46, 71), 15)
        for at in [(43.4, 48.5), (50.6, 48.5), (43.6, 60.5), (50.4, 60.5)]:
            self.place("lantern" if at[1] > 55 else "banner", at, 0, BLUE if at[1] < 55 else 0)
        for at in [(63, 68), (65, 68), (67, 68), (63, 70), (65, 70), (67, 70)]:
            self.paint("dirt", [at], 2.1, hardness=0.6)
            self.place("wheat", at)
        self.place("haystack", (70, 66))
        self.place("start-location", (40, 34), 0, BLUE)
        self.place("start-location", ROAD[0], 90, RED)
        for worker in range(3):
            self.place("worker", offset((40, 34), 90 * worker - 90, 0, 2.2), 0, BLUE)

    def grow(self) -> None:
        self.wood(CONIFERS, 3.5, (1, 3), (40, 2), (78, 4), (78, 32))
        self.wood(CONIFERS, 1.6, (1, 6.5), (40, 6), (73, 8), (73.5, 30))
        self.wood(CONIFERS, 3, (1, 28), (3, 35), (1, 42))
        self.wood(MIXED, 5, (3, 60), (6, 75), (26, 77))
        self.wood(AUTUMN, 4, (77, 54), (76, 76), (62, 78))
        self.wood(AUTUMN, 2.5, (62, 40), (68, 37))
        for kind, at in [("crag", (10, 45)), ("boulder", (13, 46)), ("maple", (26, 47)), ("birch", (56, 45)), ("snag", (69, 13))]:
            self.place(kind, at, self.random.uniform(0, 360))
        for bank in [[(2, 47), (20, 49.5), (38, 50.5)], [(56, 57), (66, 53), (74, 48)]]:
            self.scatter(["reeds", "tuft", "tuft"], bank, 2, 12, 1.2)
        self.blooms((14, 25), (30, 21), (48, 21), (24, 34), (66, 30), (54, 36), (32, 46), (18, 59), (40, 75))

    def set_rules(self) -> None:
        stock = {"amounts": gold(200) + [{"resource": "crystal", "amount": 0}]}
        self.do("player.set", player=BLUE, fields={"name": "Village", "game": {"stock": stock}})
        self.do("player.set", player=RED, fields={"name": "Raiders", "control": "nobody"})
        match = {"fogOfWar": "none", "game": {"victoryRule": {"rule": "none"}}}
        self.do("level.set", fields={"match": match, "about": {"listing": "mission", "order": 2}})
        overrides: dict[str, dict[str, Any]] = {kind: {"weapon": ""} for kind, *_ in WAVES}
        overrides["captain"] |= {"title": "Warlord", "description": "He must not cross.", "speed": 2, "look": {"scale": 1.7}}
        overrides |= {
            "worker": {"weapon": "", "speed": 5, "description": "Builds towers.", "game": {"builds": {"buildings": ["watchtower", "bastion"]}}},
            "watchtower": {"game": {"cost": {"price": gold(50), "seconds": 5, "needs": []}}},
            "tower_bow": {"range": 8, "damage": 20},
            "boulder_sling": {"range": 10, "damage": 45, "splash": 2.4, "windUp": 0.2, "friendlyFire": False},
            "keep": {"weapon": "", "description": "Researches longbows.", "game": {"produces": {"units": [], "upgrades": ["longbows"]}}},
            "longbows": {"game": {"cost": {"price": gold(150), "seconds": 10, "needs": []}}},
            "house": {"game": {"produces": {"units": [], "upgrades": []}}},
            "windmill": {"game": {"produces": {"units": [], "upgrades": []}}},
        }  # fmt: skip
        for kind, fields in overrides.items():
            self.do("level.override", type=kind, fields=fields)
        self.do("level.allow", types=["bastion", "call_militia"], allowed=False)

    def write(self) -> None:
        self.do("level.describe", title=BLURBS[NAME][0], briefing=BLURBS[NAME][1])
        for name, german in zip(("Title", "Briefing"), GERMAN_BLURB, strict=True):
            self.do("text.set", phrase=name, language="de", text=german)
        for name, english, german in PHRASES:
            self.do("text.add", name=name, text=english, id=self.identity())
            self.do("text.set", phrase=name, language="de", text=german)

    def trigger(self, name: str, folder: str, comment: str, **parts: Any) -> None:
        self.do("trigger.create", name=name, folder=folder, comment=comment, id=self.identity(), **parts)

    def script(self) -> None:
        self.do("region.create", shape="point", name="Camp", points=ROAD[:1], id=self.identity())
        self.do("region.create", shape="route", name="North road", points=ROAD[1:], id=self.identity())
        self.do("region.create", shape="rectangle", name="Village", points=[(42, 59), (52, 65)], id=self.identity())
        for name, initial, comment in [
            ("Lives", LIVES, "Each raider who reaches the village takes one."),
            ("Wave", 0, "The one that is on the road, or was last."),
            ("Bounty", 0, "The gold for each raider of this wave."),
        ]:
            self.do("variable.create", name=name, type="number", fields={"initial": initial, "comment": comment})
        self.script_waves()
        self.script_raiders()

    def script_waves(self) -> None:
        self.trigger(
            "Show the lives", "Raiders", "Called whenever they change.", function=True,
            actions=[word("counter.show", name="lives", text=text("Lives"), first=var("Lives"), second=LIVES)],
        )  # fmt: skip
        cleared = word("group.dead", group=word("group.player", player=RED))
        raider = word("group.spawned")
        self.trigger(
            "Send a wave", "Waves", "Counts down, sends the raiders one by one, and returns when none is left, unless the village has fallen.", function=True,
            parameters=[{"name": "type", "type": "type"}, *({"name": name, "type": "number"} for name in ("count", "health", "bounty", "gap")),
                        {"name": "countdown", "type": "number", "initial": 12}],
            actions=[
                word("counter.countdown", text=text("Countdown"), seconds=var("countdown")),
                word("wait", seconds=var("countdown")),
                word("add", value=1, variable=var("Wave")),
                word("set", variable=var("Bounty"), value=var("bounty")),
                word("message.show", text=text("Wave", var("Wave"), len(WAVES))),
                word("minimap.ping", at={"marker": "Camp"}, colour="red"),
                word("repeat", times=var("count"), then=[
                    word("unit.spawn", type=var("type"), player=RED, at={"marker": "Camp"}, facing=90),
                    word("unit.set-stat", stat="health", units=raider, value=var("health")),
                    word("unit.set-health", units=raider, percent=100),
                    word("order.route", units=raider, how="move", route="North road"),
                    word("wait", seconds=var("gap")),
                ]),
                word("wait.until", condition=word("and", a=cleared, b=STANDING)),
                word("objective.progress", done=var("Wave"), total=len(WAVES)),
            ],
        )  # fmt: skip
        before = {
            2: [say("scout", "Riders")],
            3: [word("type.allow", type="bastion", player=BLUE), say("villager", "Bastions")],
            7: [say("warlord", "Warlord")],
        }
        actions = [
            word("call", function="Show the lives"),
            word("objective.add", text=text("Goal")),
            word("objective.progress", done=0, total=len(WAVES)),
            word("objective.add", name="flawless", need="optional", text=text("Flawless")),
            say("elder", "Welcome"),
        ]
        for number, wave in enumerate(WAVES):
            arguments = dict(zip(("type", "count", "health", "bounty", "gap"), wave, strict=True))
            actions += [*before.get(number, []), word("call", function="Send a wave", **arguments, **({} if number else {"countdown": 30}))]
        actions += [
            word("objective.complete"),
            word("if", condition=word("number.compare", a=var("Lives"), b=LIVES), then=[word("objective.complete", name="flawless")]),
            word("player.win", message=text("Won", var("Lives"))),
        ]  # fmt: skip
        self.trigger("The raid", "Waves", "The whole mission, from top to bottom.", events=[word("match.starts")], actions=actions)

    def script_raiders(self) -> None:
        unit = word("event.unit")
        self.trigger(
            "A raider falls", "Raiders", "", events=[word("unit.dies", player=RED)],
            actions=[word("resource.give", amount=var("Bounty"), player=BLUE)],
        )  # fmt: skip
        self.trigger(
            "A raider crosses", "Raiders", "The warlord takes every life.",
            events=[word("region.entered", player=RED, region="Village")],
            conditions=[STANDING],
            actions=[
                word("if", condition=word("unit.is-type", unit=unit, type="captain"),
                     then=[word("set", variable=var("Lives"), value=0)], otherwise=[word("add", value=-1, variable=var("Lives"))]),
                word("unit.remove", units=unit),
                word("call", function="Show the lives"),
                word("minimap.ping", at={"marker": "Village"}, colour="red", seconds=2),
                word("objective.fail", name="flawless"),
                word("if", condition=word("number.compare", a=var("Lives"), b=0), then=[
                    word("objective.fail"),
                    word("player.lose", message=text("Lost", var("Wave"))),
                ]),
            ],
        )  # fmt: skip

    def compose(self) -> None:
        self.do("level.new", name=NAME, size=80, ground="grass")
        self.shape_land()
        self.settle()
        self.grow()
        self.set_rules()
        self.write()
        self.script()
        rules = [
            {"ground": "meadow", "cover": 0.4, "patchSize": 13, "softness": 0.8},
            {"ground": "sand", "nearWater": 1.4, "maxHeight": 1, "softness": 0.6},
            {"ground": "rock", "minSlope": 42},
        ]
        self.do("rule.set", rules=rules)
        camera = {"x": 40, "z": 33, "yaw": 0, "pitch": 50, "distance": 70}
        self.do("level.set", fields={"camera": camera, "sun": {"bearing": 235, "elevation": 34}})
        self.save(NAME)


if __name__ == "__main__":
    Defence().compose()
