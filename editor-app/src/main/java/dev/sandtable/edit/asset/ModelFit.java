package dev.sandtable.edit.asset;

import dev.sandtable.arrange.Mesh;
import dev.sandtable.arrange.MeshFit;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.NameWords;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Guesses a usable type from a model alone: its kind, scale, spare parts, clips and footprint. */
public final class ModelFit {
    /** Things that are called one of {@code words} are usually {@code usual} metres high. */
    private record Stature(String words, double usual) {}

    private static final String BUILDINGS =
            "building house home hut barracks tower castle keep hall church temple mill windmill farm mine smith blacksmith tavern market stable";
    private static final String SCENERY = "fence wall gate bridge grain field well";
    private static final String BRIDGES = "bridge footbridge drawbridge pier jetty";
    private static final String WALLS = "wall fence palisade hedge gate";
    private static final double BRIDGE_METRES = 10;
    private static final String WALKED_OVER = "grain field grass flower plant waterplant flag road path";
    private static final double UNIT_METRES = 1.8;
    private static final List<Stature> STATURES = List.of(
            new Stature("stump cut grain field", 1.2),
            new Stature("tower castle keep church", 9),
            new Stature("home house hut", 4),
            new Stature("tree", 5),
            new Stature("fence", 1.5),
            new Stature("wall gate", 4),
            new Stature("well tent", 3),
            new Stature("barrel crate chest bush", 0.9),
            new Stature(BUILDINGS, 7));

    private ModelFit() {}

    static Kind kind(AssetPath path, Model model) {
        Look.Clips clips = ClipGuess.of(clipNames(model));
        if (!clips.walk().isEmpty()
                || (!model.skins().isEmpty() && !clips.idle().isEmpty())) {
            return Kind.UNIT;
        }
        return NameWords.has(path.stem(), BUILDINGS) && !NameWords.has(path.stem(), SCENERY)
                ? Kind.BUILDING
                : Kind.PROP;
    }

    /** The file's name, less a prefix that only says what kind of thing it is. */
    static String name(AssetPath path) {
        return path.stem().replaceFirst("(?i)^(building|prop|unit|character|sm|sk)[-_ ](?=\\p{L}{3})", "");
    }

    /** The type's fields, without its kind. */
    static Fields fields(AssetPath path, Model model, Kind kind, Catalog catalog) {
        List<String> hidden = spareParts(model);
        Bounds bounds = model.bounds(hidden);
        double scale = scale(path, bounds, kind, catalog);
        Fields clips = Schema.brief(ClipGuess.of(clipNames(model)));
        Fields look = Fields.of("model", path.text())
                .with("scale", scale)
                .with("hiddenNodes", hidden.isEmpty() ? null : hidden)
                .with("clips", clips.isEmpty() ? null : clips);
        if (kind == Kind.UNIT) {
            return Fields.of("look", look);
        }
        var named =
                new Footprint(1, 1, kind != Kind.PROP || !NameWords.has(path.stem(), WALKED_OVER), false, false, 0, 0);
        return Fields.of("look", look)
                .patched(fitted(path, model, kind, Schema.of(Look.class).bind(look), named));
    }

    /**
     * The changes that fit a type's footprint to its model. Whether it is a bridge or a wall, and whether it blocks, is kept
     * from {@code old} or told by the file's name.
     */
    static Fields fitted(AssetPath path, Model model, Kind kind, Look look, Footprint old) {
        Mesh mesh = Mesh.of(model, look.hiddenNodes());
        String name = path.stem();
        MeshFit fit;
        if (mesh.isFlat()) {
            return Fields.EMPTY;
        } else if (old.bridge() || (kind == Kind.PROP && NameWords.has(name, BRIDGES))) {
            fit = MeshFit.bridge(mesh, look.scale());
        } else if (old.joins() || (kind == Kind.PROP && NameWords.has(name, WALLS))) {
            fit = old.bend() != 0 || NameWords.has(name, "corner bend")
                    ? MeshFit.corner(mesh, look.scale())
                    : MeshFit.wall(mesh, look.scale());
        } else {
            fit = MeshFit.solid(mesh, look.scale(), look.turn(), kind == Kind.PROP, old.blocks());
        }
        Fields footprint = Schema.brief(fit.footprint());
        for (Field field : Schema.of(Footprint.class).fields()) {
            footprint = footprint.get(field.name()) == null ? footprint.with(field.name(), Json.NULL) : footprint;
        }
        return Fields.of(
                        "look",
                        Fields.of("turn", orDefault(fit.turn()))
                                .with("shiftX", orDefault(fit.shiftX()))
                                .with("shiftZ", orDefault(fit.shiftZ())))
                .with("footprint", footprint);
    }

