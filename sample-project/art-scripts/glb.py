"""Writes a model as binary glTF 2.0. The palette stays outside, so that repainting it recolours every model."""

import json
import math
import struct
from pathlib import Path
from typing import Any

import numpy as np

from model import Corner, Model, pose_at

FRAMES_PER_SECOND = 30
COMPONENT_TYPES = {"u1": 5121, "<u2": 5123, "<f4": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963
Json = dict[str, Any]


class Buffer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, rows: Any, component: str = "<f4", target: int | None = None, bounds: bool = False) -> int:
        values = np.asarray(rows).astype(component).reshape(len(rows), -1)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes}
        self.views.append(view | ({"target": target} if target else {}))
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        self.accessors.append(
            {
                "bufferView": len(self.views) - 1,
                "componentType": COMPONENT_TYPES[component],
                "count": len(values),
                "type": ELEMENT_TYPES[values.shape[1]],
            }
            | ({"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()} if bounds else {})
        )
        return len(self.accessors) - 1


def quaternion(x: float, y: float, z: float) -> tuple[float, ...]:
    """The same turn as `shapes.rotation`."""
    (cx, sx), (cy, sy), (cz, sz) = ((math.cos(a / 2), math.sin(a / 2)) for a in map(math.radians, (x, y, z)))
    return (
        cy * cz * sx + sy * sz * cx,
        sy * cz * cx + cy * sz * sx,
        cy * sz * cx - sy * cz * sx,
        cy * cz * cx - sy * sz * sx,
    )


def primitive(buffer: Buffer, corners: list[Corner], material: int, skinned: bool) -> Json:
    index = {corner: i for i, corner in enumerate(dict.fromkeys(corners))}
    attributes = {
        "POSITION": buffer.add([c.position for c in index], target=VERTICES, bounds=True),
        "NORMAL": buffer.add([c.normal for c in index], target=VERTICES),
        "TEXCOORD_0": buffer.add([c.uv for c in index], target=VERTICES),
    }
    if skinned:
        attributes["JOINTS_0"] = buffer.add([(c.joint, 0, 0, 0) for c in index], "u1", VERTICES)
        attributes["WEIGHTS_0"] = buffer.add([(1, 0, 0, 0)] * len(index), target=VERTICES)
    indices = buffer.add([index[c] for c in corners], "<u2", INDICES)
    return {"attributes": attributes, "indices": indices, "material": material}


def offset(model: Model, name: str) -> np.ndarray:
    joint = model.joints[name]
    return np.subtract(joint.position, model.joints[joint.parent].position if joint.parent else 0.0)


def animation(buffer: Buffer, model: Model, clip: str) -> Json:
    length = max(model.clips[clip])
    times = np.linspace(0, length, round(length * FRAMES_PER_SECOND) + 1)
    poses = [pose_at(model.clips[clip], time) for time in times]
    clock = buffer.add(times, bounds=True)
    samplers, channels = [], []
    for node, name in enumerate(model.joints, start=1):
        tracks = {
            "rotation": [quaternion(*pose.get(name, (0, 0, 0))) for pose in poses],
            "translation": [offset(model, name) + pose.get(f"{name}.move", 0) for pose in poses],
        }
        if any(f"{name}.shrink" in pose for keys in model.clips.values() for pose in keys.values()):
            tracks["scale"] = [1 - np.array(pose.get(f"{name}.shrink", (0, 0, 0))) for pose in poses]
        for path, values in tracks.items():
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": clock, "output": buffer.add(values)})
    return {"name": clip, "samplers": samplers, "channels": channels}


def add_skeleton(document: Json, buffer: Buffer, model: Model) -> None:
    """Node 0 is the mesh, and the joints follow it with their root first."""
    for name in model.joints:
        children = [node for node, joint in enumerate(model.joints.values(), start=1) if joint.parent == name]
        node = {"name": name, "translation": offset(model, name).tolist()}
        document["nodes"].append(node | ({"children": children} if children else {}))
    unbind = [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *np.negative(j.position), 1] for j in model.joints.values()]
    document["skins"] = [{"joints": list(range(1, len(unbind) + 1)), "inverseBindMatrices": buffer.add(unbind)}]
    document["nodes"][0]["skin"] = 0
    document["scenes"][0]["nodes"].append(1)
    document["animations"] = [animation(buffer, model, clip) for clip in model.clips]


def material(name: str) -> Json:
    matte = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.85}
    return {"name": name, "pbrMetallicRoughness": matte} | (
        {"emissiveFactor": [1, 0.5, 0.12]} if name == "Glow" else {}
    )


def write_glb(path: Path, model: Model, palette_uri: str) -> None:
    buffer = Buffer()
    triangles = {path.stem: model.triangles()} | {name: part.model.triangles() for name, part in model.parts.items()}
    materials = list(dict.fromkeys(name for mesh in triangles.values() for name in mesh))
    meshes = [
        {
            "name": name,
            "primitives": [primitive(buffer, c, materials.index(m), bool(model.joints)) for m, c in mesh.items()],
        }
        for name, mesh in triangles.items()
    ]
    nodes = [{"name": path.stem, "mesh": 0}] + [
        {"name": name, "mesh": mesh, "translation": part.pivot, "rotation": quaternion(part.tilt, 0, 0)}
        for mesh, (name, part) in enumerate(model.parts.items(), start=1)
    ]
    document = {
        "asset": {"version": "2.0", "generator": "Sandtable sample art scripts"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(nodes)))}],
        "nodes": nodes,
        "meshes": meshes,
        "materials": [material(name) for name in materials],
        "textures": [{"source": 0}],
        "images": [{"uri": palette_uri}],
    }
    if model.joints:
        add_skeleton(document, buffer, model)
    document |= {
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
