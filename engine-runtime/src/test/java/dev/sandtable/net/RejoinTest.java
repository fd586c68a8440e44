package dev.sandtable.net;

import static dev.sandtable.net.Gathering.BUILD;
import static dev.sandtable.net.Gathering.FIELD;
import static dev.sandtable.net.Gathering.await;
import static dev.sandtable.net.Gathering.setup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.net.Gathering.Playing;
import dev.sandtable.net.link.Line;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RejoinTest {
    private static final Order CHARGE = Order.attackMove(2, FIELD.red(), Fixed.of(12), Fixed.of(12));

    @AutoClose
    private final Gathering room = new Gathering();

    @TempDir
    private Path folder;

    private static void assertAgree(Playing one, Playing other) {
        int tick = Math.max(one.tick, other.tick) + 10;
        one.reach(tick);
        other.reach(tick);
        assertThat(other.checksums.get(tick)).isEqualTo(one.checksums.get(tick));
    }

    private static void awaitPresence(Guest seer, Guest of, Roster.Presence presence) {
        await(
                seer,
                state ->
                        state.roster().member(of.state().member()).orElseThrow().presence() == presence);
    }

    @Test
    void aStoppedGameRejoinsByItsTicketAndALateObserverCatchesUp() throws IOException {
        Guest ann = room.host(setup("Ann", null), "gap");
        Guest bob = room.join(ann, setup("Bob", folder));
        Gathering.start(ann, bob);
        Playing anns = room.play(ann);
        room.play(bob).stop();
        bob.order(CHARGE);
        await("the order", () -> anns.orders.size() == 1);
        bob.close();
        room.relay.skip(400);
        anns.reach(1200);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("rejoin.ticket"))))
                    .isEqualTo("rw-------");
        }

        Playing back = room.play(room.keep(Guest.rejoin(setup("Bob", folder)).orElseThrow()));
        Playing late = room.play(room.join(ann, new Guest.Setup("Cy", BUILD, Levels.NONE, null)));
        late.guest.order(CHARGE);
        back.guest.order(Order.stop(2, FIELD.red()));

        await("the second order", () -> late.orders.size() == 2);
        assertAgree(anns, back);
        assertAgree(anns, late);
        assertThat(late.orders).extracting(Order::kind).containsExactly(Order.Kind.ATTACK_MOVE, Order.Kind.STOP);
        assertThat(List.of(back.guest.state().player(), late.guest.state().player()))
                .containsExactly(2, 0);
        awaitPresence(ann, back.guest, Roster.Presence.HERE);

        back.guest.leave();
        back.guest.close();
        awaitPresence(ann, back.guest, Roster.Presence.LEFT);
        assertThat(Guest.canRejoin(folder)).isFalse();
    }

    @Test
    void aPlayerWhoIsGoneIsWaitedForAndThenDropped() {
        Guest ann = room.host(setup("Ann", null), "gap");
        Guest bob = room.join(ann, setup("Bob", folder));
        Gathering.start(ann, bob);
        Playing anns = room.play(ann);
        Playing bobs = room.play(bob);
        anns.reach(6);

        bob.pause(true);
        await(ann, state -> state.roster().pausedBy().equals("Bob"));
        assertStandsStill(ann);
        ann.pause(false);
        assertAgree(anns, bobs);

        bob.close();
        awaitPresence(ann, bob, Roster.Presence.GONE);
        ann.setWaiting(true);
        await(ann, state -> state.roster().waiting());
        assertStandsStill(ann);
        ann.drop(bob.state().member());
        await("the drop", () -> anns.orders.contains(Order.leave(2)));

        Guest.State refused = await(room.keep(Guest.rejoin(setup("Bob", folder)).orElseThrow()), Guest.Phase.CLOSED);
        assertThat(refused.problem()).contains("dropped");
        assertThat(Guest.canRejoin(folder)).isFalse();
    }

    /** The line of chat comes back after any turn that was on its way. */
    private static void assertStandsStill(Guest guest) {
        int said = guest.state().chatCount();
        guest.say("Hello?");
        await(guest, state -> state.chatCount() > said);
        int closed = guest.closedTurns();
        LockSupport.parkNanos(4 * dev.sandtable.net.wire.Turn.NANOS);
        assertThat(guest.closedTurns()).isEqualTo(closed);
    }

    @Test
    @Tag("slow")
    void aLossyLineGivesEqualChecksumsAndAReplayThatVerifies() throws IOException {
        try (Line line = Line.to(room.relay.address(), 1)) {
            line.set(new Line.Quality(150, 30, 0.1));
            Guest ann = room.host(setup("Ann", null), "gap");
            Guest bob = room.join(ann, new Guest.Setup("Bob", BUILD, Levels.NONE, null), line);
            Gathering.start(ann, bob);
            Playing anns = room.play(ann, match -> wander(match, FIELD.blue()));
            Playing bobs = room.play(bob, match -> wander(match, FIELD.red()));

            await("every order", () -> anns.orders.size() == 40 && bobs.orders.size() == 40);
            assertAgree(anns, bobs);

            assertThat(bobs.orders)
                    .isEqualTo(anns.orders)
                    .filteredOn(order -> order.player() == 2)
                    .hasSize(20);
            ReplayFile.write(folder.resolve("a.replay"), bobs.stop().replay());
            Replay replay = ReplayFile.read(folder.resolve("a.replay"));
            Match again = Match.of(replay);
            again.step(replay.ticks());
            assertThat(again.divergedAt()).isEmpty();
            assertThat(again.checksum()).isEqualTo(bobs.match.checksum());
        }
    }

    private static void wander(Match match, long[] units) {
        if (match.tick() % 10 == 0 && match.tick() <= 200) {
            match.submit(Order.attackMove(1, units, Fixed.of(match.tick() % 60), Fixed.of(30)));
        }
    }

    @Test
    @Tag("slow")
    void aBrokenConnectionMendsItselfAndLosesNoOrder() throws IOException {
        try (Line line = Line.to(room.relay.address(), 1)) {
            Guest ann = room.host(setup("Ann", null), "gap");
            Guest bob = room.join(ann, setup("Bob", null), line);
            Gathering.start(ann, bob);
            Playing anns = room.play(ann);
            Playing bobs = room.play(bob);
            bob.order(Order.hold(2, FIELD.red()));
            await("the first order", () -> bobs.orders.size() == 1);

            line.set(new Line.Quality(0, 0, 1));
            bob.order(CHARGE);
            await(bob, Guest.State::reconnecting);
            bob.order(Order.stop(2, FIELD.red()));
            anns.reach(bobs.tick + 120);
            line.set(Line.Quality.PERFECT);

            awaitPresence(ann, bob, Roster.Presence.HERE);
            await("the other orders", () -> anns.orders.size() >= 3);
            assertAgree(anns, bobs);
            assertThat(anns.orders)
                    .extracting(Order::kind)
                    .containsExactly(Order.Kind.HOLD, Order.Kind.ATTACK_MOVE, Order.Kind.STOP);
            assertThat(bob.state().reconnecting()).isFalse();
        }
    }
}
