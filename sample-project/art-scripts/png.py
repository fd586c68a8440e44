"""Writes 8-bit RGB and RGBA PNG files."""

import struct
import zlib
from pathlib import Path

import numpy as np


def write_png(path: Path, pixels: np.ndarray) -> None:
    """`pixels` is rows by columns by 3 or 4, from 0 to 255."""
    height, width, channels = pixels.shape
    values = np.clip(np.rint(pixels), 0, 255).astype(np.uint8)
    # Filter 2 stores each row as its difference from the one above.
    rows = (values - np.vstack([np.zeros_like(values[:1]), values[:-1]])).reshape(height, -1)
    filtered = np.hstack([np.full((height, 1), 2, np.uint8), rows])

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2 if channels == 3 else 6, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(filtered.tobytes(), 9))
        + chunk(b"IEND", b"")
    )
