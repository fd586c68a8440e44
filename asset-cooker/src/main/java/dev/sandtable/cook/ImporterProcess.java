package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import dev.sandtable.core.profile.Profiler;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.project.Installation;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs in a child JVM, several at once, starting it on the first job. When the child dies, each job that it held
 * runs again alone, and only one that kills it alone fails. One thread.
 */
final class ImporterProcess implements AutoCloseable {
    /** {@code patience} is how long one job may take. */
    record Options(Class<?> main, Duration patience) {
        static final Options STANDARD = new Options(ImporterMain.class, Duration.ofMinutes(3));
    }

    private static final int WIDTH = Math.min(8, Runtime.getRuntime().availableProcessors());

    private static final long MAX_LOG_BYTES = 1 << 20;

    /** The optimising compiler costs more time than it saves, except on the loops over pixels, samples and hashed bytes. */
    private static final String COMPILER_DIRECTIVES = """
            [{match: ["dev/sandtable/importer/texture/*.*", "dev/sandtable/importer/audio/*.*", "com/twelvemonkeys/*.*",
                      "javazoom/*.*", "org/jflac/*.*", "sun/security/provider/*.*"], c2: {Exclude: false}},
             {match: "*.*", c2: {Exclude: true}}]
            """;

    private record Running(long started, boolean alone, List<Outcome.Read> reads) {}

    /** An empty message in the inbox says that the child has gone. */
    private record Child(Process process, DataOutputStream jobs, BlockingQueue<Optional<Message>> inbox) {}

    private final SourceTree tree;
    private final Path cache;
    private final Options options;
    private final BiConsumer<Outcome.Read, Stamp> saw;
    private final BiConsumer<AssetKey, Hash> drafted;
    private final Map<AssetKey, Running> running = new LinkedHashMap<>();
    private final ArrayDeque<AssetKey> suspects = new ArrayDeque<>();
    private @Nullable Child child;

    ImporterProcess(
            SourceTree tree,
            Path cache,
            Options options,
            BiConsumer<Outcome.Read, Stamp> saw,
            BiConsumer<AssetKey, Hash> drafted) {
        this.tree = tree;
        this.cache = cache;
        this.options = options;
        this.saw = saw;
        this.drafted = drafted;
    }

    /** An urgent job may take one place more, so that it need not wait for a long one. */
    boolean hasRoom(boolean urgent) {
        return suspects.isEmpty()
                && running.size() < WIDTH + (urgent ? 1 : 0)
                && running.values().stream().noneMatch(Running::alone);
    }

    void submit(AssetKey key, boolean hurry) {
        start(new Message.Job(key, hurry ? Message.Purpose.HURRY : Message.Purpose.RESULT), false);
    }

    /** Has the child run a job for the practice alone. */
    void rehearse(AssetKey key) {
        send(new Message.Job(key, Message.Purpose.REHEARSAL));
    }

    /** The next job to finish, if one does in time. */
    Optional<Outcome> poll(long millis) throws InterruptedException {
        if (running.isEmpty() && !suspects.isEmpty()) {
            start(new Message.Job(suspects.remove(), Message.Purpose.RESULT), true);
        }
        while (child != null && !running.isEmpty()) {
            Optional<Message> next = child.inbox.poll(millis, TimeUnit.MILLISECONDS);
            if (next == null) {
                return expire();
            } else if (next.isEmpty()) {
                return crashed();
            } else if (next.get() instanceof Message.Done(Outcome outcome)) {
                return Optional.ofNullable(running.remove(outcome.key())).map(_ -> outcome);
            } else if (next.get() instanceof Message.Draft(AssetKey key, Hash blob)) {
                drafted.accept(key, blob);
                break;
            } else if (next.get() instanceof Message.Saw(AssetKey key, Outcome.Read read, Stamp stamp)) {
                Optional.ofNullable(running.get(key)).ifPresent(job -> job.reads.add(read));
                saw.accept(read, stamp);
            }
        }
        return Optional.empty();
    }

    private Optional<Outcome> expire() {
        var oldest = running.entrySet().iterator().next();
        if (System.nanoTime() - oldest.getValue().started < options.patience.toNanos()) {
            return Optional.empty();
        }
        return abandon(
                Optional.of(oldest), "its importer did not finish in " + options.patience.toSeconds() + " seconds");
    }

