package dev.sandtable.edit.entity;

import static dev.sandtable.edit.entity.Filings.current;
import static dev.sandtable.edit.entity.Filings.deselecting;
import static dev.sandtable.edit.entity.Filings.layers;
import static dev.sandtable.edit.entity.Filings.refiled;
import static dev.sandtable.edit.entity.Filings.where;
import static dev.sandtable.edit.entity.Filings.withLayers;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.verb.Verb;
import java.util.List;

/** Hiding and locking entities, which keeps them from being selected. */
public final class HidingVerbs {
    private HidingVerbs() {}

    @Verb(
            name = "entity.hide",
            label = "Hide",
            doc = "Hides entities in the editor, or shows them. Hidden ones still play.")
    public record Hide(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc("False shows them.") @Default("true") boolean hidden) implements Edit {
        @Override
        public Document apply(Document document) {
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.withHidden(hidden));
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }

        @Override
        public String label() {
            return hidden ? "Hide" : "Show";
        }
    }

    @Verb(
            name = "entity.lock",
            label = "Lock",
            doc = "Locks entities against being picked, moved or erased, or unlocks them.")
    public record Lock(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc("False unlocks them.") @Default("true") boolean locked) implements Edit {
        @Override
        public Document apply(Document document) {
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.withLocked(locked));
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }

        @Override
        public String label() {
            return locked ? "Lock" : "Unlock";
        }
    }

    @Verb(name = "entity.showAll", label = "Show all", doc = "Shows every hidden entity and layer.")
    public record ShowAll() implements Edit {
        @Override
        public Document apply(Document document) {
            return withLayers(
                    refiled(document, where(document, Filing::hidden), filing -> filing.withHidden(false)),
                    layers(document).stream()
                            .map(layer ->
                                    new LevelSettings.EntityLayer(layer.name(), false, layer.locked(), layer.rest()))
                            .toList(),
                    current(document));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "entity.unlockAll", label = "Unlock all", doc = "Unlocks every entity and layer.")
    public record UnlockAll() implements Edit {
        @Override
        public Document apply(Document document) {
            return withLayers(
                    refiled(document, where(document, Filing::locked), filing -> filing.withLocked(false)),
                    layers(document).stream()
                            .map(layer ->
                                    new LevelSettings.EntityLayer(layer.name(), layer.hidden(), false, layer.rest()))
                            .toList(),
                    current(document));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "selection.all", label = "Select all", doc = "Selects every entity that is neither hidden nor locked.")
    public record SelectAll() implements Action {
        @Override
        public Object run(Desk desk) {
            Level level = desk.document().level();
            desk.select(level.entities().stream()
                    .filter(level.settings()::editable)
                    .map(Entity::id)
                    .toList());
            return DONE;
        }
    }
}
