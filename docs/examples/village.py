#!/usr/bin/env python3
"""Builds a village in the open editor, as one undo step, and takes its picture.

    python3 village.py PROJECT [X Z] [--out village.png]

It uses the sample game's types, and wants dry land for 46 m round X, Z: by default, the map's middle.
"""
import argparse
import json
import math
import os
import random
import socket
import sys
from pathlib import Path


class Editor:
    """The editor that has a project open."""

    def __init__(self, project):
        project = Path(project).resolve()
        notes = [json.loads(note.read_text("utf-8")) for note in project.glob(".sandtable/sockets/*.json")]
        for note in notes:
            folder = Path(note["socket"]).parent
            private = folder.exists() and (folder.lstat().st_uid, folder.lstat().st_mode & 0o777) == (os.getuid(), 0o700)
            connection = socket.socket(socket.AF_UNIX)
            if private and Path(note["project"]) == project and connection.connect_ex(note["socket"]) == 0:
                self.stream = connection.makefile("rw", encoding="utf-8")
                self.call("rpc.folder", path=str(Path.cwd()))
                return
            connection.close()
        sys.exit(f"No editor has {project} open.")

    def call(self, method, **params):
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=self.stream, flush=True)
        answer = json.loads(self.stream.readline() or sys.exit("The editor has closed."))
        if "error" in answer:
            sys.exit(answer["error"]["message"])
        return answer["result"]


