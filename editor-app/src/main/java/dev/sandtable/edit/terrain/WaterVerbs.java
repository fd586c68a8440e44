package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Edit;
import dev.sandtable.history.Document;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.sculpt.Channel;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.sculpt.Relief;
import dev.sandtable.verb.Verb;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lakes and seas. */
public final class WaterVerbs {
    static final String LEVEL = "The surface's height above a new level's ground.";
    static final String IN_WATER = "[x, z] in metres, anywhere in the water.";

    private WaterVerbs() {}

    @Verb(
            name = "water.dig",
            label = "Dig water",
            doc =
                    "Digs water with banks along one stroke, joining the body where it starts. Shallow water fords a river, and deep water takes a ford away.")
    public record Dig(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc("From the path to the waterline.") @Range(min = 1, max = 1024, unit = "m")
            double radius,

            @Doc("Units wade in less than 1 m.") @Range(min = 0.1, max = 32, unit = "m") @Default("2")
            double depth,

            @Doc("How far the waterline wanders.") @Range(min = 0, max = 1) @Default("0.5")
            double roughness)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withTerrain(Fords.dig(document.level(), new Channel(points, radius, depth, roughness)));
        }

        @Override
        public String label() {
            return steps(depth) < Water.DEEP ? "Dig shallow water" : "Dig deep water";
        }
    }

    @Verb(
            name = "water.fill",
            label = "Fill with water",
            doc = "Floods the hollow round a point, and all lower ground that joins it.")
    public record Fill(
            @Doc("[x, z] in metres.") Point at,

            @Doc(LEVEL + " Default: that of the water there, or else just below the hollow's brim.")
            @Range(min = -160, max = 160, unit = "m")
            @Nullable
            Double level,

            @Doc("Added to the level. On open ground it counts from the ground.")
            @Range(min = -320, max = 320, unit = "m")
            @Default("0")
            double rise)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Terrain terrain = document.level().terrain();
            return document.withTerrain(
                    Lakes.fill(terrain, at, (level != null ? steps(level) : usualLevel(terrain)) + steps(rise)));
        }

        private int usualLevel(Terrain terrain) {
            OptionalInt water = Lakes.surfaceAt(terrain, at);
            OptionalInt usual = water.isPresent() ? water : Lakes.brim(terrain, at);
            if (usual.isEmpty() && rise == 0) {
                throw new BadInput(
                        "",
                        "water would run from that point off the map",
                        "Choose a point in a hollow, or raise the water's level");
            }
            return usual.orElse(Relief.of(terrain).at(at));
        }
    }

    @Verb(name = "water.level", label = "Set water level", doc = "Raises or lowers one body of water.")
    public record SetLevel(
            @Doc(IN_WATER) Point at,

            @Doc(LEVEL) @Range(min = -160, max = 160, unit = "m")
            double level) implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withTerrain(Lakes.fill(wetAt(document, at), at, steps(level)));
        }
    }

    @Verb(name = "water.drain", label = "Drain water", doc = "Takes away one body of water, and leaves its bed.")
    public record Drain(@Doc(IN_WATER) Point at) implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withTerrain(Lakes.drain(wetAt(document, at), at));
        }
    }

    /** Changes the ground, then lets the water find its level. */
    static Document settled(Document document, UnaryOperator<Terrain> change) {
        Terrain before = document.level().terrain();
        return document.withTerrain(Lakes.settle(before, change.apply(before)));
    }

    private static Terrain wetAt(Document document, Point at) {
        Terrain terrain = document.level().terrain();
        if (Lakes.surfaceAt(terrain, at).isEmpty()) {
            throw new BadInput("", "there is no lake or sea at that point", "Choose a point in the water");
        }
        return terrain;
    }

    private static int steps(double metres) {
        return (int) Math.round(metres * Terrain.STEPS_PER_METRE);
    }
}
