package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.gfx.PipelineDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shaders that run together, with the vertex buffers that they read.
 *
 * @param shaders the vertex shader, then the fragment shader if there is one; or one compute shader
 */
record Program(List<AssetKey> shaders, List<PipelineDesc.Stream> streams) {
    static final Program MODEL = of("model.vert", "model.frag", Rig.VERTICES, Instances.STREAM);
    static final Program MODEL_DEPTH = of("model.vert", null, Rig.VERTICES, Instances.STREAM);
    static final Program MODEL_CUTOUT = of("model.vert", "cutout.frag", Rig.VERTICES, Instances.STREAM);
    static final Program GHOST = of("model.vert", "ghost.frag", Rig.VERTICES, Instances.STREAM);
    static final Program RING = of("ring.vert", "ring.frag", Instances.STREAM);
    static final Program TERRAIN = of("terrain.vert", "terrain.frag", TileMesh.VERTICES, TileMesh.SPOTS);
    static final Program TERRAIN_DEPTH = of("terrain.vert", null, TileMesh.VERTICES, TileMesh.SPOTS);
    static final Program ROCK = of("rock.vert", "rock.frag", Rocks.VERTICES);
    static final Program ROCK_DEPTH = of("rock.vert", null, Rocks.VERTICES);
    static final Program EDGE = of("edge.vert", "edge.frag", TileMesh.EDGE_VERTICES);
    static final Program WATER = of("water.vert", "water.frag", WaterMesh.VERTICES);
    static final Program BED = of("water.vert", "bed.frag", WaterMesh.VERTICES);
    static final Program TINT = of("tint.vert", "tint.frag");
    static final Program SKY = of("screen.vert", "sky.frag");
    static final Program FINISH = of("screen.vert", "finish.frag");
    static final Program STROKE = of("stroke.vert", "stroke.frag", Strokes.STREAM);

    /** Until these are cooked, a viewport waits rather than fails. */
    static final List<Program> BASIC = List.of(MODEL, TERRAIN, SKY, FINISH, STROKE);

    /** Leaves out the streams, which are slow to hash and are looked up for each draw. */
    @Override
    public int hashCode() {
        return shaders.hashCode();
    }

    static Program compute(String shader) {
        return of(shader, null);
    }

    /** By their names in {@code shaders/}. */
    static Program of(String vertex, @Nullable String fragment, PipelineDesc.Stream... streams) {
        return new Program(
                fragment == null
                        ? List.of(AssetKey.shader(vertex))
                        : List.of(AssetKey.shader(vertex), AssetKey.shader(fragment)),
                List.of(streams));
    }
}