class Village:
    """Gathers the calls that build it. Positions are metres east and south of its well."""

    def __init__(self, x, z):
        self.x, self.z = x, z
        self.calls = []
        self.random = random.Random(7)

    def add(self, method, **params):
        self.calls.append({"method": method, "params": params})
        return len(self.calls) - 1

    def at(self, *points):
        return [[round(self.x + x, 2), round(self.z + z, 2)] for x, z in points]

    def place(self, kind, x, z, facing=None, **more):
        [[x, z]] = self.at((x, z))
        facing = self.random.uniform(0, 360) if facing is None else facing
        return self.add("entity.place", type=kind, x=x, z=z, facing=round(facing), **more)

    def paint(self, ground, radius, *points, **more):
        self.add("terrain.paint", ground=ground, radius=radius, points=self.at(*points), **more)

    def scatter(self, types, radius, density, spacing, *points):
        self.add("entity.scatter", types=types, radius=radius, points=self.at(*points), seed=len(self.calls),
                 rules={"density": density, "spacing": spacing})

    def house(self, x, z, towards):
        """A house with its door towards a point of the road, and a path between them."""
        dx, dz = towards[0] - x, towards[1] - z
        self.paint("dirt", 0.9, (x, z), towards, strength=0.8)
        house = self.place(self.random.choice(["cottage", "house"]), x, z, math.degrees(math.atan2(dx, dz)), player=1)
        ax, az = dx / math.hypot(dx, dz), dz / math.hypot(dx, dz)
        self.place("flowers", x + 2.5 * ax + 1.4 * az, z + 2.5 * az - 1.4 * ax)
        self.place(self.random.choice(["logs", "crates", "bush"]), x - 3.2 * ax, z - 3.2 * az)
        return house

    def street(self, points, plots):
        """A road, with houses at each (corner, side): 1 is to the right on the way out."""
        self.add("spline.add", kind="road", points=self.at(*points), fields={"width": 2.8, "ground": "dirt"})
        houses = []
        for corner, side in plots:
            (x0, z0), (x, z), (x1, z1) = points[corner - 1:corner + 2]
            back = side * self.random.uniform(4.6, 5.2) / math.hypot(x1 - x0, z1 - z0)
            houses.append(self.house(x - (z1 - z0) * back, z + (x1 - x0) * back, (x, z)))
        return houses

    def field(self, west, north, columns, rows):
        """Wheat on tilled soil, fenced but for a gate in the north."""
        east, south = west + 2 * columns, north + 2 * rows
        for row in range(rows):
            self.paint("dirt", 1.9, (west + 1, north + 2 * row + 1), (east - 1, north + 2 * row + 1), hardness=0.8)
        spots = self.at(*[(west + 2 * i + 1, north + 2 * j + 1) for i in range(columns) for j in range(rows)])
        self.add("entity.placeMany", type="wheat", spots=[{"x": x, "z": z} for x, z in spots])
        corners = self.at((west + 3, north - 1), (east + 1, north - 1), (east + 1, south + 1), (west - 1, south + 1),
                          (west - 1, north - 1))
        for start, end in zip(corners, corners[1:]):
            self.add("entity.placeWall", type="fence", to=end, **{"from": start})

    def build(self):
        self.add("entity.erase", points=self.at((0, 0)), radius=30)
        self.add("terrain.flatten", points=self.at((0, 0)), radius=33, hardness=0.75)
        self.add("terrain.sculpt", points=self.at((-24, -25), (-12, -29)), radius=12, amount=2.5)
        self.add("terrain.sculpt", points=self.at((19, -19)), radius=10, amount=1.8)
        self.paint("meadow", 12, (-14, 14), (0, 18), (18, 12), (18, -16), strength=0.7, hardness=0.1)

        houses = self.street([(-5.5, 0.5), (-10, 1), (-15.5, 0), (-21, -1), (-27, 0), (-34, 2), (-46, 0)],
                             [(1, 1), (1, -1), (2, 1), (2, -1), (3, 1)])
        houses += self.street([(5.5, -0.5), (10, 0), (15.5, 1.5), (21, 2.5), (27, 2), (34, -1), (46, -2)],
                              [(1, 1), (1, -1), (2, -1), (3, -1)])
        houses += self.street([(0, -5.5), (0.5, -10.5), (2, -16), (2, -23), (-1, -32), (-2, -46)],
                              [(1, -1), (2, -1), (1, 1)])
        self.street([(0, 5.5), (-1, 13), (-1, 20), (2, 31), (1, 46)], [])
        self.street([(2, -16), (8, -15.5), (13, -15), (17, -16.5)], [])
        self.place("windmill", 19, -19, -25, player=1)

        self.paint("cobbles", 5.6, (0, 0), hardness=0.8)
        self.place("well", 0, 0, 20, scale=1.2)
        for x, z in [(-3.4, -3.4), (3.4, -3.4), (3.4, 3.4), (-3.4, 3.4)]:
            self.place("lantern", x, z)
        for x, z in [(1.9, 1.2), (-1.5, 2.1), (-12, 1), (4, 9.4), (14, -15)]:
            self.place("worker", x, z, player=1)

        self.field(4, 12, 7, 4)
        self.field(-17, 13, 6, 3)
        for x, z in [(21.5, 12.5), (23, 15.5), (16, 8), (23.5, -16)]:
            self.place("haystack", x, z)
        self.place("oak", -5.5, 7.5)
        for x, z in [(25, 6), (28.5, 5.3), (-24, 3.5), (-27.5, 4.7)]:
            self.place("poplar", x, z)

        for trees, edge in [(["pine", "pine", "birch", "oak"], [(-41, -14), (-29, -13), (-22, -20), (-11, -27), (-22, -33), (-37, -26)]),
                            (["oak", "maple", "birch"], [(9, -29), (22, -30), (31, -22), (31, -10)])]:
            self.paint("forest", 8, *edge, hardness=0.2)
            self.scatter(trees, 6.5, 9, 2.3, *edge)
            self.scatter(["fern", "bush", "rocks"], 8.5, 3, 1.2, *edge)
        self.add("water.dig", points=self.at((-26, 12), (-24.5, 16)), radius=3.6, depth=1.2)
        for x, z in [(-22, 11), (-21.2, 13), (-29.6, 14), (-28, 18), (-26.5, 19.6)]:
            self.place("reeds", x, z)
        self.scatter(["maple", "birch", "oak"], 3.5, 7, 2.5, (-35, 9), (-33, 21))
        self.scatter(["birch", "oak", "bush"], 3.5, 6, 2.5, (31, 9), (28, 19))
        self.scatter(["tuft", "tuft", "flowers"], 29, 2.5, 1.2, (0, 0))

        self.add("group.make", name="Houses", ids=[{"$result": f"{house}.id"} for house in houses])
        return self.calls


def main():
    parser = argparse.ArgumentParser(description="Builds a village in the open editor.")
    parser.add_argument("project")
    parser.add_argument("x", type=float, nargs="?")
    parser.add_argument("z", type=float, nargs="?")
    parser.add_argument("--out", default="village.png")
    options = parser.parse_args()

    editor = Editor(options.project)
    middle = editor.call("level.get")["size"] / 2
    x, z = (middle if given is None else given for given in (options.x, options.z))
    calls = Village(x, z).build()
    editor.call("edit.transaction", label="Build a village", calls=calls)
    editor.call("camera.set", x=x, z=z + 1, yaw=12, pitch=44, distance=64)
    picture = editor.call("view.screenshot", file=options.out)
    print(f"Built a village in {len(calls)} calls. Its picture is {picture['file']}.")


if __name__ == "__main__":
    main()
