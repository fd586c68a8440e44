package dev.sandtable.merge;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Small edits of a level, for the tests of merging. */
public final class Edits {
    public static final EntityId ARCHER = new EntityId(1);
    public static final EntityId ROAD = new EntityId(2);

    private Edits() {}

    /** 64 tiles, with an archer, a road, two rules and a painted hill. */
    public static Level base() {
        Level flat = Level.flat(64, "grass");
        Level level = flat.withEntities(Entities.EMPTY.with(List.of(Entity.of(ARCHER, "soldier", 10, 20, 1))))
                .withTerrain(flat.terrain()
                        .withGrounds(List.of("grass", "rock", "dirt"))
                        .withRules(List.of(PaintRule.of("rock"), PaintRule.of("dirt")))
                        .withSplines(List.of(Spline.of(
                                ROAD,
                                Spline.Kind.ROAD,
                                List.of(new Point(5, 5), new Point(15, 5), new Point(25, 5), new Point(35, 5))))));
        return paint(fill(level, LayerKind.HEIGHT, new Area(28, 28, 6, 5), 33_000), new Area(60, 60, 4, 4), "dirt");
    }

    /** The area is in the layer's samples. */
    public static Level fill(Level level, LayerKind kind, Area area, int sample) {
        Layer.Draft draft = level.terrain().layer(kind).draft();
        for (int i = 0; i < area.width() * area.depth(); i++) {
            draft.set(area.x() + i % area.width(), area.z() + i / area.width(), sample);
        }
        return level.withTerrain(level.terrain().with(kind, draft.finish()));
    }

    public static Level paint(Level level, Area area, String ground) {
        List<String> grounds = Grounds.joined(level.terrain().grounds(), List.of(ground));
        return fill(
                level.withTerrain(level.terrain().withGrounds(grounds)),
                LayerKind.PAINT,
                area,
                Paint.of(grounds.indexOf(ground), 200, 0, 0));
    }

    public static Level archer(Level level, String changes) {
        Entity archer = Objects.requireNonNull(level.entities().get(ARCHER));
        return level.withEntities(level.entities().with(List.of(changed(Entity.class, archer, changes))));
    }

    static Level road(Level level, String changes) {
        return level.withTerrain(level.terrain()
                .withSplines(
                        List.of(changed(Spline.class, level.terrain().splines().getFirst(), changes))));
    }

    public static Level settings(Level level, String changes) {
        return level.withSettings(changed(LevelSettings.class, level.settings(), changes));
    }

    /** Adds the usual players up to this one. */
    static Level player(Level level, int number, String changes) {
        return level.withPlayers(
                IntStream.rangeClosed(1, Math.max(number, level.players().size()))
                        .mapToObj(i -> i == number ? changed(Player.class, level.player(i), changes) : level.player(i))
                        .toList());
    }

    /** One past the last adds a rule. */
    static Level rule(Level level, int index, String changes) {
        var rules = new ArrayList<>(level.terrain().rules());
        if (index == rules.size()) {
            rules.add(PaintRule.of("rock"));
        }
        rules.set(index, changed(PaintRule.class, rules.get(index), changes));
        return level.withTerrain(level.terrain().withRules(rules));
    }

    static Fields tree(String json) {
        return (Fields) Json.parse(json.replace('\'', '"'));
    }

    /** With its grounds in order of name, which changes nothing that can be seen. */
    static Level sorted(Level level) {
        List<String> grounds = level.terrain().grounds();
        return level.withTerrain(
                Grounds.under(level.terrain(), Grounds.joined(grounds.subList(0, 1), new TreeSet<>(grounds))));
    }

    static Level reread(Level level) {
        return LevelFile.read(LevelFile.write(level), "merged.level");
    }

    private static <R extends Record> R changed(Class<R> type, R value, String changes) {
        return Schema.of(type).bind(Schema.full(value).patched(tree(changes)));
    }
}
