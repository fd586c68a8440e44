package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Assets;
import dev.sandtable.audio.Mixer;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.ground.Ground;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.net.Builds;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import dev.sandtable.net.Lockstep;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample's multiplayer screens, worked by mouse and keyboard at 1280 by 720, with a real relay and another person. */
@Tag("slow")
class SampleRoomScreensTest {
    private final Project sample = Project.open(Installation.sample());
    private final Catalog types = sample.readCatalog();
    private final GameModule code = GameCode.of(sample);
    private final Level level = Level.flat(64, "grass")
            .withPlayers(List.of(dev.sandtable.level.Player.numbered(1), dev.sandtable.level.Player.numbered(2)))
            .withEntities(Entities.EMPTY.with(List.of(
                    Entity.of(new EntityId(1), "keep", 12, 12, 1), Entity.of(new EntityId(2), "keep", 52, 52, 2))));
    private final Levels levels = Levels.of(types, () -> Map.of("duel", level));
    private String clipboard = "";

    @Test
    void aHostGoesFromTheMainMenuThroughTheLobbyToAWinOverOneWhoIsDropped(@TempDir Path folder) {
        var profile = new Profile(folder.resolve("ann"));
        try (var relay = new OwnRelay("127.0.0.1");
                var party = new Party(profile, types, code, levels, _ -> {})) {
            var venue = new Venue(
                    false,
                    profile,
                    Bindings.DEFAULTS,
                    Mixer.open(Optional::empty),
                    () -> new LinkedHashMap<>(Map.of("duel", level)),
                    () -> 0,
                    () -> {},
                    party);
            party.goBy("Ann");
            Guest bob;
            try (var menu = new Desk(venue, party, new Match(level, types, code, 1), null)) {
                clipboard = relay.code();
                menu.click(224, 412); // Multiplayer
                menu.click(600, 402); // On a relay
                menu.click(890, 445); // Paste
                menu.click(866, 490); // Host
                menu.until(
                        () -> party.guest().flatMap(ann -> ann.state().level()).isPresent()
                                && !party.code().isEmpty());
                menu.click(1086, 134); // Copy
                bob = Guest.join(
                        clipboard,
                        new Guest.Setup("W".repeat(24), Builds.of(types, code), levels, folder.resolve("bob")));
                menu.until(() -> bob.state().level().isPresent());
                menu.type("\n%s {1}\n" + "x".repeat(300) + "\n");
                menu.until(() -> bob.state().chatCount() == 2);
                assertThat(bob.state().chat()).map(line -> line.text()).containsExactly("%s {1}", "x".repeat(200));
                bob.setReady(true);
                menu.until(() -> party.guest()
                        .orElseThrow()
                        .state()
                        .roster()
                        .playing(2)
                        .orElseThrow()
                        .ready());
                menu.click(1006, 638); // Start
                menu.until(party::isDue);
            }
            Party.Begun begun = party.begin();
            try (bob;
                    var match = new Desk(venue, party, begun.match(), begun.lockstep())) {
                match.until(() -> begun.lockstep().status().tick() > 0);
                match.client.on(new Input.KeyDown("Return", Input.Modifiers.NONE));
                match.client.on(new Input.KeyUp("Return"));
                match.client.on(new Input.KeyDown("F10", Input.Modifiers.NONE));
                match.client.on(new Input.KeyUp("F10"));
                match.type("gl hf\n");
                match.until(() -> bob.state().chatCount() == 3);
                assertThat(bob.state().chat().getLast().text()).isEqualTo("gl hf");

                bob.pause(true);
                match.until(() ->
                        !party.guest().orElseThrow().state().roster().pausedBy().isEmpty());
                match.click(800, 75); // Resume
                match.until(() ->
                        party.guest().orElseThrow().state().roster().pausedBy().isEmpty());

                // Bob plays no turns.
                match.until(() -> party.guest()
                        .orElseThrow()
                        .state()
                        .roster()
                        .playing(2)
                        .orElseThrow()
                        .presence()
                        .isLate());
                match.click(800, 107); // Wait
                match.until(() -> bob.state().roster().waiting());
                match.click(800, 75); // Drop
                match.click(540, 418); // Cancel
                match.click(800, 107); // Play on
                match.until(() -> !bob.state().roster().waiting());
                assertThat(bob.state().isOver()).isFalse();
                match.click(800, 75); // Drop
                match.click(740, 418); // Drop, to the question
                match.until(() -> match.runner
                                .peek(played -> played.world().player(1).outcome())
                                .join()
                        == dev.sandtable.api.Player.Outcome.WON);
                match.click(760, 390); // Main menu
                assertThat(match.client.takeExit()).isPresent();
            }
        }
    }

    private final class Desk implements AutoCloseable {
        final MatchRunner runner;
        final Client client;
        private final Party party;

        Desk(Venue venue, Party party, Match match, @Nullable Lockstep lockstep) {
            this.party = party;
            runner = new MatchRunner(match, Match.MOST_TICKS, () -> {}, lockstep);
            var rig = new CameraRig(Ground.of(level), level.settings().camera(), Bindings.DEFAULTS);
            client = new Client(venue, runner, level, rig, lockstep == null ? Client.Role.MENU : Client.Role.PLAYER);
            client.setClipboard(new Clipboard(() -> clipboard, text -> clipboard = text));
            client.on(new Input.Resized(1280, 720));
            frames();
        }

        void click(double x, double y) {
            client.on(new Input.Pressed(Input.Button.LEFT, x, y, Input.Modifiers.NONE));
            client.on(new Input.Released(Input.Button.LEFT, x, y));
            frames();
        }

        /** All at once, as on a machine that draws slowly. */
        void type(String lines) {
            lines.lines().forEach(line -> {
                client.on(new Input.Typed(line));
                client.on(new Input.KeyDown("Return", Input.Modifiers.NONE));
                client.on(new Input.KeyUp("Return"));
            });
        }

        void until(BooleanSupplier done) {
            long end = System.nanoTime() + Duration.ofSeconds(20).toNanos();
            while (!done.getAsBoolean()) {
                assertThat(System.nanoTime()).as("the time waited").isLessThan(end);
                frames();
                LockSupport.parkNanos(10_000_000);
            }
            frames();
        }

        private void frames() {
            for (int frame = 0; frame < 4; frame++) {
                party.advance();
                client.advance(0, types, Assets.EMPTY);
                client.awaitScreen(20_000);
            }
            assertThat(client.hasScreen()).isTrue();
        }

        @Override
        public void close() {
            client.close();
            runner.close();
        }
    }
}
