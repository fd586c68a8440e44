package dev.sandtable.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Messages;
import dev.sandtable.net.wire.Plain;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Roster.Holder;
import dev.sandtable.net.wire.Roster.Member;
import dev.sandtable.net.wire.Roster.Slot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RelayLobbyTest {
    @AutoClose
    private final Venue venue;

    private final Caller ann;

    RelayLobbyTest() throws IOException {
        venue = new Venue();
        ann = venue.host("Ann");
    }

    @Test
    void theHostAloneArrangesAndStartsAndAChangeClearsReady() {
        Caller bob = venue.join(ann, "Bob");
        assertThat(ann.declined(new Message.Start())).contains("Choose a map");
        ann.sendLevel("hash", new byte[1], 4);
        bob.sees(roster -> roster.slots().size() == 4);
        for (Message wish : List.of(
                new Message.Start(),
                new Message.SetSlot(3, Holder.HARD, 1),
                new Message.SetLevel(Roster.Offer.NONE),
                new Message.Drop(ann.id()))) {
            assertThat(bob.declined(wish)).contains("Only the host");
        }
        assertThat(bob.declined(new Message.Ready(true, "other"))).contains("level differs");
        assertThat(bob.declined(new Message.Sit(1))).contains("not open");

        for (Message change : List.of(
                new Message.SetSlot(3, Holder.HARD, 1),
                new Message.SetSlot(4, Holder.CLOSED, 4),
                new Message.SetTeam(5),
                new Message.SetLevel(new Roster.Offer("ford", "hash", 0, 4)))) {
            bob.send(new Message.Ready(true, "hash")).settle();
            assertThat(ann.send(change).declined(new Message.Start())).isEqualTo("Bob is not ready");
        }
        bob.send(new Message.Ready(true, "hash")).settle();
        Message.Started started = ann.send(new Message.Start()).next(Message.Started.class);

        assertThat(bob.next(Message.Started.class)).isEqualTo(started);
        assertThat(started.roster().slots())
                .containsExactly(
                        new Slot(Holder.PERSON, 5),
                        new Slot(Holder.PERSON, 2),
                        new Slot(Holder.HARD, 1),
                        new Slot(Holder.CLOSED, 4));
        assertThat(bob.declined(new Message.Sit(0))).contains("has begun");
        assertThat(venue.match("Cy").getFirst().next(Message.Started.class).seed())
                .isNotEqualTo(started.seed());
    }

    @Test
    void thoseWithoutASlotObserveUntilTheRoomIsFull() {
        Caller bob = venue.join(ann, "Bob");
        ann.sendLevel("hash", new byte[1], 1);
        bob.sees(roster -> roster.member(bob.id()).orElseThrow().observes());
        for (int i = 1; i < Limits.OBSERVERS; i++) {
            venue.join(ann, "Bob");
        }
        venue.dial()
                .send(Venue.hello(ann.welcome().secret(), "", "Late", false))
                .refused(Reason.ROOM_FULL);
        assertThat(ann.sees(roster -> roster.members().size() == 9).members())
                .extracting(Member::name)
                .contains("Bob", "Bob 2", "Bob 8")
                .doesNotHaveDuplicates();
    }

    @Test
    void aPlayerBecomesHostWhenTheHostLeavesAndHalfALevelIsWithdrawn() {
        Caller watcher = venue.observe(ann, "Watcher");
        Caller bob = venue.join(ann, "Bob");
        ann.send(new Message.SetLevel(new Roster.Offer("ford", "hash", 100, 2))).send(new Message.Leave());

        assertThat(bob.sees(roster -> roster.host() == bob.id()).level().hash()).isEmpty();
        bob.send(new Message.Drop(watcher.id()));
        assertThat(watcher.refused(Reason.DROPPED).words()).contains("Bob");
    }

    @Test
    void aGuestIsSentTheLevel() {
        var level = new byte[600_000];
        new Random(1).nextBytes(level);
        Caller bob = venue.join(ann, "Bob");
        ann.sendLevel("hash", level, 2);
        bob.sees(roster -> roster.level().size() == level.length);
        bob.send(new Message.WantLevel("hash"));

        var got = new ByteArrayOutputStream();
        while (got.size() < level.length) {
            Message.LevelPart part = bob.next(Message.LevelPart.class);
            assertThat(part.offset()).isEqualTo(got.size());
            got.writeBytes(part.bytes());
        }
        assertThat(got.toByteArray()).isEqualTo(level);
    }

    @Test
    void aDifferentBuildIsRefusedByName() {
        String secret = ann.welcome().secret();
        Map.of(
                        Reason.ENGINE,
                        new Build("other", "data", "code"),
                        Reason.DATA,
                        new Build("engine", "other", "code"),
                        Reason.CODE,
                        new Build("engine", "data", "other"))
                .forEach((reason, build) -> assertThat(venue.dial()
                                .send(new Message.Hello(Message.PROTOCOL, secret, "", "Bob", build, false))
                                .refused(reason)
                                .words())
                        .containsIgnoringCase(reason.name()));
        Caller future = venue.dial();
        future.link().send(new byte[] {0, 0, 0, 0, 99, 1, 2});
        assertThat(future.refused(Reason.PROTOCOL).words()).contains("protocol 99");
    }

    @Test
    void namesAndChatStayPlainTextInTheirOwnRoomAndNoSecretIsLogged() {
        Caller stranger = venue.host("Cy");
        Caller bob = venue.join(ann, "B".repeat(100));
        // A record cleans its text when it is made, so the raw letters go into the bytes.
        byte[] say = Messages.write(new Message.Say("a..b" + "c".repeat(196)));
        say[6] = '\n';
        say[7] = 0x1b;
        bob.link().send(say);

        assertThat(ann.next(Message.Said.class))
                .isEqualTo(new Message.Said(bob.id(), "B".repeat(Limits.NAME_LETTERS), "ab" + "c".repeat(196)));
        stranger.settle();
        assertThat(stranger.has(Message.Said.class)).isFalse();
        assertThat(Plain.line("a" + (char) 0x202e + "\n" + "b".repeat(9), 4)).isEqualTo("abbb");
        assertThat(String.join("\n", venue.log))
                .contains("\"Ann\" is player 1")
                .doesNotContain(
                        venue.relay.invitation().secret(),
                        ann.welcome().secret(),
                        ann.welcome().token(),
                        bob.welcome().token(),
                        "ccc");
    }
}
