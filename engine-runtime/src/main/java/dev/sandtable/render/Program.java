package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.gfx.PipelineDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each pair of shaders in {@code shaders/}, with the vertex buffers that it reads. */
enum Program {
    MODEL("model.vert", "model.frag", Rig.VERTICES, Instances.STREAM),
    MODEL_DEPTH("model.vert", null, Rig.VERTICES, Instances.STREAM),
    MODEL_CUTOUT("model.vert", "cutout.frag", Rig.VERTICES, Instances.STREAM),
    GHOST("model.vert", "ghost.frag", Rig.VERTICES, Instances.STREAM),
    RING("ring.vert", "ring.frag", Instances.STREAM),
    TERRAIN("terrain.vert", "terrain.frag", TileMesh.VERTICES, TileMesh.SPOTS),
    TERRAIN_DEPTH("terrain.vert", null, TileMesh.VERTICES, TileMesh.SPOTS),
    ROCK("rock.vert", "rock.frag", Rocks.VERTICES),
    ROCK_DEPTH("rock.vert", null, Rocks.VERTICES),
    EDGE("edge.vert", "edge.frag", TileMesh.EDGE_VERTICES),
    WATER("water.vert", "water.frag", WaterMesh.VERTICES),
    BED("water.vert", "bed.frag", WaterMesh.VERTICES),
    TINT("tint.vert", "tint.frag"),
    SKY("screen.vert", "sky.frag"),
    FINISH("screen.vert", "finish.frag"),
    STROKE("stroke.vert", "stroke.frag", Strokes.STREAM);

    /** The vertex shader, then the fragment shader if there is one. */
    @SuppressWarnings("ImmutableEnumChecker")
    final List<AssetKey> shaders;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<PipelineDesc.Stream> streams;

    Program(String vertex, @Nullable String fragment, PipelineDesc.Stream... streams) {
        shaders = fragment == null
                ? List.of(AssetKey.shader(vertex))
                : List.of(AssetKey.shader(vertex), AssetKey.shader(fragment));
        this.streams = List.of(streams);
    }
}
