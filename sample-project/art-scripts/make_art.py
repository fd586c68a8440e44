#!/usr/bin/env python3
"""Makes everything in ../assets. Needs Python 3.10 and numpy."""

from pathlib import Path

import numpy as np

import buildings
import catapult
import ground
import palette
import portraits
import props
import rider
import screen
import stages
import units
import works
from glb import write_glb
from png import write_png

ASSETS = Path(__file__).resolve().parents[1] / "assets"
MODELS = {
    "units": [
        units.worker, units.swordsman, units.pikeman, units.archer, rider.rider, catapult.catapult, units.standard,
    ],
    "buildings": [
        buildings.keep, buildings.barracks, buildings.house, buildings.cottage, buildings.watchtower, buildings.windmill,
    ],
    "nature": [
        props.oak, props.maple, props.birch, props.pine, props.poplar, props.snag, props.stump,
        props.bush, props.shrub, props.fern, props.tuft, props.flowers, props.reeds,
        props.rocks, props.boulder, props.crag,
    ],
    "works": [works.bridge, works.wall, works.wall_tower, works.bastion, works.gold_mine, works.crystals, works.shot],
    "village": [
        props.well, props.fence, props.crates, props.haystack, props.wheat, props.logs, props.tent, props.banner,
        props.campfire, props.lantern, props.crate,
    ],
}  # fmt: skip
GROUNDS = [
    ground.grass,
    ground.meadow,
    ground.forest,
    ground.dirt,
    ground.sand,
    ground.snow,
    ground.rock,
    ground.cobbles,
]


def coarse(pixels: np.ndarray, step: int) -> np.ndarray:
    """Drops differences too fine to see, which halves the file."""
    return np.rint(pixels / step) * step


def main() -> None:
    write_png(ASSETS / "palette.png", palette.picture())
    for folder, makers in MODELS.items():
        for make in makers:
            write_glb(ASSETS / folder / f"{make.__name__}.glb", make(), "../palette.png")
    for make in MODELS["buildings"]:
        for stage in (stages.construction, stages.damaged, stages.rubble):
            write_glb(ASSETS / "buildings" / f"{make.__name__}_{stage.__name__}.glb", stage(make()), "../palette.png")
    for name, pixels in portraits.pictures().items():
        write_png(ASSETS / "portraits" / f"{name}.png", pixels)
    for name, pixels in screen.pictures().items():
        write_png(ASSETS / "screen" / f"{name}.png", pixels)
    for make in GROUNDS:
        colour, height = make(np.random.default_rng(list(make.__name__.encode())))
        write_png(ASSETS / "ground" / f"{make.__name__}_albedo.png", coarse(colour, 2))
        write_png(ASSETS / "ground" / f"{make.__name__}_normal.png", coarse(ground.normal_map(height), 4))
        write_png(ASSETS / "ground" / f"{make.__name__}_height.png", coarse(ground.height_map(height), 5))


if __name__ == "__main__":
    main()