    private static Object orDefault(double value) {
        return value == 0 ? Json.NULL : value;
    }

    static Fields footprint(double width, double depth) {
        return Fields.of("width", Math.clamp(Math.rint(width * 100) / 100, 0.1, 128))
                .with("depth", Math.clamp(Math.rint(depth * 100) / 100, 0.1, 128));
    }

    public static List<String> clipNames(Model model) {
        return model.clips().stream().map(Clip::name).toList();
    }

    /** Packs hang every weapon on the hand at once. One thing stays in each: a shield where there is one. */
    private static List<String> spareParts(Model model) {
        var held = new TreeMap<Integer, List<String>>();
        model.parts().stream()
                .map(Model.Part::node)
                .distinct()
                .sorted()
                .map(model.nodes()::get)
                .forEach(node -> {
                    if (node.parent() >= 0
                            && NameWords.has(
                                    model.nodes().get(node.parent()).name(), "hand handslot slot socket weapon")) {
                        held.computeIfAbsent(node.parent(), _ -> new ArrayList<>())
                                .add(node.name());
                    }
                });
        var spare = new ArrayList<String>();
        for (List<String> things : held.values()) {
            String kept = things.stream()
                    .filter(name -> NameWords.has(name, "shield"))
                    .findFirst()
                    .orElse(things.getFirst());
            things.stream().filter(name -> !name.equals(kept)).forEach(spare::add);
        }
        return spare;
    }

    /**
     * Units come out the height of a person. Anything else takes the scale of its nearest neighbour in the same pack, so
     * that the pack's proportions hold; failing that its own size if it is believable; failing that the usual height.
     */
    private static double scale(AssetPath path, Bounds bounds, Kind kind, Catalog catalog) {
        double height = bounds.maxY() - bounds.minY();
        double extent = Math.max(height, Math.max(bounds.maxX() - bounds.minX(), bounds.maxZ() - bounds.minZ()));
        if (extent <= 0) {
            return 1;
        }
        if (kind == Kind.UNIT) {
            return height > 1.4 && height < 2.1 ? 1 : rounded(UNIT_METRES / Math.max(height, extent / 4));
        }
        if (NameWords.has(path.stem(), BRIDGES) && (extent < BRIDGE_METRES / 2 || extent > BRIDGE_METRES * 6)) {
            return packScale(path, catalog)
                    .filter(scale -> extent * scale >= BRIDGE_METRES / 2 && extent * scale <= BRIDGE_METRES * 6)
                    .orElseGet(() -> rounded(BRIDGE_METRES / extent));
        }
        Optional<Double> usual = STATURES.stream()
                .filter(stature -> NameWords.has(path.stem(), stature.words()) && height > extent / 8)
                .map(Stature::usual)
                .findFirst();
        Predicate<Double> believable =
                scale -> usual.map(metres -> height * scale > metres / 2 && height * scale < metres * 3)
                        .orElse(extent * scale > 0.15 && extent * scale < 60);
        return packScale(path, catalog)
                .filter(believable)
                .or(() -> Optional.of(1.0).filter(believable))
                .orElseGet(() -> rounded(usual.map(metres -> metres / height).orElse(2 / extent)));
    }

    private static Optional<Double> packScale(AssetPath path, Catalog catalog) {
        return catalog.entries().stream()
                .filter(type -> type.kind() == Kind.BUILDING || type.kind() == Kind.PROP)
                .map(type -> ((Placeable) type.value()).look())
                .filter(look -> sharedFolders(look.model(), path.text()) > 1)
                .max(Comparator.comparingInt(look -> sharedFolders(look.model(), path.text())))
                .map(Look::scale);
    }

    private static int sharedFolders(String first, String second) {
        int shared = 0;
        for (int i = 0; i < Math.min(first.length(), second.length()) && first.charAt(i) == second.charAt(i); i++) {
            shared += first.charAt(i) == '/' ? 1 : 0;
        }
        return shared;
    }

    private static double rounded(double scale) {
        return BigDecimal.valueOf(Math.clamp(scale, 0.001, 1000))
                .round(new MathContext(2))
                .doubleValue();
    }
}
