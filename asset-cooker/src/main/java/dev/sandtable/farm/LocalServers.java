package dev.sandtable.farm;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.TrialBucket;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SeaweedFS and Temporal's development server on free ports of loopback, with their data in one folder. */
public final class LocalServers implements AutoCloseable {
    public static final String BUCKET = "sandtable";

    /** Both halves of the store's credentials. */
    public static final String KEY = "sandtable";

    private static final String HOST = "127.0.0.1";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path folder;
    private final int[] ports = freePorts(9);
    private @Nullable Process seaweed;
    private @Nullable Process temporal;

    /** Starts neither. */
    public LocalServers(Path folder) {
        this.folder = folder;
    }

    public StoreSettings store() {
        return new StoreSettings("s3://" + BUCKET, "http://" + HOST + ":" + ports[0], "", true);
    }

    public FarmSettings farm() {
        return new FarmSettings(HOST + ":" + ports[8], "default", false);
    }

    /** The variables that point a command at these servers, and at no other. */
    public Map<String, String> environment() {
        return Map.of(
                "SANDTABLE_STORE",
                store().location(),
                "SANDTABLE_STORE_WRITE",
                "true",
                "AWS_ENDPOINT_URL_S3",
                store().endpoint(),
                "AWS_ACCESS_KEY_ID",
                KEY,
                "AWS_SECRET_ACCESS_KEY",
                KEY,
                "AWS_EC2_METADATA_DISABLED",
                "true",
                "TEMPORAL_ADDRESS",
                farm().address(),
                "TEMPORAL_NAMESPACE",
                farm().namespace(),
                "TEMPORAL_TLS",
                "false");
    }

    /** Whether a variable may be meant for other servers, and should be unset before {@link #environment} is added. */
    public static boolean isForeign(String variable) {
        return variable.startsWith("TEMPORAL_") || variable.startsWith("AWS_");
    }

    public void startStore() throws IOException, InterruptedException {
        Path data = Files.createDirectories(folder.resolve("seaweed"));
        var command = new ArrayList<>(List.of(
                "server",
                "-s3",
                "-dir=" + data,
                "-ip=" + HOST,
                "-ip.bind=" + HOST,
                "-master.telemetry=false",
                "-master.peers=none",
                "-master.volumeSizeLimitMB=1024",
                "-volume.max=64",
                "-volume.preStopSeconds=0",
                "-s3.port.iceberg=0"));
        List<String> names = List.of(
                "s3.port",
                "s3.port.grpc",
                "master.port",
                "master.port.grpc",
                "volume.port",
                "volume.port.grpc",
                "filer.port",
                "filer.port.grpc");
        IntStream.range(0, names.size()).forEach(i -> command.add("-" + names.get(i) + "=" + ports[i]));
        seaweed = start("weed", command);
        await(seaweed, "weed", () -> TrialBucket.make(store(), KEY, KEY));
    }

    /** After {@link #killTemporal} it goes on from where it was. */
    public void startTemporal() throws IOException, InterruptedException {
        temporal = start(
                "temporal",
                List.of(
                        "server",
                        "start-dev",
                        "--headless",
                        "--ip",
                        HOST,
                        "--port",
                        String.valueOf(ports[8]),
                        "--db-filename",
                        Files.createDirectories(folder).resolve("temporal.db").toString(),
                        "--dynamic-config-value",
                        "frontend.enableServerVersionCheck=false"));
        await(temporal, "temporal", () -> {
            try (var _ = new Temporal(farm(), Map.of())) {
                return true;
            } catch (BadInput _) {
                return false;
            }
        });
    }

    /** Completes when either server ends. Both must have been started. */
    public CompletableFuture<?> onExit() {
        return CompletableFuture.anyOf(
                Objects.requireNonNull(seaweed).onExit(),
                Objects.requireNonNull(temporal).onExit());
    }

    public void killStore() {
        kill(seaweed);
        // SeaweedFS makes these whatever its folder is, and no option moves them all.
        List<String> parts =
                List.of("s3", "s3-grpc", "master", "master-grpc", "volume", "volume-grpc", "filer", "filer-grpc");
        for (int i = 0; i < parts.size(); i++) {
            var _ = new File("/tmp/seaweedfs-" + parts.get(i) + "-" + ports[i] + ".sock").delete();
        }
    }

    public void killTemporal() {
        kill(temporal);
    }

    @Override
    public void close() {
        killTemporal();
        killStore();
    }

    private static void kill(@Nullable Process server) {
        if (server != null) {
            server.destroyForcibly().onExit().join();
        }
    }

    private Process start(String program, List<String> arguments) throws IOException {
        var builder = new ProcessBuilder(program(program).toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(program + ".log").toFile());
        builder.command().addAll(arguments);
        builder.environment().keySet().removeIf(LocalServers::isForeign);
        builder.environment().putAll(Map.of("AWS_ACCESS_KEY_ID", KEY, "AWS_SECRET_ACCESS_KEY", KEY));
        // Both are written in Go, whose collector would else run after every few objects that pass through.
        builder.environment().put("GOGC", "400");
        return Tether.start(builder);
    }

    private static Path program(String name) {
        String data = System.getenv().getOrDefault("XDG_DATA_HOME", System.getProperty("user.home") + "/.local/share");
        return Stream.concat(
                        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                                .map(Path::of),
                        Stream.of(Path.of(data, "sandtable", "servers", "bin")))
                .flatMap(place -> Stream.of(place.resolve(name), place.resolve(name + ".exe")))
                .map(Path::toAbsolutePath)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        name,
                        "it is not installed",
                        "Install conda-forge's seaweedfs and temporalio-cli, and put their programs on PATH"));
    }

    private void await(Process server, String program, BooleanSupplier ready) throws InterruptedException {
        long start = System.nanoTime();
        while (!ready.getAsBoolean()) {
            if (!server.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new BadInput(folder.resolve(program + ".log"), program + " did not start", "Its log says why");
            }
            Thread.sleep(100);
        }
    }

    private static int[] freePorts(int count) {
        var held = new ArrayList<ServerSocket>();
        try {
            while (held.size() < count) {
                held.add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
            }
            for (ServerSocket socket : held) {
                socket.close();
            }
            return held.stream().mapToInt(ServerSocket::getLocalPort).toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
