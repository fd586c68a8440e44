"""Makes the test models: blender --background --factory-startup --python tower.py -- FOLDER

A tower 1 m wide, 2 m deep and 4 m tall stands on the ground. In the clip Bow its one bone turns a
quarter forwards in one second; the shape key Grow doubles its height.
"""

import math
import os
import sys

import bpy

folder = sys.argv[-1]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 2))
tower = bpy.context.object
tower.name = "Tower"
tower.scale = (1, 2, 4)
bpy.ops.object.transform_apply()
tower.shape_key_add(name="Basis")
for point in tower.shape_key_add(name="Grow").data:
    point.co.z *= 2

image = bpy.data.images.new("wall", 8, 8)
image.pixels = [1, 0, 0, 1] * 64
image.filepath_raw = os.path.join(folder, "old wall é.png")
image.save()
image.source = "FILE"
stone = bpy.data.materials.new("Stone")
stone.use_nodes = True
picture = stone.node_tree.nodes.new("ShaderNodeTexImage")
picture.image = image
stone.node_tree.links.new(picture.outputs["Color"], stone.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
tower.data.materials.append(stone)

bpy.ops.object.armature_add()
rig = bpy.context.object
tower.parent = rig
tower.modifiers.new("Skin", "ARMATURE").object = rig
tower.vertex_groups.new(name="Bone").add(range(8), 1, "REPLACE")
bone = rig.pose.bones["Bone"]
bone.rotation_mode = "XYZ"
for frame, angle in ((24, math.pi / 2), (0, 0)):
    bone.rotation_euler.x = angle
    bone.keyframe_insert("rotation_euler", frame=frame)
rig.animation_data.action.name = "Bow"
bpy.context.scene.frame_set(0)

bpy.ops.export_scene.fbx(filepath=os.path.join(folder, "packed.fbx"), path_mode="COPY", embed_textures=True,
                         axis_up="Z", axis_forward="Y", apply_scale_options="FBX_SCALE_ALL")
image.filepath_raw = "C:\\Users\\Ann\\art\\old wall é.png"
bpy.ops.export_scene.fbx(filepath=os.path.join(folder, "tower.fbx"), path_mode="ABSOLUTE")
image.filepath_raw = "//old wall é.png"

script = bpy.data.texts.new("on_load.py")
script.write("import bpy\nbpy.data.objects['Tower'].name = 'Renamed by a script'")
script.use_module = True
bpy.ops.wm.save_as_mainfile(filepath=os.path.join(folder, "tower.blend"), compress=True, relative_remap=False)
