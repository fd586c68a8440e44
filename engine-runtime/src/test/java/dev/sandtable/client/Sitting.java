package dev.sandtable.client;

import dev.sandtable.api.Api;
import dev.sandtable.api.Frame;
import dev.sandtable.asset.Assets;
import dev.sandtable.audio.Mixer;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Replay;
import dev.sandtable.render.Scene;
import dev.sandtable.sim.Battlefield;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** A client at a paused match, with a {@link Puppet} for its screen and no window. */
public final class Sitting implements AutoCloseable {
    public static final List<String> CALLS = new CopyOnWriteArrayList<>();
    public static volatile Consumer<Frame> script = _ -> {};

    final Match match;
    final MatchRunner runner;
    final CameraRig rig;
    final Client client;

    Sitting(Level level, Path userFolder, boolean editor) {
        this(level, userFolder, editor, module());
    }

    Sitting(Level level, Path userFolder, boolean editor, GameModule module) {
        forget();
        match = new Match(level, Battlefield.TYPES, module, 1);
        runner = new MatchRunner(match, Match.MOST_TICKS, () -> {});
        rig = new CameraRig(Ground.of(level), level.settings().camera(), Bindings.DEFAULTS);
        var venue = new Venue(
                editor,
                new Profile(userFolder),
                Bindings.DEFAULTS,
                Mixer.open(Optional::empty),
                () -> new LinkedHashMap<>(Map.of("dry_plain", level)),
                () -> System.nanoTime() / 1e9,
                () -> {});
        client = new Client(venue, runner, level, rig, Client.Role.PLAYER);
        client.on(new Input.Resized(1280, 720));
    }

    private static void forget() {
        CALLS.clear();
        script = _ -> {};
    }

    static GameModule module() {
        try (var in = Puppet.class.getResourceAsStream("Puppet.class")) {
            String name = Puppet.class.getName();
            return GameModule.load(new Compiled(
                    Api.VERSION,
                    "puppet",
                    new TreeMap<>(Map.of(name, in.readAllBytes())),
                    Map.of(name, "src/Puppet.java")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void show(Consumer<Frame> drawing) {
        script = drawing;
        send(new Input.Exited());
    }

    /** All at once, as a slow frame gets them; then runs frames until they have been answered. */
    void send(Input... inputs) {
        Stream.of(inputs).forEach(client::on);
        for (int frame = 0; frame < 3 + 2 * inputs.length; frame++) {
            client.advance(0.01, Battlefield.TYPES, Assets.EMPTY);
            client.awaitScreen(20_000);
        }
    }

    static Input[] click(Input.Button button, double x, double y) {
        return new Input[] {new Input.Pressed(button, x, y, Input.Modifiers.NONE), new Input.Released(button, x, y)};
    }

    Input[] clickGround(Input.Button button, double x, double z) {
        Vector2f at = rig.camera().toPixel(x, 0.5, z, 1280, 720).orElseThrow();
        return click(button, at.x, at.y);
    }

    static Input[] tap(String key) {
        return new Input[] {new Input.KeyDown(key, Input.Modifiers.NONE), new Input.KeyUp(key)};
    }

    static Input[] inTurn(Input[]... groups) {
        return Stream.of(groups).flatMap(Stream::of).toArray(Input[]::new);
    }

    /** Runs a tick, and gives all the orders so far that change the match. */
    List<dev.sandtable.sim.Order> orders() {
        runner.step();
        return runner.peek(played -> played.replay().orders().stream()
                        .map(Replay.Stamped::order)
                        .filter(order -> order.kind().changesTheMatch())
                        .toList())
                .join();
    }

    Scene scene() {
        return client.scene(Scene.of(match.level(), Battlefield.TYPES, Assets.EMPTY));
    }

    @Override
    public void close() {
        client.close();
        runner.close();
    }
}