    private Optional<Outcome> crashed() {
        return abandon(
                running.entrySet().stream().filter(job -> job.getValue().alone).findAny(),
                "its importer crashed (see " + cache.resolve("importer.log") + ")");
    }

    private Optional<Outcome> abandon(Optional<Map.Entry<AssetKey, Running>> culprit, String cause) {
        Optional<Outcome> failure = culprit.map(job -> Outcome.failed(
                job.getKey(),
                job.getValue().reads,
                new Problem(job.getKey().path().text(), 0, cause, "Export it again, or smaller"),
                false));
        failure.ifPresent(outcome -> running.remove(outcome.key()));
        suspects.addAll(running.keySet());
        running.clear();
        close();
        return failure;
    }

    private void start(Message.Job job, boolean alone) {
        send(job);
        running.put(job.key(), new Running(System.nanoTime(), alone, new ArrayList<>()));
    }

    private void send(Message.Job job) {
        if (child == null) {
            child = launch();
        }
        try {
            job.send(child.jobs);
        } catch (IOException _) {
            child.inbox.add(Optional.empty());
        }
    }

    private Child launch() {
        var builder = new ProcessBuilder(
                Installation.java().toString(),
                "-XX:+UseSerialGC",
                "-XX:MaxRAMPercentage=50",
                "-XX:-UsePerfData",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:CompilerDirectivesFile=" + cache.resolve("importer.jit"),
                "-XX:-CreateCoredumpOnCrash",
                "-XX:+ErrorFileToStderr",
                "--enable-native-access=ALL-UNNAMED",
                // LWJGL's foreign-memory backend is several times slower until it is compiled.
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Dorg.lwjgl.system.memoryBackend=unsafe",
                "-Dorg.lwjgl.util.NoHashChecks=true",
                "-Djoml.nounsafe=true",
                // Compiling the BC7 encoder's vector loops again inside each caller slows a first cook.
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=dontinline,dev.sandtable.importer.texture.Lanes::*",
                "-cp",
                System.getProperty("java.class.path"),
                options.main.getName(),
                tree.root().toString(),
                tree.engineShaders().toString(),
                cache.toString());
        builder.command().addAll(1, WarmStart.importerOptions());
        try {
            BlobStore.publish(cache.resolve("importer.jit"), COMPILER_DIRECTIVES.getBytes(StandardCharsets.UTF_8));
            if (cache.resolve("importer.log").toFile().length() > MAX_LOG_BYTES) {
                BlobStore.discard(cache.resolve("importer.log"));
            }
            Process process = builder.redirectError(ProcessBuilder.Redirect.appendTo(
                            cache.resolve("importer.log").toFile()))
                    .start();
            var started =
                    new Child(process, new DataOutputStream(process.getOutputStream()), new LinkedBlockingQueue<>());
            Thread.ofPlatform().daemon().name("importer-output").start(() -> listen(started));
            return started;
        } catch (IOException e) {
            throw BadInput.io(cache, "written", e);
        }
    }

    private static void listen(Child child) {
        try (var pipe = new DataInputStream(child.process.getInputStream())) {
            while (true) {
                Message message = Message.receive(pipe);
                if (!(message instanceof Message.Took(AssetKey key, String thread, int micros))) {
                    child.inbox.add(Optional.of(message));
                } else if (Profiler.isOn()) {
                    var job = new Profiler.Part(
                            new Zone(Zone.Group.COOK, key.path().text()), micros * 1000L);
                    Profiler.report(thread, System.nanoTime() - job.nanos(), job, List.of());
                }
            }
        } catch (IOException _) {
            child.inbox.add(Optional.empty());
        }
    }

    // A JVM writes its archive only when it ends by itself.
    private void letFinish(Child child) {
        try {
            child.jobs.close();
            child.process.waitFor(options.patience);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits until the child is gone, so that nothing writes to the cache afterwards. */
    @Override
    public void close() {
        if (child != null) {
            if (WarmStart.isRecording()) {
                letFinish(child);
            }
            child.process.descendants().forEach(ProcessHandle::destroyForcibly);
            child.process.destroyForcibly().onExit().join();
            child = null;
        }
    }
}
