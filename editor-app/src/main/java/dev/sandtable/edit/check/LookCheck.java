package dev.sandtable.edit.check;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.Take;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.State;
import dev.sandtable.edit.asset.AssetVerbs;
import dev.sandtable.edit.asset.Dressing;
import dev.sandtable.edit.asset.ModelFit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the clips, parts and materials that a look names and its model lacks, as after a renaming in Blender. One thread. */
public final class LookCheck {
    private record Contents(List<String> clips, List<String> nodes, List<String> materials) {
        static Contents of(Model model) {
            return new Contents(
                    ModelFit.clipNames(model),
                    model.nodes().stream().map(Model.Node::name).toList(),
                    model.materials().stream().map(Material::name).toList());
        }
    }

    /** Of the models in use at the last check, since reading one is slow. */
    private Map<Hash, Contents> known = Map.of();

    public List<Finding> findings(State state, Assets assets) {
        var inUse = new HashMap<Hash, Contents>();
        var found = new ArrayList<Finding>();
        for (TypeEntry type : state.document().catalog().entries()) {
            if (type.value() instanceof Placeable placeable) {
                AssetPath.parse(placeable.look().model())
                        .flatMap(path -> assets.hash(new AssetKey(path, Usage.MODEL)))
                        .map(hash -> inUse.computeIfAbsent(hash, _ -> contents(assets, hash)))
                        .ifPresent(model -> check(state, type.name(), placeable.look(), model, found));
            }
        }
        known = inUse;
        return found;
    }

    /** Null where the cache has lost the model, which the cooker then makes again. */
    private @Nullable Contents contents(Assets assets, Hash hash) {
        try {
            return known.containsKey(hash) ? known.get(hash) : Contents.of(Model.read(assets.blob(hash)));
        } catch (BadInput _) {
            return null;
        }
    }

    private static void check(State state, String type, Look look, Contents model, List<Finding> found) {
        Path file = state.types().files().get(type);
        String place = file == null ? type : state.project().relative(file);
        Stream<String> clips = Stream.of(Role.values())
                .flatMap(role -> look.clips().named(role).stream())
                .map(Take::clip);
        Stream<String> nodes = Stream.of(
                        look.hiddenNodes().stream(),
                        look.teamNodes().stream(),
                        Stream.of(look.aimNode()),
                        look.spinners().stream().map(Look.Spinner::node),
                        look.attachments().stream().map(Look.Attachment::joint))
                .flatMap(names -> names);
        Stream<String> materials = Stream.of(
                        Stream.of(look.teamMaterial()).filter(name -> !name.equals(Dressing.BLANK.teamMaterial())),
                        look.teamSwatches().stream().map(Look.Swatch::material),
                        look.shaders().stream().map(Look.Shading::material))
                .flatMap(names -> names);
        lack(look, "clip", clips, model.clips)
                .ifPresent(cause -> found.add(finding(
                        type,
                        new Problem(place, 0, cause, "Mend guesses again by name, or choose on the Clips page"),
                        Optional.of(new AssetVerbs.SetArt(type, look.model())))));
        Stream.of(lack(look, "part", nodes, model.nodes), lack(look, "material", materials, model.materials))
                .flatMap(Optional::stream)
                .forEach(cause -> found.add(finding(
                        type,
                        new Problem(place, 0, cause, "Choose again in the inspector, or restore the name in the model"),
                        Optional.empty())));
    }

    private static Optional<String> lack(Look look, String what, Stream<String> named, List<String> present) {
        List<String> gone = named.filter(name -> !name.isEmpty() && !present.contains(name))
                .distinct()
                .map(name -> "\"" + name + "\"")
                .toList();
        return gone.isEmpty()
                ? Optional.empty()
                : Optional.of("it uses the " + what + (gone.size() > 1 ? "s " : " ") + String.join(", ", gone)
                        + ", which " + look.model() + " does not have");
    }

    private static Finding finding(String type, Problem problem, Optional<Action> remedy) {
        return new Finding(Log.Severity.WARNING, problem, Optional.of(type), List.of(), remedy, Optional.empty());
    }
}
