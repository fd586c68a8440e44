package dev.sandtable.edit.entity;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What the verbs of groups, layers, hiding and locking share. None of it changes a match. */
final class Filings {
    private Filings() {}

    /** What has just been hidden or locked leaves the selection. */
    static Object deselecting(Desk desk, Edit edit) {
        desk.commit(edit);
        Level level = desk.document().level();
        desk.select(Lookup.entities(level, desk.state().selection()).stream()
                .filter(level.settings()::editable)
                .map(Entity::id)
                .toList());
        return Action.DONE;
    }

    static List<LevelSettings.EntityLayer> layers(Document document) {
        return document.level().settings().layers();
    }

    static String current(Document document) {
        return document.level().settings().currentLayer();
    }

    static Document withLayers(Document document, List<LevelSettings.EntityLayer> layers, String current) {
        Level level = document.level();
        var idle = new LevelSettings.EntityLayer("", false, false, Fields.EMPTY);
        return document.withLevel(level.withSettings(level.settings()
                .with(
                        "layers",
                        layers.stream().filter(layer -> !layer.equals(idle)).toList())
                .with("currentLayer", current)));
    }

    static List<Entity> where(Document document, Predicate<Filing> wanted) {
        return document.level().entities().stream()
                .filter(entity -> wanted.test(entity.filing()))
                .toList();
    }

    static Document refiled(Document document, List<Entity> entities, UnaryOperator<Filing> change) {
        return document.withEntities(document.level()
                .entities()
                .with(entities.stream()
                        .map(entity -> entity.filed(change.apply(entity.filing())))
                        .toList()));
    }
}
