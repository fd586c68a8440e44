package dev.sandtable.ui.viewport;

import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Versions of a level without the entities that fail a test. Each costs in proportion to what changed since the last. */
final class Sieve {
    private final BiPredicate<LevelSettings, Entity> passes;
    private List<LevelSettings.EntityLayer> layers = List.of();
    private Entities given = Entities.EMPTY;
    private Entities kept = Entities.EMPTY;

    Sieve(BiPredicate<LevelSettings, Entity> passes) {
        this.passes = passes;
    }

    Level of(Level level) {
        LevelSettings settings = level.settings();
        Entities entities = level.entities();
        boolean whole = kept.size() == given.size();
        var failed = new ArrayList<EntityId>();
        var passed = new ArrayList<Entity>();
        if (settings.layers().equals(layers)) {
            for (Entities.Change change : entities.changedSince(given)) {
                if (change.after() instanceof Entity after && passes.test(settings, after)) {
                    passed.add(after);
                } else if (!whole || change.after() != null) {
                    failed.add(change.id());
                }
            }
        } else {
            whole = true;
            entities.stream()
                    .filter(entity -> !passes.test(settings, entity))
                    .forEach(entity -> failed.add(entity.id()));
        }
        if (whole) {
            kept = failed.isEmpty() ? entities : entities.without(failed);
        } else if (!failed.isEmpty() || !passed.isEmpty()) {
            kept = kept.without(failed).with(passed);
        }
        given = entities;
        layers = settings.layers();
        return level.withEntities(kept);
    }
}
