package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Shell;
import dev.sandtable.asset.Assets;
import dev.sandtable.audio.Mixer;
import dev.sandtable.code.GameModule;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import dev.sandtable.sim.Battlefield;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two screens meet in a room on loopback. */
@Timeout(60)
class PartyTest {
    private static final Level LEVEL = Level.flat(64, "grass")
            .withPlayers(List.of(dev.sandtable.level.Player.numbered(1), dev.sandtable.level.Player.numbered(2)));

    @TempDir
    Path folder;

    private final class Person implements AutoCloseable {
        final Party party;
        final Venue venue;
        final GameModule module = Sitting.module();
        MatchRunner runner = new MatchRunner(new Match(LEVEL, Battlefield.TYPES, module, 1), 0, () -> {});
        Client client;

        Person(String name) {
            var profile = new Profile(folder.resolve(name));
            var levels = new LinkedHashMap<>(Map.of("plain", LEVEL));
            party = new Party(profile, Battlefield.TYPES, module, Levels.of(Battlefield.TYPES, () -> levels), _ -> {});
            venue = new Venue(
                    false,
                    profile,
                    Bindings.DEFAULTS,
                    Mixer.open(Optional::empty),
                    () -> levels,
                    () -> 0,
                    () -> {},
                    party);
            client = sit(Client.Role.MENU);
        }

        private Client sit(Client.Role role) {
            var seated = new Client(
                    venue,
                    runner,
                    LEVEL,
                    new CameraRig(Ground.of(LEVEL), LEVEL.settings().camera(), Bindings.DEFAULTS),
                    role);
            seated.on(new Input.Resized(1280, 720));
            return seated;
        }

        void until(Predicate<dev.sandtable.api.Frame> seen) {
            var done = new AtomicBoolean();
            Sitting.script = frame -> done.set(seen.test(frame));
            while (!done.get()) {
                assertThat(Thread.currentThread().isInterrupted()).isFalse();
                party.advance();
                if (party.isDue()) {
                    client.close();
                    runner.close();
                    Party.Begun begun = party.begin();
                    runner = new MatchRunner(begun.match(), Match.MOST_TICKS, () -> {}, begun.lockstep());
                    client = sit(Client.Role.PLAYER);
                    client.keepTo(begun.side());
                }
                client.advance(0.01, Battlefield.TYPES, Assets.EMPTY);
                client.awaitScreen(20_000);
                LockSupport.parkNanos(5_000_000);
            }
        }

        void does(Consumer<Shell> request) {
            until(frame -> {
                request.accept(frame.shell());
                return true;
            });
        }

        void sees(Predicate<dev.sandtable.api.Room> state) {
            until(frame -> online(frame.shell()).room().filter(state).isPresent());
        }

        @Override
        public void close() {
            client.close();
            runner.close();
            party.close();
        }
    }

    private static Multiplayer online(Shell shell) {
        return shell.multiplayer().orElseThrow();
    }

    private static dev.sandtable.api.Room room(Shell shell) {
        return online(shell).room().orElseThrow();
    }

    @Test
    void aPastedCodeLeadsToAMatchThatOnlyTheRoomPausesAndThatOutlastsItsHost() {
        try (var ann = new Person("ann");
                var bob = new Person("bob")) {
            Clipboard desktop = Clipboard.apart();
            ann.client.setClipboard(desktop);
            bob.client.setClipboard(desktop);
            ann.does(shell -> {
                online(shell).setName("Ann");
                online(shell).host(shell.levels().getFirst(), "127.0.0.1");
            });
            ann.sees(room -> room.slots().size() == 2);
            ann.does(shell -> shell.copy(room(shell).code()));
            bob.does(Shell::paste);
            bob.until(frame -> {
                frame.shell().pasted().ifPresent(code -> online(frame.shell()).join(code, false));
                return frame.shell().pasted().isPresent();
            });
            bob.sees(room -> room.level().isPresent());
            bob.does(shell -> {
                room(shell).setReady(true);
                room(shell).say("hello");
            });
            ann.sees(room -> room.canStart()
                    && room.chatCount() == 1
                    && room.chat().getFirst().text().equals("hello"));
            ann.does(shell -> room(shell).start());
            ann.sees(room -> room.state() == dev.sandtable.api.Room.State.PLAYING);
            bob.until(frame ->
                    frame.seat().filter(seat -> seat.player().number() == 2).isPresent());

            bob.does(shell -> {
                shell.setPaused(true);
                shell.restart();
                shell.save("mine");
            });
            int then = bob.runner.status().tick();
            ann.until(frame -> frame.world().tick() > then + 40);
            assertThat(bob.client.takeExit()).isEmpty();
            assertThat(folder.resolve("bob/saves")).doesNotExist();

            ann.does(shell -> room(shell).setPaused(true));
            bob.sees(room -> room.pausedBy()
                    .filter(member -> member.name().equals("Ann"))
                    .isPresent());
            bob.does(shell -> room(shell).setPaused(false));

            ann.party.leave();
            bob.sees(room -> room.members().getFirst().presence() == dev.sandtable.api.Room.Presence.LEFT);
            int alone = bob.runner.status().tick();
            bob.until(frame -> frame.world().tick() > alone + 30);
            assertThat(ann.party.isServing()).isTrue();
            assertThat(ann.party.canRejoin()).isFalse();
        }
        assertThat(new Profile(folder.resolve("ann")).name()).isEqualTo("Ann");
        assertThat(Guest.canRejoin(folder.resolve("bob")))
                .as("closed without leaving")
                .isTrue();
    }

    @Test
    void aBadAddressAndABadCodeAreToldInWords() {
        try (var ann = new Person("ann")) {
            ann.does(shell -> online(shell).host(shell.levels().getFirst(), "127.0.0.1:99999"));
            ann.until(frame -> frame.shell()
                    .failure()
                    .filter(words -> words.contains("no address"))
                    .isPresent());
            ann.does(shell -> online(shell).join("nonsense", false));
            ann.sees(room -> room.state() == dev.sandtable.api.Room.State.CLOSED
                    && room.reason().contains("mistyped"));
            ann.does(Shell::leave);
            assertThat(ann.party.guest()).isEmpty();
        }
    }
}
