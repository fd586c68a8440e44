package dev.sandtable.sample;

import static dev.sandtable.api.Player.Outcome.WON;
import static dev.sandtable.level.Player.Control.NOBODY;
import static dev.sandtable.level.Player.Control.STRONG;
import static dev.sandtable.level.Player.Control.WEAK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Api;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.Match;
import dev.sandtable.match.ReplayFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ComputerTest {
    private final Board board = new Board();

    @Test
    void theStrongBeatsTheWeakAndTheReplayVerifies(@TempDir Path folder) {
        duel("high-pass", 2, folder);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("seats")
    void theStrongBeatsTheWeakOnEveryMapFromEverySeat(String map, int seat, @TempDir Path folder) {
        duel(map, seat, folder);
    }

    static Stream<Arguments> seats() {
        return Board.SAMPLE.levelNames().stream().flatMap(name -> {
            Level level = Board.SAMPLE.readLevel(name);
            boolean sandbox =
                    "none".equals(level.settings().match().rest().get(List.of("game", "victoryRule", "rule")));
            return IntStream.rangeClosed(1, sandbox ? 0 : level.players().size())
                    .mapToObj(seat -> Arguments.of(name, seat));
        });
    }

    /** Every other seat is weak. */
    private static void duel(String map, int seat, Path folder) {
        Level level = Board.SAMPLE.readLevel(map);
        List<Player> players = IntStream.rangeClosed(1, level.players().size())
                .mapToObj(number -> level.player(number).controlledBy(number == seat ? STRONG : WEAK))
                .toList();
        var match = new Match(level.withPlayers(players), Board.TYPES, Board.CODE, seat);
        playOut(match, 20);
        assertThat(match.world().player(seat).outcome()).isEqualTo(WON);

        Path file = folder.resolve("duel.replay");
        ReplayFile.write(file, match.replay());
        Match again = Match.of(ReplayFile.read(file), Board.CODE);
        again.step(match.tick());
        assertThat(again.whyUnverifiable()).isEmpty();
        assertThat(again.divergedAt()).isEmpty();
        assertThat(again.outcome()).isEqualTo(match.outcome());
    }

    private static void playOut(Match match, int minutes) {
        while (!match.isOver() && match.tick() < Api.ticks(60 * minutes)) {
            match.step(300);
        }
    }

    @Test
    void withNoIncomeAndNoStartLocationItStillFindsAHiddenBase() {
        board.player(1, 1, STRONG, 0, 0);
        board.player(2, 2, NOBODY, 0, 0);
        board.place("keep", 1, 15, 15);
        board.place("keep", 2, 85, 70);
        board.place("catapult", 1, 24, 24);
        board.place("catapult", 1, 28, 24);
        board.play(5);
        assertThat(board.match().playerComponents(1).get(List.of("memory", "sightings")))
                .isEqualTo(List.of());
        playOut(board.match(), 20);
        assertThat(board.outcome(1)).isEqualTo(WON);
    }

    @ParameterizedTest
    @CsvSource({"rider, pikeman", "swordsman, archer"})
    void itTrainsWhatBeatsTheEnemiesItHasSeen(String seen, String answer) {
        board.player(1, 1, STRONG, 2000, 2000);
        board.place("keep", 1, 15, 15);
        board.place("barracks", 1, 25, 15);
        board.place("cottage", 1, 80, 70);
        IntStream.range(0, 6).forEach(i -> board.place(seen, 2, 76 + 2 * i, 77));
        board.play(13);
        assertThat(board.match().world().player(1).units())
                .filteredOn(unit -> unit.type().isUnit())
                .map(unit -> unit.type().name())
                .containsOnlyOnce(answer);
    }

    @Test
    void itDefendsAnOutlyingBuilding() {
        board.player(1, 1, WEAK, 0, 0);
        board.place("keep", 1, 15, 15);
        board.place("barracks", 1, 15, 70);
        IntStream.range(0, 3).forEach(i -> board.place("swordsman", 1, 24 + i, 24));
        board.place("pikeman", 2, 20, 70);
        board.play(45);
        assertThat(board.all("pikeman")).isEmpty();
    }

    @Test
    void itBuildsADepotAtAFarDepositWhenItsOwnAreFull() {
        board.player(1, 1, STRONG, 500, 0);
        board.place("keep", 1, 15, 15);
        board.place("gold_mine", 0, 26, 15);
        board.place("gold_mine", 0, 50, 50);
        IntStream.range(0, 9).forEach(i -> board.place("worker", 1, 21, 11 + i));
        board.play(300);
        assertThat(board.all("windmill")).map(Unit::position).anyMatch(place -> place.distanceTo(new Vec(50, 50)) < 14);
    }
}
