package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Vec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In a match with others, an order may hold anything that its sender cared to write. */
class StrangersTest {
    private final Board board = new Board();

    @Test
    void noOrderActsOnAnotherPlayersUnitsOrStock() {
        board.fund(500, 500);
        board.player(2, 2, dev.sandtable.level.Player.Control.HUMAN, 500, 500);
        long keep = board.place("keep", 1, 20, 20);
        long worker = board.place("worker", 1, 30, 30);
        long catapult = board.place("catapult", 1, 30, 34);
        board.place("keep", 2, 80, 80);
        board.produce("worker", keep);
        board.give(1, new Order.Hold(), worker, catapult);
        List<Object> before = holdings(keep, worker, catapult);

        for (Order order : List.of(
                board.order("Cancel", 0),
                board.order("Produce", board.type("worker")),
                board.order("Build", board.type("cottage"), new Vec(34, 26)),
                board.order("Cast", board.type("fire_pot"), new Vec(34, 34)),
                board.order("SetRally", new Vec(5, 5)),
                board.order("GrantResources", 1000),
                new Order.Move(new Vec(60, 60)))) {
            board.give(2, order, keep, worker, catapult);
        }
        board.play(1);

        assertThat(holdings(keep, worker, catapult)).isEqualTo(before);
    }

    private List<Object> holdings(long keep, long worker, long catapult) {
        return List.of(
                List.of(
                        board.stock(1, "gold"),
                        board.stock(1, "crystal"),
                        board.stock(2, "gold"),
                        board.stock(2, "crystal")),
                board.match().world().units().size(),
                board.match().components(keep).asMap().keySet(),
                board.unit(worker).position(),
                board.match().components(catapult).asMap().keySet());
    }

    @Test
    void anOrderThatMakesNoSenseIsIgnored() {
        board.fund(500, 500);
        long[] own = {
            board.place("keep", 1, 20, 20), board.place("worker", 1, 30, 30), board.place("catapult", 1, 30, 34)
        };
        for (String words : List.of(
                "",
                "{'produce':",
                "[".repeat(20_000),
                "{'produce':{}}",
                "{'produce':{'type':'nothing'}}",
                "{'produce':{'type':'keep'}}",
                "{'cancel':{'index':-1}}",
                "{'cancel':{'index':1e99}}",
                "{'gather':{}}",
                "{'gather':{'deposit':'00000000000000ff'}}",
                "{'repair':{}}",
                "{'repair':{'building':255}}",
                "{'build':{'building':'rider','place':{'x':34,'z':26}}}",
                "{'build':{'building':'cottage','place':{'x':1e308,'z':-1}}}",
                "{'cast':{'ability':'fire_pot','place':{'x':1e999,'z':0}}}",
                "{'cast':{'ability':'keep'}}",
                "{'setRally':{'place':{'x':-1e30,'z':0}}}")) {
            board.match().submit(dev.sandtable.sim.Order.game(1, own, words.replace('\'', '"')));
            board.play(0.5);
        }

        assertThat(List.of(board.stock("gold"), board.stock("crystal"))).containsExactly(500, 500);
        assertThat(board.match().world().units()).hasSize(3);
    }

    @Test
    void oneWhoLeavesHasSurrenderedUnlessTheyHadWon() {
        board.place("keep", 1, 20, 20);
        board.place("keep", 2, 80, 80);

        board.match().submit(dev.sandtable.sim.Order.leave(2));
        board.play(1);
        board.match().submit(dev.sandtable.sim.Order.leave(1));
        board.play(1);

        assertThat(Stream.of(1, 2).map(board::outcome)).containsExactly(Player.Outcome.WON, Player.Outcome.LOST);
        assertThat(board.all("keep")).hasSize(1);
    }
}
