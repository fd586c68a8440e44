package dev.sandtable.edit.terrain;

import dev.sandtable.api.Doc;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Ground types that lay themselves. */
public final class RuleVerbs {
    /** Ground with less relief than this, in metres, is not mountainous. */
    private static final int MOUNTAIN = 30;

    private RuleVerbs() {}

    @Verb(
            name = "rule.list",
            label = "List paint rules",
            doc = "Answers the level's paint rules, from the bottom one up.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().level().terrain().rules();
        }
    }

    @Verb(
            name = "rule.set",
            label = "Change paint rules",
            doc = "Replaces the level's paint rules. Later ones cover earlier ones.")
    public record SetAll(
            @Doc(
                    "[{ground, minSlope, maxSlope, minHeight, maxHeight, nearWater, softness, cover, patchSize}]; only ground is needed.")
            List<PaintRule> rules)
            implements Edit {
        @Override
        public Document apply(Document document) {
            if (rules.size() > PaintRule.MOST) {
                throw new BadInput("", "a level has at most " + PaintRule.MOST + " paint rules", "Remove one first");
            }
            Terrain before = document.level().terrain();
            Terrain terrain = before.withRules(rules);
            for (PaintRule rule : rules) {
                if (before.rules().stream().noneMatch(old -> old.ground().equals(rule.ground()))) {
                    GroundSlots.check(document.catalog(), rule.ground());
                }
                if (before.rules().stream().noneMatch(old -> old.rest().equals(rule.rest()))) {
                    Lookup.refuseUnknown(Schema.of(PaintRule.class), rule.rest());
                }
                terrain = GroundSlots.with(terrain, rule.ground());
            }
            return document.withTerrain(terrain);
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "rule.suggest",
            label = "Suggest paint rules",
            doc =
                    "Replaces the paint rules with a set that suits the level's relief: rock on slopes, sand by water, snow on heights.")
    public record Suggest() implements Edit {
        @Override
        public Document apply(Document document) {
            Ground ground = Ground.of(document.level());
            double[] heights = survey(ground, ground::heightAt);
            double[] slopes = survey(ground, ground::slopeAt);
            double relief = above(heights, 1) - heights[0];
            boolean mountainous = relief >= MOUNTAIN;
            // Half by area and half by height, so that neither a wide plain nor a lone peak misplaces the line.
            DoubleUnaryOperator line = share -> Math.rint((above(heights, share) + heights[0] + share * relief) / 2);
            Catalog catalog = document.catalog();
            String rock = GroundSlots.named(catalog, Kind.GROUND, "rock", "cliff", "stone");
            var rules = new ArrayList<Fields>();
            Fields meadow = rule(catalog, "meadow", "flower", "moss").with("softness", 1);
            if (mountainous) {
                rules.add(meadow.with("minHeight", line.applyAsDouble(0.42))
                        .with("cover", 0.7)
                        .with("patchSize", 24));
                rules.add(rule(catalog, "forest", "leaves")
                        .with("minSlope", 12)
                        .with("maxHeight", line.applyAsDouble(0.35))
                        .with("cover", 0.8)
                        .with("patchSize", 32)
                        .with("softness", 1));
                rules.add(Fields.of("ground", rock)
                        .with("minHeight", line.applyAsDouble(0.55))
                        .with("softness", 0.9));
            } else {
                rules.add(meadow.with("cover", 0.3).with("patchSize", 14));
                rules.add(rule(catalog, "dirt", "earth", "soil", "mud")
                        .with("minSlope", 26)
                        .with("softness", 0.7));
            }
            rules.add(rule(catalog, "sand", "beach", "gravel").with("nearWater", 2));
            rules.add(Fields.of("ground", rock).with("minSlope", Math.max(38, above(slopes, 0.8))));
            rules.add(rule(catalog, "snow")
                    .with("minHeight", mountainous ? line.applyAsDouble(0.68) : Math.min(160, above(heights, 0.5) + 16))
                    .with("maxSlope", Math.max(45, above(slopes, 0.9))));
            rules.removeIf(rule -> "".equals(rule.get("ground")));
            if (rules.isEmpty()) {
                throw new BadInput(
                        "",
                        "no ground type has rock, sand, dirt, meadow or snow in its name",
                        "Add the rules one at a time");
            }
            return new SetAll(
                            rules.stream().map(Schema.of(PaintRule.class)::bind).toList())
                    .apply(document);
        }

        @Override
        public boolean mirrored() {
            return false;
        }

        private static Fields rule(Catalog catalog, String... words) {
            return Fields.of("ground", GroundSlots.named(catalog, Kind.GROUND, words));
        }

        /** Values from all over the map, in order. */
        private static double[] survey(Ground ground, DoubleBinaryOperator value) {
            int side = 64;
            double step = ground.size() / (double) side;
            return IntStream.range(0, side * side)
                    .mapToDouble(
                            i -> value.applyAsDouble((i % side + 0.5) * step, (Math.floorDiv(i, side) + 0.5) * step))
                    .sorted()
                    .toArray();
        }

        /** The whole number that this share of the values lies below. */
        private static double above(double[] sorted, double share) {
            return Math.rint(sorted[(int) (share * (sorted.length - 1))]);
        }
    }
}
