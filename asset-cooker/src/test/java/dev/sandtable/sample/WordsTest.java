package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Vec;
import dev.sandtable.level.EntityId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The sample's own words, and its obedience to a level's settings. */
class WordsTest {
    private final Board board = new Board();

    /** Each event pays player 2 in crystal, so that it shows how often it fired. */
    private void count(String event, int worth) {
        board.trigger(
                event, "{'do':'resource.give','with':{'amount':%d,'resource':'crystal','player':2}}".formatted(worth));
    }

    private int counted() {
        return board.stock(2, "crystal");
    }

    @BeforeEach
    void settle() {
        board.fund(0, 0);
        board.player(2, 2, dev.sandtable.level.Player.Control.NOBODY, 0, 0);
        board.place("keep", 1, 20, 20);
    }

    @Test
    void triggersFundTrainAndBuildAndHearOfEach() {
        long worker = board.place("worker", 1, 28, 20);
        board.trigger(
                "{'do':'match.starts'}",
                "{'do':'resource.set','with':{'player':1,'amount':500}}",
                "{'do':'order.train','with':{'player':1,'type':'worker'}}",
                "{'do':'order.build','with':{'builders':{'entity':'%s'},'type':'cottage','at':[31,23]}}"
                        .formatted(new EntityId(worker)),
                "{'do':'upgrade.grant','with':{'player':1,'upgrade':'longbows'}}");
        count("{'do':'resource.reaches','with':{'amount':400,'player':1}}", 1);
        count("{'do':'building.begun'}", 10);
        count("{'do':'upgrade.researched'}", 100);
        count("{'do':'unit.trained','with':{'type':'worker'}}", 1000);
        count("{'do':'building.finished','with':{'player':1}}", 10_000);
        count("{'do':'unit.trained','with':{'type':'archer'}}", 100_000);
        board.play(2);
        assertThat(counted()).isEqualTo(111);
        board.play(30);
        assertThat(counted()).isEqualTo(11_111);
    }

    @Test
    void eachLoadIsDelivered() {
        long worker = board.place("worker", 1, 27, 20);
        long mine = board.place("gold_mine", 0, 32, 20);
        count("{'do':'resource.delivered','with':{'resource':'gold'}}", 15);
        board.give(1, board.order("Gather", board.unit(mine)), worker);
        board.play(25);
        assertThat(counted()).isPositive().isEqualTo(board.stock("gold"));
    }

    @Test
    void aForbiddenTypeIsNotTrainedUntilATriggerAllowsIt() {
        board.fund(500, 0);
        board.trigger(
                "{'do':'match.starts'}",
                "{'do':'type.allow','with':{'permission':'forbid','type':'worker'}}",
                "{'do':'wait'}",
                "{'do':'type.allow','with':{'type':'worker','player':1}}");
        long keep = board.all("keep").getFirst().id();
        board.produce("worker", keep);
        assertThat(board.stock("gold")).isEqualTo(500);
        board.play(1);
        board.produce("worker", keep);
        assertThat(board.stock("gold")).isEqualTo(450);
    }

    @Test
    void theComputerAttacksWhenItIsSent() {
        board.player(2, 2, dev.sandtable.level.Player.Control.WEAK, 0, 0);
        long soldier = board.place("swordsman", 2, 70, 70);
        board.trigger("{'do':'match.starts'}", "{'do':'computer.attack','with':{'player':2,'at':[70,30]}}");
        board.play(10);
        assertThat(board.unit(soldier).position().distanceTo(new Vec(70, 30))).isLessThan(15);
    }
}
