package dev.sandtable.game;

import dev.sandtable.api.Player;
import dev.sandtable.api.Region;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Budget;
import dev.sandtable.code.Words;
import dev.sandtable.core.Fixed;
import dev.sandtable.sim.Sight;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.Predicate;

/** Lifts the fog from shapes, which it turns into cells of sight. */
final class Unveiling {
    private final Stage stage;
    private final int[] runs;

    /** The cells whose middles are inside, of those between two corners. */
    private Unveiling(Stage stage, Vec least, Vec most, Predicate<Vec> inside) {
        this.stage = stage;
        int across = stage.sim.sight().across();
        var found = new Words();
        for (int z = cell(least.z()); z <= cell(most.z()); z++) {
            Budget.spend(1 + (cell(most.x()) - cell(least.x())) / 8);
            int length = 0;
            for (int x = cell(least.x()), last = cell(most.x()); x <= last + 1; x++) {
                if (x <= last && inside.test(new Vec(x + 0.5, z + 0.5).times(Sight.CELL_METRES))) {
                    length++;
                } else if (length > 0) {
                    found.put(z * across + x - length);
                    found.put(length);
                    length = 0;
                }
            }
        }
        runs = Arrays.copyOf(found.array(), found.length());
    }

    /** It holds at least the cell of its centre. */
    static Unveiling circle(Stage stage, Vec centre, double radius) {
        double reach = Math.max(radius, 0.75 * Sight.CELL_METRES);
        var corner = new Vec(reach, reach);
        return new Unveiling(stage, centre.minus(corner), centre.plus(corner), at -> at.distanceTo(centre) <= reach);
    }

    static Unveiling of(Stage stage, Region region) {
        DoubleSummaryStatistics x =
                region.outline().stream().mapToDouble(Vec::x).summaryStatistics();
        DoubleSummaryStatistics z =
                region.outline().stream().mapToDouble(Vec::z).summaryStatistics();
        return new Unveiling(stage, new Vec(x.getMin(), z.getMin()), new Vec(x.getMax(), z.getMax()), region::contains);
    }

    /** Its marker's id, which a new name leaves alone. */
    static String nameOf(Stage stage, Region region) {
        return stage.level.mission().markers().stream()
                .filter(marker -> marker.name().equals(region.name()))
                .map(marker -> marker.id().toString())
                .findFirst()
                .orElse(region.name());
    }

    void reveal(Player player, String name, double seconds) {
        if (!name.isEmpty()) {
            stage.levers.reveals().remove(player.number(), name);
        }
        int until = seconds > 0 ? Telling.after(stage.sim.ticks(), seconds) : Notes.NEVER;
        stage.levers.reveals().add(player.number(), name, runs, until);
    }

    void explore(Player player) {
        stage.levers.reveals().explore(player.number(), runs);
    }

    private int cell(double metres) {
        return Math.min(
                stage.onMap(metres) / Fixed.ONE / Sight.CELL_METRES,
                stage.sim.sight().across() - 1);
    }
}
