package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Api;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.match.Match;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SavedGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * Plays one of the sample's missions as player 1, by orders alone. After {@link #saveAndLoad} the match that was saved plays
 * on beside the loaded one, and {@link #verify} holds the two, and the replay of the whole, to one checksum.
 */
final class Playthrough {
    private static final int STRIDE = 15;

    private final Path folder;
    private final Match unbroken;
    private Match match;
    private List<Match> all;

    Playthrough(String level, Path folder) {
        this.folder = folder;
        unbroken = new Match(Board.SAMPLE.readLevelToPlay(level, Board.TYPES), Board.TYPES, Board.CODE, 1);
        match = unbroken;
        all = List.of(unbroken);
    }

    /** Another object after a load, as are its units. */
    dev.sandtable.api.World world() {
        return match.world();
    }

    dev.sandtable.api.Player me() {
        return world().player(1);
    }

    Narrative story() {
        return world().narrative(me());
    }

    /** A player's living units of a type. */
    List<Unit> units(int player, String type) {
        return world().player(player).units().stream()
                .filter(unit -> unit.type().name().equals(type))
                .toList();
    }

    /** The first point of a region, a point or a route. */
    Vec place(String marker) {
        dev.sandtable.level.Point point = Objects.requireNonNull(
                        match.level().mission().marker(marker), marker)
                .points()
                .getFirst();
        return new Vec(point.x(), point.z());
    }

    void give(dev.sandtable.api.Order order, List<Unit> units) {
        submit(match.orderOf(1, units.stream().mapToLong(Unit::id).toArray(), order, false));
    }

    /** One of the sample's own orders, such as "Build", whose fields follow. */
    void give(List<Unit> units, String order, Object... fields) {
        give(Board.order(Board.CODE, order, fields), units);
    }

    void submit(dev.sandtable.sim.Order order) {
        all.forEach(each -> each.submit(order));
        step(1);
    }

    void play(double seconds) {
        step(Api.ticks(seconds));
    }

    /** Asks four times a second, and fails if {@code seconds} of play are not enough. */
    void until(String what, double seconds, BooleanSupplier reached) {
        for (int end = match.tick() + Api.ticks(seconds); !reached.getAsBoolean(); step(STRIDE)) {
            assertThat(match.tick())
                    .as("the tick by which there should be " + what)
                    .isLessThan(end);
        }
    }

    boolean isDecided() {
        return me().outcome() != dev.sandtable.api.Player.Outcome.PLAYING;
    }

    private void step(int ticks) {
        all.forEach(each -> each.step(ticks));
    }

    void saveAndLoad() {
        Path file = folder.resolve("halfway.save");
        SavedGame.write(file, match, "Halfway");
        match = SavedGame.read(file).resume(Board.CODE, Board.TYPES);
        all = List.of(unbroken, match);
    }

    void verify() {
        assertThat(match).as("a match that was loaded").isNotSameAs(unbroken);
        assertThat(match.checksum()).as("the loaded match's checksum").isEqualTo(unbroken.checksum());
        Path file = folder.resolve("whole.replay");
        ReplayFile.write(file, unbroken.replay());
        Match replayed = Match.of(ReplayFile.read(file), Board.CODE);
        replayed.step(unbroken.tick());
        assertThat(replayed.whyUnverifiable()).isEmpty();
        assertThat(replayed.divergedAt()).isEmpty();
        assertThat(replayed.checksum()).isEqualTo(unbroken.checksum());
    }
}
