"""Run by Blender: exports model.blend, in the folder that is the last argument, as model.glb.

Each message to Sandtable is a marked line of JSON. After {"picture": path}, Sandtable writes that
picture to the file "picture", if the project has it, and answers with an empty line.
"""

import json
import os
import sys

import bpy

FOLDER = sys.argv[-1]


def say(**message):
    print("\n@sandtable " + json.dumps(message), flush=True)


def fetch_pictures():
    delivered = os.path.join(FOLDER, "picture")
    for number, image in enumerate(bpy.data.images):
        if image.source != "FILE" or image.packed_file or not image.filepath or not image.users:
            continue
        written = image.filepath[2:] if image.filepath.startswith("//") else image.filepath
        say(picture=written)
        if not sys.stdin.readline():
            sys.exit(1)
        extension = "".join(filter(str.isalnum, os.path.splitext(written)[1]))[:8]
        copy = os.path.join(FOLDER, f"{number}.{extension}")
        if os.path.exists(delivered):
            os.replace(delivered, copy)
        image.filepath = copy


def export():
    bpy.ops.wm.open_mainfile(filepath=os.path.join(FOLDER, "model.blend"), load_ui=False, use_scripts=False)
    for data in (*bpy.data.objects, *bpy.data.collections, *bpy.data.meshes, *bpy.data.materials,
                 *bpy.data.images, *bpy.data.actions):
        if data.library and data.users and not data.library.packed_file:
            say(linked=data.library.filepath)
            return
    fetch_pictures()
    # Applying modifiers loses shape keys in some versions, so it is asked for only where it matters.
    modified = any(modifier.type != "ARMATURE" for thing in bpy.data.objects for modifier in thing.modifiers)
    wanted = {"export_format": "GLB", "export_apply": modified, "use_renderable": True, "use_active_scene": True}
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    options = {name: value for name, value in wanted.items() if name in known}
    bpy.ops.export_scene.gltf(filepath=os.path.join(FOLDER, "model.glb"), **options)
    say(done=True)


try:
    export()
except Exception as failure:
    lines = [line for line in str(failure).splitlines() if line.strip() and not line.startswith("Location:")]
    say(error=lines[-1] if lines else type(failure).__name__)
