package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Roster.Presence;
import dev.sandtable.net.wire.Uplink;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RelayPlayTest {
    @AutoClose
    private final Venue venue;

    private final Caller ann;
    private final Caller bob;

    RelayPlayTest() throws IOException {
        venue = new Venue();
        List<Caller> players = venue.match("Ann", "Bob");
        ann = players.get(0);
        bob = players.get(1);
    }

    /** Returns the open turn, once Ann has all that are closed. */
    private int pause() {
        bob.send(new Message.Pause(true)).settle();
        Caller.await(
                "the last turn", () -> ann.turns().size() == venue.relay.stats().turns());
        return ann.turns().size();
    }

    @Test
    void anOrderGoesInItsTurnOrTheNearestAllowedAndIsAlwaysItsSendersOwn() {
        int open = pause();
        assertThat(ann.sees(roster -> !roster.running()).pausedBy()).isEqualTo("Bob");
        bob.add(
                new Uplink.Ordered(0, Order.stop(1, 1)),
                new Uplink.Ordered(open + 3, Order.stop(1, 2)),
                new Uplink.Ordered(open + 1, Order.stop(1, 3)),
                new Uplink.Ordered(open + 1000, Order.stop(1, 4)));
        Caller.await("the orders", () -> venue.relay.stats().orders() == 4);
        ann.send(new Message.Pause(false));

        assertThat(LongStream.rangeClosed(1, 4).mapToObj(unit -> ann.turnOf(Order.stop(2, unit))))
                .containsExactly(open, open + 3, open + 3, open + Limits.TURNS_AHEAD);
    }

    @Test
    void aNewConnectionTakesTheSeatAndLearnsWhichOrdersArrived() {
        pause();
        bob.add(new Uplink.Ordered(0, Order.stop(2, 1)));
        Caller.await("the order", () -> venue.relay.stats().orders() == 1);
        Caller again = venue.rejoin(bob);
        bob.refused(Reason.REPLACED);
        assertThat(again.id()).isEqualTo(bob.id());
        assertThat(again.welcome().orders()).isEqualTo(1);
        again.send(new Message.Pause(false)).add(new Uplink.Ordered(0, Order.stop(2, 2)));

        again.turnOf(Order.stop(2, 2));
        assertThat(again.orders()).containsExactly(Order.stop(2, 1), Order.stop(2, 2));
    }

    @Test
    void aLateObserverGetsTheWholeLogAndMayNotInterfere() {
        Order army =
                Order.stop(1, LongStream.range(0, 20_000).map(i -> i * 1000).toArray());
        ann.add(new Uplink.Ordered(0, army));
        int turn = bob.turnOf(army);
        Caller late = venue.dial().send(Venue.hello(ann.welcome().secret(), Invitation.newSecret(), "Bob", false));

        assertThat(late.next(Message.Started.class)).isEqualTo(ann.next(Message.Started.class));
        assertThat(late.turnOf(army)).isEqualTo(turn);
        assertThat(late.declined(new Message.Pause(true))).contains("observer");
        late.add(new Uplink.Ordered(0, Order.stop(2, 7)));
        late.refused(Reason.FORBIDDEN);
        assertThat(venue.relay.stats().orders()).isEqualTo(1);
    }

    @Test
    void oneWhoIsGoneCanBeWaitedForOrDroppedButNotOneWhoKeepsUp() {
        assertThat(ann.declined(new Message.Drop(bob.id()))).contains("lags or is gone");
        assertThat(ann.declined(new Message.Wait(true))).contains("Nobody lags");
        bob.link().close("killed");
        ann.sees(bob, Presence.GONE);
        ann.awaitTurns(ann.turns().size() + 2);
        ann.send(new Message.Wait(true)).sees(Roster::waiting);

        Caller again = venue.rejoin(bob);
        ann.sees(Roster::running);
        again.link().close("killed");
        ann.sees(bob, Presence.GONE);
        ann.send(new Message.Drop(bob.id())).turnOf(Order.leave(2));
        ann.sees(bob, Presence.DROPPED);
        venue.rejoin(bob).refused(Reason.SEAT);
    }

    @Test
    void leavingIsInTheLogAndTheLastToLeaveClosesTheRoom() {
        ann.send(new Message.Leave());
        bob.turnOf(Order.leave(1));
        bob.sees(ann, Presence.LEFT);
        bob.sees(roster -> roster.host() == bob.id());
        bob.send(new Message.Leave());
        Caller.await(
                "the room to close",
                () -> venue.relay.stats().rooms() == 0 && venue.relay.stats().memoryBytes() == 0);
    }

    @Test
    @Tag("slow")
    void oneWhoLagsIsNamedAndNoTurnClosesWhileTheOthersWait() throws InterruptedException {
        bob.plays(false);
        ann.sees(bob, Presence.LAGGING);
        assertThat(bob.declined(new Message.Drop(ann.id()))).contains("Catch up");
        ann.send(new Message.Wait(true)).settle();
        long closed = venue.relay.stats().turns();
        Thread.sleep(500);
        assertThat(venue.relay.stats().turns()).isEqualTo(closed);

        bob.plays(true);
        ann.sees(bob, Presence.HERE);
        ann.awaitTurns((int) closed + 2);
    }

    @Test
    @Tag("slow")
    void twentyTurnsCloseEachSecond() {
        long from = System.nanoTime();
        ann.awaitTurns(ann.turns().size() + 100);
        assertThat((System.nanoTime() - from) / 1e9).isBetween(4.5, 6.5);
        assertThat(venue.relay.stats().delay().count()).isGreaterThanOrEqualTo(100);
    }
}
