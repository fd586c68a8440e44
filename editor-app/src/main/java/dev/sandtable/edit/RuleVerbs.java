package dev.sandtable.edit;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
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
            int[] heights = sortedHeights(Ground.of(document.level()));
            DoubleUnaryOperator above = share ->
                    Math.rint(heights[(int) (share * (heights.length - 1))] / (double) Terrain.STEPS_PER_METRE);
            boolean mountainous = above.applyAsDouble(1) - above.applyAsDouble(0) >= MOUNTAIN;
            double low = above.applyAsDouble(0);
            // Half by area and half by height, so that neither a wide plain nor a lone peak misplaces the line.
            DoubleUnaryOperator line =
                    share -> Math.rint((above.applyAsDouble(share) + low + share * (above.applyAsDouble(1) - low)) / 2);
            Catalog catalog = document.catalog();
            String rock = GroundSlots.named(catalog, Kind.GROUND, "rock", "cliff", "stone");
            var rules = new ArrayList<Fields>();
            rules.add(rule(catalog, "meadow", "flower", "moss")
                    .with("cover", 0.3)
                    .with("patchSize", mountainous ? 48 : 16)
                    .with("softness", 0.9));
            if (mountainous) {
                rules.add(rule(catalog, "forest", "leaves")
                        .with("minSlope", 12)
                        .with("maxHeight", line.applyAsDouble(0.35))
                        .with("cover", 0.7)
                        .with("patchSize", 64));
                rules.add(Fields.of("ground", rock).with("minHeight", line.applyAsDouble(0.55)));
            } else {
                rules.add(rule(catalog, "dirt", "earth", "soil", "mud")
                        .with("minSlope", 26)
                        .with("softness", 0.7));
            }
            rules.add(rule(catalog, "sand", "beach", "gravel").with("nearWater", 2));
            rules.add(Fields.of("ground", rock).with("minSlope", 38));
            rules.add(rule(catalog, "snow")
                    .with(
                            "minHeight",
                            mountainous ? line.applyAsDouble(0.68) : Math.min(160, above.applyAsDouble(0.5) + 16))
                    .with("maxSlope", 45));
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

        private static int[] sortedHeights(Ground ground) {
            int side = 65;
            return IntStream.range(0, side * side)
                    .map(i ->
                            ground.height(i % side * ground.size() / (side - 1), i / side * ground.size() / (side - 1)))
                    .sorted()
                    .toArray();
        }
    }
}
