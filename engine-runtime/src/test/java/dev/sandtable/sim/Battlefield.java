package dev.sandtable.sim;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Builds a level for a test. Its ids are scattered as real ones are, but the same in every run. */
public final class Battlefield {
    public static final Catalog TYPES = Catalog.fromJson("""
            {"sword": {"kind": "weapon", "damage": 12, "range": 0.5, "cooldown": 1, "windUp": 0.4},
             "bow": {"kind": "weapon", "damage": 9, "range": 9, "cooldown": 1.5, "windUp": 0.5, "projectileSpeed": 18},
             "longbow": {"kind": "weapon", "damage": 2, "range": 16, "cooldown": 2, "windUp": 0.5, "projectileSpeed": 18},
             "swordsman": {"kind": "unit", "health": 100, "speed": 3, "radius": 0.45, "sight": 10, "weapon": "sword"},
             "archer": {"kind": "unit", "health": 60, "speed": 3, "radius": 0.4, "sight": 10, "weapon": "bow"},
             "sniper": {"kind": "unit", "health": 30, "speed": 3, "radius": 0.4, "sight": 16, "weapon": "longbow"},
             "sling": {"kind": "weapon", "damage": 40, "range": 10, "cooldown": 30, "windUp": 0.2, "projectileSpeed": 8, "splash": 2},
"pike": {"kind": "weapon", "damage": 10, "cooldown": 30, "bonuses": [{"against": "mounted", "factor": 3}]},
"flak": {"kind": "weapon", "damage": 10, "range": 8, "projectileSpeed": 30, "targets": "air"},
"catapult": {"kind": "unit", "radius": 1.2, "weapon": "sling"},
"pikeman": {"kind": "unit", "weapon": "pike"},
"gunner": {"kind": "unit", "weapon": "flak"},
"horse": {"kind": "unit", "speed": 9, "armour": {"group": "mounted", "blocks": 4}},
"boat": {"kind": "unit", "travel": "water"},
"bird": {"kind": "unit", "travel": "air", "speed": 6},
"fir": {"kind": "prop", "footprint": {"blocksSight": true}},
"keep": {"kind": "building", "health": 20, "footprint": {"width": 6, "depth": 6, "blocksSight": true}},
"worker": {"kind": "unit", "health": 40, "speed": 3, "radius": 0.45},
             "ox": {"kind": "unit", "health": 1000000, "speed": 3, "radius": 0.45},
             "wagon": {"kind": "unit", "health": 200, "speed": 3, "radius": 1.2},
             "house": {"kind": "building", "health": 200, "footprint": {"width": 4, "depth": 4}},
             "tower": {"kind": "building", "health": 500, "weapon": "bow", "footprint": {"width": 2, "depth": 2}},
             "tree": {"kind": "prop"},
             "fence": {"kind": "prop", "footprint": {"width": 2, "depth": 0.2, "joins": true}},
             "bridge": {"kind": "prop", "footprint": {"width": 3, "depth": 12, "bridge": true, "deckHeight": 0.25, "deckArch": 1}},
             "flower": {"kind": "prop", "footprint": {"blocks": false}}}
            """, "types");

    private final Random ids = new Random(1);
    private final List<Entity> entities = new ArrayList<>();
    private Level level;

    public Battlefield(int size) {
        level = Level.flat(size, "grass");
        set("unitCap", size < 512 ? 1024 : 8192);
    }

    /** Two armies, a tower and a house, with a wall between them that has one gap. */
    public static Skirmish skirmish() {
        var field = new Battlefield(64).cliff(31, 0, 33, 26).cliff(31, 34, 33, 64);
        long[] blue = concat(field.block("swordsman", 1, 10, 10, 4, 3), field.block("archer", 1, 6, 10, 2, 3));
        long[] red = concat(field.block("swordsman", 2, 48, 44, 4, 3), field.block("archer", 2, 55, 44, 2, 3));
        field.place("tower", 2, 42, 22);
        field.place("house", 1, 27, 24);
        field.place("tree", 0, 20, 20);
        return new Skirmish(field.level(), blue, red);
    }

    public record Skirmish(Level level, long[] blue, long[] red) {}

    public static long[] concat(long[] first, long[] second) {
        return LongStream.concat(LongStream.of(first), LongStream.of(second)).toArray();
    }

    public long place(String type, int player, double x, double z) {
        return place(type, player, x, z, 0);
    }

    public long place(String type, int player, double x, double z, double facing) {
        var id = new EntityId(ids.nextLong(1, Long.MAX_VALUE));
        entities.add(Entity.of(id, type, x, z, player).turnedTo(facing));
        return id.value();
    }

    /** Columns along x and rows along z from a corner, 1.25 m apart. */
    public long[] block(String type, int player, double x, double z, int columns, int rows) {
        return IntStream.range(0, columns * rows)
                .mapToLong(i -> place(type, player, x + 1.25 * (i % columns), z + 1.25 * Math.floorDiv(i, columns)))
                .toArray();
    }

    /** Raises the corners inside a rectangle by 3 m, which makes its outermost tiles too steep. */
    public Battlefield cliff(int x0, int z0, int x1, int z1) {
        Layer.Draft heights = level.terrain().heights().draft();
        for (int z = z0 + 1; z < z1; z++) {
            for (int x = x0 + 1; x < x1; x++) {
                heights.set(x, z, Terrain.MID_HEIGHT + 3 * Terrain.STEPS_PER_METRE);
            }
        }
        level = level.withTerrain(level.terrain().withHeights(heights.finish()));
        return this;
    }

    /** Sets the samples of a rectangle, its last column and row included. */
    public Battlefield fill(LayerKind kind, int x0, int z0, int x1, int z1, int sample) {
        Layer.Draft draft = level.terrain().layer(kind).draft();
        for (int z = z0; z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                draft.set(x, z, sample);
            }
        }
        level = level.withTerrain(level.terrain().with(kind, draft.finish()));
        return this;
    }

    /** Digs a stretch of river from north to south between x = 28 and 36, with gentle banks, and fills it to the brim. */
    public Battlefield river(int z0, int z1, double metresDeep) {
        for (int step = 1; step <= 4; step++) {
            fill(
                    LayerKind.HEIGHT,
                    28 + step,
                    z0,
                    36 - step,
                    z1,
                    Terrain.MID_HEIGHT - (int) (metresDeep * Terrain.STEPS_PER_METRE * step / 4));
        }
        return fill(LayerKind.WATER, 28, z0, 36, z1, Water.at(0));
    }

    public Battlefield teams(int... teamOfEachPlayer) {
        level = level.withPlayers(IntStream.range(0, teamOfEachPlayer.length)
                .mapToObj(i -> {
                    Player usual = Player.numbered(i + 1);
                    return new Player(usual.name(), usual.colour(), teamOfEachPlayer[i], usual.rest());
                })
                .toList());
        return this;
    }

    /** Sets a field of the level's match settings. */
    public Battlefield set(String field, Object value) {
        level = level.withSettings(level.settings()
                .with("match", Schema.full(level.settings().match()).with(field, value)));
        return this;
    }

    public Battlefield withoutFog() {
        return set("fogOfWar", "none");
    }

    public Level level() {
        return level.withEntities(level.entities().with(entities));
    }
}
