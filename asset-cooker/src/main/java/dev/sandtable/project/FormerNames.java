package dev.sandtable.project;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.PrefabLink;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Brings a level up to date with types that have been renamed since it was saved. */
public final class FormerNames {
    private FormerNames() {}

    public static Level replaced(Level level, Catalog catalog) {
        if (catalog.all().values().stream().allMatch(type -> type.formerNames().isEmpty())) {
            return level;
        }
        UnaryOperator<String> now = catalog::current;
        Terrain terrain = level.terrain();
        Terrain next = terrain.withGrounds(terrain.grounds().stream().map(now).toList())
                .withRules(terrain.rules().stream()
                        .map(rule -> Schema.of(PaintRule.class)
                                .bind(Schema.full(rule).with("ground", now.apply(rule.ground()))))
                        .toList())
                .withSplines(terrain.splines().stream()
                        .map(line -> Schema.of(Spline.class)
                                .bind(Schema.full(line)
                                        .with("ground", now.apply(line.ground()))
                                        .with("prop", now.apply(line.prop()))))
                        .toList());
        List<Entity> renamed = level.entities().stream()
                .flatMap(entity -> Stream.of(replaced(entity, now)).filter(changed -> !changed.equals(entity)))
                .toList();
        return level.withTerrain(next.equals(terrain) ? terrain : next)
                .withEntities(level.entities().with(renamed))
                .withSettings(replaced(level.settings(), catalog));
    }

    private static LevelSettings replaced(LevelSettings settings, Catalog catalog) {
        var overrides = new LinkedHashMap<String, Object>();
        settings.overrides()
                .asMap()
                .forEach((name, value) -> overrides.put(
                        catalog.current(name),
                        catalog.entry(name).orElse(null) instanceof TypeEntry type && value instanceof Fields fields
                                ? References.replaced(type.kind().schema(), fields, catalog::current)
                                : value));
        LevelSettings next = settings.with("overrides", overrides)
                .with(
                        "allowed",
                        new Allowed(settings.allowed())
                                .renamed(catalog::current)
                                .table());
        return next.equals(settings) ? settings : next;
    }

    private static Entity replaced(Entity entity, UnaryOperator<String> now) {
        Entity next = entity.ofType(now.apply(entity.type()));
        if (entity.filing().prefab() instanceof PrefabLink link) {
            Fields fields = References.replaced(
                    Schema.of(PrefabLink.class), Schema.full(link).with("name", now.apply(link.name())), now);
            return next.filed(entity.filing().linked(Schema.of(PrefabLink.class).bind(fields)));
        }
        return next;
    }
}
