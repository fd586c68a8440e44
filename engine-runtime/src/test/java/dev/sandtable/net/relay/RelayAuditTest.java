package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Uplink;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RelayAuditTest {
    @AutoClose
    private final Venue venue;

    private final Caller ann;
    private final Caller bob;
    private final Caller cy;

    RelayAuditTest() throws IOException {
        venue = new Venue();
        List<Caller> players = venue.match("Ann", "Bob", "Cy");
        ann = players.get(0);
        bob = players.get(1);
        cy = players.get(2);
    }

    private static void check(Caller caller, int tick, long checksum) {
        caller.awaitTurns(tick / 3);
        caller.add(new Uplink.Checked(tick, checksum));
        caller.awaitArrival();
    }

    @Test
    void aMismatchHaltsTheRoomAndEachGetsAStateThatDiffersFromItsOwn() {
        check(ann, 30, 666);
        check(bob, 30, 1);
        check(cy, 30, 1);

        Message.Halt halt = ann.next(Message.Halt.class);
        assertThat(halt.tick()).isEqualTo(30);
        assertThat(halt.sums()).contains(new Message.Halt.Sum(ann.id(), 666), new Message.Halt.Sum(bob.id(), 1));
        assertThat(List.of(halt, bob.next(Message.Halt.class), cy.next(Message.Halt.class)))
                .extracting(each -> each.send() + " " + each.other())
                .containsExactly("true " + bob.id(), "true " + ann.id(), "false " + ann.id());
        long closed = venue.relay.stats().turns();

        ann.send(new Message.StatePart(2, 0, new byte[] {6, 6}));
        bob.send(new Message.StatePart(1, 0, new byte[] {1}));
        assertThat(ann.next(Message.StatePart.class).bytes()).containsExactly(1);
        assertThat(bob.next(Message.StatePart.class).bytes()).containsExactly(6, 6);
        assertThat(cy.next(Message.StatePart.class).bytes()).containsExactly(6, 6);

        bob.send(new Message.StatePart(Limits.STATE_BYTES + 1, 0, new byte[1])).refused(Reason.STATE_SIZE);
        cy.send(new Message.StatePart(1, 0, new byte[1])).refused(Reason.FORBIDDEN);
        ann.sees(roster -> roster.phase() == Roster.Phase.HALTED);
        ann.add(new Uplink.Played(1));
        ann.awaitArrival();
        assertThat(venue.relay.stats().turns()).isEqualTo(closed);
        assertThat(venue.relay.stats().halts()).isEqualTo(1);
    }

    @Test
    void anObserverOrARestartedPlayerWhoDiffersGoesAlone() {
        Caller watcher = venue.observe(ann, "Watcher");
        check(watcher, 0, 666);
        check(ann, 0, 1);
        check(bob, 0, 1);
        assertThat(watcher.refused(Reason.MISMATCH).words()).contains("tick 0");

        Caller again = venue.rejoin(bob);
        again.add(new Uplink.Checked(0, 666));
        again.refused(Reason.MISMATCH);
        ann.awaitTurns(ann.turns().size() + 2);
        assertThat(venue.relay.stats().halts()).isZero();
    }

    @Test
    @Tag("slow")
    void oneWhoCatchesUpOverAgreedTicksAndDiffersGoesAlone() {
        cy.plays(false);
        check(ann, 30, 1);
        check(bob, 30, 1);
        ann.sees(cy, Roster.Presence.LAGGING);
        cy.add(new Uplink.Checked(30, 666));
        cy.refused(Reason.MISMATCH);
        ann.awaitTurns(ann.turns().size() + 2);
    }
}
