"""What the level scripts share: it collects the editor's verbs, and sends them to `sandtable script`."""

import json
import math
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from random import Random
from typing import Any

PROJECT = Path(__file__).resolve().parents[1]
LAUNCHER = os.environ.get("SANDTABLE", PROJECT.parent / "sandtable")
NEUTRAL, BLUE, RED = 0, 1, 2
Spot = tuple[float, float]
CONIFERS, MIXED = ["pine"] * 7 + ["birch"], ["oak"] * 3 + ["pine", "pine", "birch", "maple"]

# A level's title, its briefing, and the view of its preview: x, z, yaw, pitch and distance.
BLURBS = {
    "meadow": ("Meadow", "Two villages, one bridge, and vanguards already in sight of each other.", (50, 41, 0, 34, 62)),
    "big-battle": ("Big Battle", "Two great armies charge. Nobody wins; it is there to be watched.", (104, 117, 0, 32, 100)),
    "twin-fords": ("Twin Fords", "Two ways over a river, with gold on the bank by each.", (64, 68, 0, 38, 92)),
    "high-pass": ("High Pass", "A short way through a gorge, and a long one over rich high ground.", (56, 60, 0, 38, 80)),
    "crown-lake": ("Crown Lake", "Four keeps round a lake, with gold on the shore and between neighbours.", (80, 84, 0, 38, 115)),
    "the-toll-road": (
        "The Toll Road",
        "Gorm the Red has seized the only bridge, and Millbrook is starving. Lead Captain Aldric's company to the village, "
        "and then burn the toll fort's barracks. The captain must live.",
        (72, 36, -15, 32, 48),
    ),
    "hold-the-ford": (
        "Hold the Ford",
        "The raiders are making for the ford in eight waves. Build towers along their road: each one who falls brings gold, "
        "and each who crosses costs one of fifteen lives. Their warlord must not cross at all.",
        (44, 50, 0, 34, 62),
    ),
}  # fmt: skip


def offset(origin: Spot, facing: float, left: float, ahead: float) -> Spot:
    sin, cos = math.sin(math.radians(facing)), math.cos(math.radians(facing))
    return origin[0] + left * cos + ahead * sin, origin[1] - left * sin + ahead * cos


class Script:
    """Collects verbs."""

    def __init__(self) -> None:
        self.calls: list[tuple[str, dict[str, Any]]] = []
        self.random = Random(7)

    def do(self, verb: str, **params: Any) -> None:
        self.calls.append((verb, params))

    def identity(self) -> str:
        return f"{self.random.getrandbits(63):016x}"

    def paint(self, ground: str, points: list[Spot], radius: float, strength: float = 1, hardness: float = 0.4) -> None:
        self.do("terrain.paint", ground=ground, points=points, radius=radius, strength=strength, hardness=hardness)

    def place(self, kind: str, at: Spot, facing: float = 0, player: int = NEUTRAL, scale: float = 1) -> None:
        x, z = (round(metres, 2) for metres in at)
        facing = round(facing) % 360
        self.do("entity.place", type=kind, x=x, z=z, facing=facing, player=player, scale=scale, id=self.identity())

    def path(self, kind: str, points: list[Spot], **fields: Any) -> None:
        self.do("spline.add", kind=kind, points=points, fields=fields, id=self.identity())

    def scatter(self, kinds: list[str], points: list[Spot], radius: float, density: float, spacing: float) -> None:
        rules = {"density": density, "spacing": spacing}
        self.do("entity.scatter", types=kinds, points=points, radius=radius, rules=rules, seed=len(self.calls))

    def building(self, kind: str, at: Spot, facing: float, player: int, room: float = 3) -> None:
        self.paint("dirt", [at, offset(at, facing, 0, room * 0.7)], room + 0.8, 0.8, 0.3)
        self.place(kind, at, facing, player)

    def deposit(self, kind: str, at: Spot, facing: float) -> None:
        self.do("terrain.flatten", points=[at], radius=6, hardness=0.7)
        self.paint("rock" if kind == "crystals" else "dirt", [at], 3.6, 0.75)
        self.place(kind, at, facing)

    def save(self, name: str) -> None:
        title, briefing, view = BLURBS[name]
        self.do("level.describe", title=title, briefing=briefing)
        self.do("level.save")
        # `level.new` refuses a name that has a file, so the level is made in an empty project with the sample's types and code.
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run([LAUNCHER, "new", scratch, "--empty"], check=True)
            for folder in ("data", "src"):
                shutil.copytree(PROJECT / folder, Path(scratch, folder), dirs_exist_ok=True)
            send(Path(scratch), self.calls)
            (PROJECT / "levels").mkdir(exist_ok=True)
            shutil.copyfile(Path(scratch, f"levels/{name}.level"), PROJECT / f"levels/{name}.level")
        (PROJECT / f"assets/previews/{name}.png").unlink(missing_ok=True)
        camera = dict(zip(("x", "z", "yaw", "pitch", "distance"), view, strict=True))
        send(PROJECT, [("level.open", {"name": name}), ("level.preview", {"view": camera}), ("level.save", {})])


def send(project: Path, calls: list[tuple[str, dict[str, Any]]]) -> None:
    requests = [{"jsonrpc": "2.0", "id": i, "method": verb, "params": p} for i, (verb, p) in enumerate(calls)]
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    answers = subprocess.run([LAUNCHER, "script", project], input=lines, stdout=subprocess.PIPE, text=True, check=True)
    for request, answer in zip(requests, map(json.loads, answers.stdout.splitlines()), strict=True):
        if "error" in answer:
            raise SystemExit(f"{request['method']} failed: {answer['error']['message']}")
