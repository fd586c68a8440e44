package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.gfx.DeviceFailure;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.PipelineDesc.Target;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pipelines, built on first use. New shaders replace a program's pipelines only if all of them build. */
final class Programs {
    /** A compute pipeline has no target. */
    private record Variant(
            @Nullable Target target, Blend blend, Depth depth, boolean wireframe, int shading, List<Integer> options) {
        Map<Integer, Integer> constants() {
            Map<Integer, Integer> constants = new TreeMap<>(Map.of(SHADING_ID, shading));
            for (int id = 0; id < options.size(); id++) {
                constants.put(id, options.get(id));
            }
            return constants;
        }
    }

    /** How a debug view changes every pipeline. */
    enum Inspect {
        NONE,
        WIREFRAME,
        OVERDRAW
    }

    private static final int SHADING_ID = 31;

    private record Code(List<ByteBuffer> spirv, Map<Variant, Gfx.Pipeline> pipelines) {}

    private final Gfx gfx;
    private final Map<Program, Code> good = new LinkedHashMap<>();
    private Assets assets = Assets.EMPTY;
    private int built;
    private Inspect inspect = Inspect.NONE;
    private int shading;

    Programs(Gfx gfx) {
        this.gfx = gfx;
    }

    /** The first shader that no program could do without and the assets lack. */
    static Optional<AssetKey> missingFrom(Assets assets) {
        return Program.BASIC.stream()
                .flatMap(program -> program.shaders().stream())
                .filter(key -> assets.hash(key).isEmpty())
                .findFirst();
    }

    void update(Assets next) {
        Set<AssetKey> changed = next.changedSince(assets);
        assets = next;
        if (changed.isEmpty()) {
            return;
        }
        for (Program program : Stream.concat(Program.BASIC.stream(), good.keySet().stream())
                .distinct()
                .toList()) {
            if (!Collections.disjoint(program.shaders(), changed)) {
                reload(program);
            }
        }
    }

    /** Whether every basic program has had its shaders, now or earlier. */
    boolean ready() {
        return good.keySet().containsAll(Program.BASIC);
    }

    /** {@code options} are the shaders' specialisation constants, by id. */
    Gfx.Pipeline get(Program program, Target target, Blend blend, Depth depth, Integer... options) {
        return get(
                program,
                inspect == Inspect.OVERDRAW
                        ? new Variant(target, Blend.ADD, Depth.IGNORE, false, shading, List.of(options))
                        : new Variant(target, blend, depth, inspect == Inspect.WIREFRAME, shading, List.of(options)));
    }

    Gfx.Pipeline compute(Program program, Integer... options) {
        return get(program, new Variant(null, Blend.REPLACE, Depth.IGNORE, false, 0, List.of(options)));
    }

    /** Applies to the pipelines that are asked for from now on. */
    void inspect(Inspect value) {
        inspect = value;
    }

    /** Sets specialisation constant 31 of the pipelines that are asked for from now on. */
    void shading(int value) {
        shading = value;
    }

    private Gfx.Pipeline get(Program program, Variant variant) {
        if (!good.containsKey(program)) {
            reload(program);
        }
        Code code = good.get(program);
        if (code == null) {
            throw new BadInput(
                    program.shaders().stream()
                            .filter(key -> assets.hash(key).isEmpty())
                            .findFirst()
                            .orElse(program.shaders().getLast())
                            .path(),
                    "this shader is not cooked, so nothing can be drawn",
                    "Run `sandtable cook` to see why");
        }
        return code.pipelines.computeIfAbsent(variant, _ -> build(program, code, variant));
    }

    /** Counts every pipeline ever built. A frame that adds to it says little of how fast the device draws. */
    int built() {
        return built;
    }

    private void reload(Program program) {
        var fresh = new Code(new ArrayList<>(), new HashMap<>());
        Code old = good.get(program);
        try {
            for (AssetKey key : program.shaders()) {
                assets.stages(key).forEach(spirv -> fresh.spirv.add(ByteBuffer.wrap(spirv)));
            }
            if (fresh.spirv.size() < program.shaders().size()) {
                return;
            }
            if (old != null) {
                old.pipelines.keySet().forEach(variant -> fresh.pipelines.put(variant, build(program, fresh, variant)));
                old.pipelines.values().forEach(gfx::destroy);
            }
            good.put(program, fresh);
        } catch (DeviceFailure e) {
            throw e;
        } catch (BadInput e) {
            fresh.pipelines.values().forEach(gfx::destroy);
            Log.error(e.problem().toString());
        }
    }

    private Gfx.Pipeline build(Program program, Code code, Variant variant) {
        built++;
        if (variant.target == null) {
            return gfx.create(program.shaders().getFirst().path().text(), code.spirv.getFirst(), variant.constants());
        }
        return gfx.create(new PipelineDesc(
                program.shaders().getLast().path().text(),
                code.spirv.getFirst(),
                code.spirv.size() > 1 ? code.spirv.getLast() : null,
                variant.constants(),
                program.streams(),
                variant.target,
                variant.blend,
                variant.depth,
                variant.wireframe));
    }
}
