package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.MachineFault;
import dev.sandtable.importer.Sources;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** The child JVM. Its arguments are the project's folder, the engine's shaders and the cache. */
final class ImporterMain {
    /** The full encode takes every core, which a software driver needs for the frame that shows the draft. */
    private static final long DRAFT_HEAD_START_NANOS = 150_000_000;

    private final DataOutputStream parent =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final Function<AssetPath, Optional<Path>> files;
    private final Path cache;
    private final Importers importers;

    ImporterMain(String[] args, Importers importers) {
        this(new SourceTree(Path.of(args[0]), Path.of(args[1]))::locate, Path.of(args[2]), importers);
    }

    ImporterMain(Function<AssetPath, Optional<Path>> files, Path cache, Importers importers) {
        this.files = files;
        this.cache = cache;
        this.importers = importers;
    }

    public static void main(String[] args) {
        // Standard output carries the messages, and some decoders print.
        System.setOut(System.err);
        new ImporterMain(args, new Importers()).serve();
    }

    /** Standard input closes when the parent ends, however it ends, and this process then halts, busy or not. */
    void serve() {
        var jobs = new DataInputStream(System.in);
        ExecutorService threads = Executors.newCachedThreadPool(
                Thread.ofPlatform().name("importer ", 1).factory());
        try {
            while (Message.receive(jobs) instanceof Message.Job job) {
                var run = new Run(job.key(), job.purpose());
                threads.execute(run::finish);
            }
        } catch (IOException _) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void send(Message message) {
        try {
            message.send(parent);
        } catch (IOException _) {
            Runtime.getRuntime().halt(0);
        }
    }

    private final class Run implements Sources {
        private final AssetKey key;
        private final Message.Purpose purpose;
        private final Map<AssetPath, Optional<byte[]>> contents = new HashMap<>();
        private final List<Outcome.Read> reads = new ArrayList<>();
        private boolean repeatable = true;

        Run(AssetKey key, Message.Purpose purpose) {
            this.key = key;
            this.purpose = purpose;
        }

        void finish() {
            long start = System.nanoTime();
            Outcome outcome = outcome();
            tell(new Message.Took(key, Thread.currentThread().getName(), (int) ((System.nanoTime() - start) / 1000)));
            tell(new Message.Done(outcome));
        }

        void tell(Message message) {
            if (purpose != Message.Purpose.REHEARSAL) {
                send(message);
            }
        }

        private Hash store(byte[] blob) throws IOException {
            return purpose == Message.Purpose.REHEARSAL ? Hash.of(blob) : new BlobStore(cache).put(blob);
        }

        Outcome outcome() {
            try {
                if (purpose != Message.Purpose.RESULT
                        && importers.draft(key, this).orElse(null) instanceof Cooked draft) {
                    tell(new Message.Draft(key, store(draft.blob())));
                    LockSupport.parkNanos(DRAFT_HEAD_START_NANOS);
                }
                Cooked cooked = importers.cook(key, this);
                Hash blob = store(cooked.blob());
                return new Outcome(
                        key, Importers.version(key), reads, blob, cooked.needs(), cooked.warnings(), null, repeatable);
            } catch (BadInput e) {
                return Outcome.failed(key, reads, e.problem(), repeatable && !(e instanceof MachineFault));
            } catch (IOException e) {
                return Outcome.failed(
                        key, reads, BadInput.io(cache, "written", e).problem(), false);
            } catch (OutOfMemoryError _) {
                return failure("there is not enough memory to cook it", "Export it smaller");
            } catch (RuntimeException | Error e) {
                e.printStackTrace(System.err);
                return failure("its importer failed (" + e + ")", "Export it again, and report this fault");
            }
        }

        private Outcome failure(String cause, String fix) {
            return Outcome.failed(key, reads, new Problem(key.path().text(), 0, cause, fix), false);
        }

        @Override
        public Optional<byte[]> find(AssetPath path) {
            return contents.computeIfAbsent(path, this::load);
        }

        private Optional<byte[]> load(AssetPath path) {
            Optional<Path> file = files.apply(path);
            Stamp stamp = file.map(Stamp::of).orElse(Stamp.UNKNOWN).ifSettled();
            Optional<byte[]> bytes = Optional.empty();
            try {
                bytes = file.map(found -> SourceTree.read(found, path));
                return bytes;
            } finally {
                repeatable &= file.isPresent() == bytes.isPresent();
                reads.add(new Outcome.Read(path, bytes.map(Hash::of).orElse(null)));
                tell(new Message.Saw(key, reads.getLast(), stamp));
            }
        }
    }
}
