package dev.sandtable.lab;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.game.Gameplay;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Workers;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * One match as a job: a pure function of these values and the game's code. It runs on the caller's thread alone, and keeps none
 * of the snapshots, trails and views of a {@code Match}.
 *
 * @param level with its players already seated
 * @param limit in ticks
 */
public record Trial(int match, Level level, Catalog catalog, long seed, int limit, List<Seat> seats) {
    static final int SECONDS_A_MEASURE = 10;
    static final int TICKS_A_CHECK = 60 * Sim.TICKS_PER_SECOND;

    /** Empty if it was cancelled. A fault of the game's is part of the result; types that do not fit the code throw {@link BadInput}. */
    public Optional<Played> play(GameModule module, BooleanSupplier cancelled) {
        Catalog types = catalog.on(level);
        Scenario scenario = Scenario.of(level, types);
        var checksums = new ArrayList<String>();
        try (Workers alone = Workers.exactly(1)) {
            var sim = new Sim(scenario, seed, alone);
            var game = new Gameplay(level, types, scenario, sim, module, Fields.EMPTY);
            var scorer = new Scorer(scenario, sim, game, seats);
            try {
                game.start();
                checksums.add(HexFormat.of().toHexDigits(sim.checksum()));
                scorer.measure();
                for (boolean over = false; !over; ) {
                    sim.tick();
                    game.tick();
                    scorer.count();
                    int tick = sim.ticks();
                    if (tick % Sim.TICKS_PER_SECOND == 0) {
                        if (cancelled.getAsBoolean()) {
                            return Optional.empty();
                        }
                        scorer.watchTraffic();
                        over = game.isOver();
                    }
                    over |= tick >= limit;
                    if (tick % (SECONDS_A_MEASURE * Sim.TICKS_PER_SECOND) == 0) {
                        scorer.measure();
                    }
                    if (over || tick % TICKS_A_CHECK == 0) {
                        checksums.add(HexFormat.of().toHexDigits(sim.checksum()));
                    }
                }
                return Optional.of(scorer.result(match, sim.ticks(), checksums));
            } catch (GameFault fault) {
                return Optional.of(new Played(
                        match,
                        Math.max(0, checksums.size() - 1) * TICKS_A_CHECK,
                        checksums,
                        "at tick " + sim.ticks() + ", " + fault.problem(),
                        List.of(),
                        List.of(),
                        List.of()));
            }
        }
    }
}
