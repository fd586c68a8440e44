package dev.sandtable.edit.entity;

import static dev.sandtable.edit.entity.Filings.current;
import static dev.sandtable.edit.entity.Filings.deselecting;
import static dev.sandtable.edit.entity.Filings.layers;
import static dev.sandtable.edit.entity.Filings.refiled;
import static dev.sandtable.edit.entity.Filings.where;
import static dev.sandtable.edit.entity.Filings.withLayers;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The layers that entities are filed on. */
public final class LayerVerbs {
    public static final int MOST_LAYERS = 64;

    /** How the window shows the layer whose name is empty. */
    public static final String BASE_LAYER = "Base";

    static final String LAYER = "The layer's name; empty for the base layer.";

    private LayerVerbs() {}

    @Verb(
            name = "layer.add",
            label = "Add layer",
            doc = "Adds a layer of entities, up to 64, and makes it the one that new things go on.")
    public record AddLayer(@Doc("Its name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            if (layers(document).stream()
                            .filter(layer -> !layer.name().isEmpty())
                            .count()
                    >= MOST_LAYERS) {
                throw new BadInput("", "a level holds at most " + MOST_LAYERS + " layers", "Delete one first");
            }
            var layer = new LevelSettings.EntityLayer(fresh(document, name), false, false, Fields.EMPTY);
            return withLayers(
                    document,
                    Stream.concat(layers(document).stream(), Stream.of(layer)).toList(),
                    layer.name());
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "layer.set",
            label = "Change layer",
            doc = "Hides, locks or renames a layer, or makes it the one that new things go on.")
    public record SetLayer(
            @Doc(LAYER) String name,
            @Doc("Default: as it is.") @Nullable Boolean hidden,
            @Doc("Default: as it is.") @Nullable Boolean locked,
            @Doc("A new name.") @Nullable String as,

            @Doc("True makes it the current layer.") @Default("false")
            boolean current)
            implements Edit {
        @Override
        public Document apply(Document document) {
            LevelSettings.EntityLayer old = layer(document, name);
            if (as != null && name.isEmpty()) {
                throw new BadInput("", "the base layer cannot be renamed", "Add a layer instead");
            }
            var next = new LevelSettings.EntityLayer(
                    as == null || as.equals(name) ? name : fresh(document, as),
                    Objects.requireNonNullElse(hidden, old.hidden()),
                    Objects.requireNonNullElse(locked, old.locked()),
                    old.rest());
            var layers = new ArrayList<>(layers(document));
            if (layers.contains(old)) {
                layers.set(layers.indexOf(old), next);
            } else {
                layers.add(next);
            }
            String active = Filings.current(document);
            return withLayers(
                    as == null ? document : moved(document, name, next.name()),
                    layers,
                    current || active.equals(name) ? next.name() : active);
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "layer.delete", label = "Delete layer", doc = "Removes a layer. Its entities go to the base layer.")
    public record DeleteLayer(@Doc("The layer's name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            LevelSettings.EntityLayer old = layer(document, name);
            if (name.isEmpty()) {
                throw new BadInput("", "the base layer cannot be deleted", "Name another layer");
            }
            return withLayers(
                    moved(document, name, ""),
                    layers(document).stream()
                            .filter(layer -> !layer.equals(old))
                            .toList(),
                    current(document).equals(name) ? "" : current(document));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "layer.assign", label = "Move to layer", doc = "Puts entities on a layer.")
    public record Assign(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc(LAYER) String layer) implements Edit {
        @Override
        public Document apply(Document document) {
            LayerVerbs.layer(document, layer);
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.onLayer(layer));
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }
    }

    /** Entities pasted from another level can be on a layer that this one does not list. */
    private static LevelSettings.EntityLayer layer(Document document, String name) {
        List<String> names =
                layers(document).stream().map(LevelSettings.EntityLayer::name).toList();
        if (!name.isEmpty()
                && !names.contains(name)
                && where(document, filing -> filing.layer().equals(name)).isEmpty()) {
            throw new BadInput("", "there is no layer \"" + name + "\"", Spelling.hint(name, names));
        }
        return document.level().settings().layer(name);
    }

    private static String fresh(Document document, String name) {
        String wanted = Lookup.name(name);
        if (wanted.equalsIgnoreCase(BASE_LAYER)
                || layers(document).stream().anyMatch(layer -> layer.name().equals(wanted))) {
            throw new BadInput("", "there is already a layer \"" + wanted + "\"", "Choose another name");
        }
        return wanted;
    }

    private static Document moved(Document document, String from, String to) {
        return refiled(document, where(document, filing -> filing.layer().equals(from)), filing -> filing.onLayer(to));
    }
}
