package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.api.Api;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.match.Match;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The two sides of a symmetric map, with nothing left to chance. */
class FairnessTest {
    private static Match open(String map, Player.Control control) {
        Level level = Board.SAMPLE.readLevel(map);
        return new Match(
                level.withPlayers(level.players().stream()
                        .map(player -> player.controlledBy(control))
                        .toList()),
                Board.TYPES,
                Board.CODE,
                1);
    }

    private static Vec image(Match match, Vec place) {
        int size = match.level().size();
        Point image =
                match.level().settings().symmetry().turns().getLast().of(new Point(place.x(), place.z()), size, size);
        return new Vec(image.x(), image.z());
    }

    private static Unit twin(Match match, Unit unit) {
        return match.world().unitsNear(image(match, unit.position()), 0.1).getFirst();
    }

    private static @Nullable Object resourceOf(Match match, Unit worker) {
        return match.components(worker.id()).get(List.of("jobs", "list")) instanceof List<?> jobs
                ? ((Fields) jobs.getFirst()).get("type")
                : null;
    }

    @Test
    void twinWorkersSetOutForTheSameResourceWhateverTheirIds() {
        Match match = open("high-pass", Player.Control.HUMAN);

        assertThat(match.world().player(1).units())
                .filteredOn(unit -> unit.type().isUnit())
                .hasSize(5)
                .allSatisfy(worker -> assertThat(resourceOf(match, worker))
                        .isNotNull()
                        .isEqualTo(resourceOf(match, twin(match, worker))));
    }

    @Test
    void bothSidesGatherAsMuchWhicheverWayTheirWallsFace() {
        Match match = open("twin-fords", Player.Control.HUMAN);
        Fields before = match.playerComponents(1);

        match.step(Api.ticks(120));

        assertThat(match.playerComponents(1)).isNotEqualTo(before).isEqualTo(match.playerComponents(2));
    }

    @Test
    void keepsOnTheEdgesOfCellsSeeAlike() {
        Match match = open("twin-fords", Player.Control.HUMAN);
        World world = match.world();
        List<Vec> places = IntStream.range(0, 64 * 64)
                .mapToObj(cell -> new Vec(2 * (cell % 64) + 1, 2 * Math.floorDiv(cell, 64) + 1))
                .toList();

        assertThat(places.stream().filter(world.player(1)::sees))
                .isNotEmpty()
                .containsExactlyElementsOf(places.stream()
                        .filter(place -> world.player(2).sees(image(match, place)))
                        .toList());
    }

    @Test
    void equalComputersFirstSpendOnTheSameTick() {
        Match match = open("twin-fords", Player.Control.NORMAL);

        while (Stream.of(1, 2).allMatch(player -> match.playerComponents(player).get("stock") == null)) {
            match.step(1);
        }

        assertThat(match.playerComponents(1).get("stock"))
                .isEqualTo(match.playerComponents(2).get("stock"));
    }

    @Test
    void recruitsComeOutAsNearTheMiddleInTheNorthAsInTheSouth() {
        var board = new Board();
        board.fund(1000, 1000);
        board.place("keep", 1, 10, 48);
        long north = board.place("barracks", 1, 40, 20);
        long south = board.place("barracks", 1, 56, 76);
        board.produce("swordsman", north);
        board.produce("swordsman", south);

        board.play(30);

        List<Double> walks = board.all("swordsman").stream()
                .map(unit -> unit.position().distanceTo(new Vec(48, 48)))
                .toList();
        assertThat(walks).hasSize(2);
        assertThat(walks.getFirst()).isCloseTo(walks.getLast(), within(0.01));
    }
}
