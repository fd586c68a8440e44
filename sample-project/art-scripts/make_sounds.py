#!/usr/bin/env python3
"""Makes ../assets/sounds and ../assets/music. Needs Python 3.10, numpy and soundfile 0.14."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from music import FANFARES, LOOPS
from sounds import SOUNDS
from synth import RATE, edges, unit

ASSETS = Path(__file__).resolve().parents[1] / "assets"
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def with_fixed_serial(ogg):
    """The encoder numbers each stream at random, which would make every run's files differ."""
    out, at = bytearray(), 0
    while at < len(ogg):
        segments = ogg[at + 26]
        page = bytearray(ogg[at : at + 27 + segments + sum(ogg[at + 27 : at + 27 + segments])])
        page[14:18] = page[22:26] = bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and nothing inverted.
        crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = crc.to_bytes(4, "big").translate(MIRRORED)
        out += page
        at += len(page)
    return out


def write(path, samples, squeeze):
    ogg = io.BytesIO()
    with soundfile.SoundFile(ogg, "w", RATE, samples.ndim, "VORBIS", format="OGG", compression_level=squeeze) as out:
        for at in range(0, len(samples), RATE):
            out.write(samples[at : at + RATE])
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(with_fixed_serial(ogg.getvalue()))


def trimmed(x):
    """Without its silent tail, and with room for the encoder to overshoot."""
    x = unit(x)
    end = np.nonzero(np.abs(x) > 0.002)[0].max()
    return 0.7 * unit(edges(x[:end], 0.0005, 0.02))


def seeded(name):
    return np.random.default_rng(zlib.crc32(name.encode()))


def main():
    for make, variants in SOUNDS.items():
        for variant in range(1, variants + 1):
            name = make.__name__ + (f"_{variant}" if variants > 1 else "")
            silence = round(0.004 * RATE)
            write(ASSETS / "sounds" / f"{name}.ogg", np.pad(trimmed(make(seeded(name))), silence), 0.65)
    for make in LOOPS + FANFARES:
        samples = make(seeded(make.__name__))
        name = make.__name__.removeprefix("music_")
        write(ASSETS / "music" / f"{name}.ogg", 0.7 * unit(samples) if make in LOOPS else trimmed(samples), 0.85)


if __name__ == "__main__":
    main()
