package dev.sandtable.edit.asset;

import dev.sandtable.arrange.Plot;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.Take;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.List;
import java.util.Objects;

/** Fits a model to a type that already has its place in the game. Only the look changes. */
public final class Dressing {
    /** A model within this factor of the wanted size was made for it, and keeps its own. */
    private static final double NEAR = 1.25;

    public static final Look BLANK = Schema.of(Look.class).bind(Fields.EMPTY);

    private Dressing() {}

    /** The fields of the look that change. Given the model that it has, only clips that have gone are chosen again. */
    static Fields look(TypeEntry type, AssetPath path, Model model, Catalog catalog) {
        Look old = ((Placeable) type.value()).look();
        Fields changes = Fields.EMPTY;
        if (!old.model().equals(path.text())) {
            Fields before = Schema.full(old);
            Fields after = Schema.full(placed(type, old, path, model, catalog));
            for (String field : List.of("model", "scale", "turn", "shiftX", "shiftZ", "hiddenNodes", "teamSwatches")) {
                changes = Objects.equals(before.get(field), after.get(field))
                        ? changes
                        : changes.with(field, after.get(field));
            }
        }
        Fields clips = clips(old.clips(), model, !old.model().equals(path.text()));
        return changes.with("clips", clips.isEmpty() ? null : clips);
    }

    private static Fields clips(Look.Clips old, Model model, boolean fillEmpty) {
        Look.Clips guessed = ClipGuess.of(ModelFit.clipNames(model));
        Fields clips = Fields.EMPTY;
        for (Role role : Role.values()) {
            List<Take> named = old.named(role);
            List<Take> kept = named.stream()
                    .filter(take -> model.clip(take.clip()).isPresent())
                    .toList();
            List<Take> next = kept.isEmpty() && (fillEmpty || !named.isEmpty()) ? guessed.named(role) : kept;
            if (!next.equals(named)) {
                clips = clips.with(
                        Schema.plain(role).toString(),
                        next.stream().map(Schema::brief).toList());
            }
        }
        return clips;
    }

    private static Look placed(TypeEntry type, Look old, AssetPath path, Model model, Catalog catalog) {
        Fields guess = (Fields) Objects.requireNonNull(Fields.EMPTY
                .patched(ModelFit.fields(path, model, type.kind(), catalog))
                .get("look"));
        Look look = Schema.of(Look.class).bind(guess);
        Bounds bounds = model.bounds(look.hiddenNodes());
        double height = bounds.maxY() - bounds.minY();
        double wanted = look.scale();
        if (!old.placeholder().equals(BLANK.placeholder())) {
            Look.Placeholder shape = old.placeholder();
            wanted = type.kind() == Kind.UNIT && height > 0
                    ? shape.height() / height
                    : Math.max(shape.width(), shape.height())
                            / Math.max(height, Math.max(bounds.width(), bounds.depth()));
        }
        boolean exact = false;
        if (type.kind() != Kind.UNIT) {
            Footprint plot = Plot.footprintOf((Placeable) type.value());
            Fields fitted = Fields.of("look", guess).patched(ModelFit.fitted(path, model, type.kind(), look, plot));
            guess = (Fields) Objects.requireNonNull(fitted.get("look"));
            exact = plot.joins() || plot.bridge();
            if (exact && fitted.get("footprint") instanceof Fields fields) {
                Footprint own = Schema.of(Footprint.class).bind(fields);
                wanted = look.scale() * (plot.bridge() ? plot.depth() / own.depth() : plot.width() / own.width());
            } else if (type.kind() == Kind.BUILDING) {
                wanted = Math.min(plot.width() / bounds.width(), plot.depth() / bounds.depth());
            }
        }
        boolean own = !Double.isFinite(wanted) || (!exact && wanted > 1 / NEAR && wanted < NEAR);
        return Schema.of(Look.class)
                .bind(guess.with("scale", own ? 1.0 : Math.clamp(Math.rint(wanted * 1000) / 1000, 0.001, 1000)));
    }
}
