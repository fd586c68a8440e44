package dev.sandtable.bench;

import dev.sandtable.api.Vec;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Flow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Strews a front's fields with regions, each with a trigger that counts the fit units who enter it, or who leave it. */
final class Tripwires {
    private static final List<Marker.Shape> SHAPES =
            List.of(Marker.Shape.RECTANGLE, Marker.Shape.CIRCLE, Marker.Shape.POLYGON);
    private static final int CORNERS = 6;

    /** To either side of a company's line of march. */
    private static final int LANE = 15;

    /** Between an archer's health and a swordsman's. */
    private static final int FIT = 100;

    private final Random random = new Random(1);
    private long lastId = 1L << 32;

    private Tripwires() {}

    static Mission over(Front front, int count) {
        var wires = new Tripwires();
        var items = new ArrayList<Mission.Item>();
        for (int i = 0; i < count; i++) {
            Marker region = wires.region(
                    "Region " + i, SHAPES.get(i % SHAPES.size()), front.companies.get(i % front.companies.size()));
            Variable tally = Variable.of(wires.id(), "Tally " + i, ValueType.NUMBER);
            items.addAll(List.of(region, tally, wires.trigger("Trigger " + i, region, tally)));
        }
        return Mission.EMPTY.with(items);
    }

    private EntityId id() {
        return new EntityId(++lastId);
    }

    /** Between where the company musters and where its enemy does. */
    private Marker region(String name, Marker.Shape shape, Front.Company company) {
        double x = company.x() + random.nextDouble() * (company.goalX() - company.x());
        double z = company.z() + random.nextDouble(-LANE, LANE);
        double reach = reach();
        double depth = reach();
        List<Point> points = switch (shape) {
            case RECTANGLE -> List.of(new Point(x - reach, z - depth), new Point(x + reach, z + depth));
            case POLYGON ->
                IntStream.range(0, CORNERS)
                        .mapToObj(corner -> new Vec(x, z)
                                .plus(Vec.along(360.0 * corner / CORNERS).times(reach())))
                        .map(corner -> new Point(corner.x(), corner.z()))
                        .toList();
            default -> List.of(new Point(x, z));
        };
        return Marker.of(id(), name, shape, points).with("radius", shape == Marker.Shape.CIRCLE ? reach : 0);
    }

    private double reach() {
        return random.nextDouble(2, 6);
    }

    private Trigger trigger(String name, Marker region, Variable tally) {
        var health = new Value.Call("unit.health", Map.of("unit", new Value.Call("event.unit", Map.of())));
        return Trigger.of(id(), name)
                .withBlocks(
                        List.of(Block.of(
                                id(),
                                random.nextBoolean() ? "region.entered" : "region.left",
                                Map.of("region", region.ref()))),
                        List.of(Block.of(
                                id(),
                                "number.compare",
                                Map.of("a", health, "is", new Value.Literal("at-least"), "b", new Value.Literal(FIT)))),
                        List.of(Block.of(
                                id(), Flow.ADD, Map.of("value", new Value.Literal(1), "variable", tally.ref()))));
    }
}
