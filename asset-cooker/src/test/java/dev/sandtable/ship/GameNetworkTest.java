package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.net.link.Bounds;
import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Link;
import dev.sandtable.project.Installation;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameNetworkTest {
    /** Dials itself, and prints the reason that comes back. */
    record Caller(CompletableFuture<String> reason) implements Link.Listener {
        public static void main(String[] arguments) throws IOException {
            try (var endpoint = new Endpoint("game")) {
                var identity = dev.sandtable.net.link.Identity.fresh();
                var address = endpoint.listen(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                        identity,
                        new Bounds(1, 1, 1),
                        link -> {
                            link.close("Heard you.");
                            return new Caller(new CompletableFuture<>());
                        });
                var caller = new Caller(new CompletableFuture<>());
                endpoint.dial(address, identity.fingerprint(), caller).join();
                System.out.print(caller.reason.join());
            }
        }

        @Override
        public void message(byte[] message) {}

        @Override
        public void datagram(byte[] datagram) {}

        @Override
        public void drained() {}

        @Override
        public void closed(String why) {
            reason.complete(why);
        }
    }

    @Test
    void aGamesLibrariesConnectWithItsFewModulesAndWarnOfNothing(@TempDir Path folder) throws Exception {
        Path app = Libraries.of(Target.host(), () -> {});
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules",
                String.join(",", GameRuntime.MODULES)));
        command.addAll(Launcher.options(app.toString()));
        command.addAll(List.of(
                "-cp",
                app.resolve("game.jar") + File.pathSeparator + Installation.locationOf(Caller.class),
                Caller.class.getName()));
        Path output = folder.resolve("output");
        var game = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(game.waitFor(60, TimeUnit.SECONDS)).isTrue();
        } finally {
            game.destroyForcibly();
        }
        assertThat(output).hasContent("Heard you.");
    }
}
