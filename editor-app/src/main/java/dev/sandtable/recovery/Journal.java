package dev.sandtable.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.Project;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps one session's unsaved work in a file, which a thread of its own writes and syncs. Any thread. */
public final class Journal implements AutoCloseable {
    /** {@code saved} is the fingerprint of the level's file while it holds the work's base. */
    private record Wanted(Work work, Fingerprint saved) {}

    /** Changes that come within this time share a record and a sync. */
    private static final long GATHER_MILLIS = 200;

    private static final long RETRY_MILLIS = 2000;
    private static final int MOST_RECORDS = 500;
    private static final long SLACK_BYTES = 4 << 20;

    private final Project project;
    private final Path file;
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("journal").daemon().factory());
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile @Nullable Wanted wanted;

    // The rest belongs to the thread.
    private @Nullable Work written;
    private @Nullable JournalFile records;
    private int recordsLeft;
    private long bytesLeft;
    private boolean failing;

    public Journal(Project project, Path file) {
        this.project = project;
        this.file = file;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Returns at once. The newest work replaces any that has not been written yet. */
    public void keep(Work work, Fingerprint saved) {
        wanted = new Wanted(work, saved);
        writeIn(GATHER_MILLIS);
    }

    /** Nothing is unsaved. */
    public void clear() {
        wanted = null;
        thread.execute(this::write);
    }

    /** Waits until the file is up to date, or has failed to be. */
    public void flush() {
        CompletableFuture.runAsync(this::write, thread).join();
    }

    private void writeIn(long millis) {
        if (!due.getAndSet(true)) {
            var _ = thread.schedule(
                    () -> {
                        due.set(false);
                        write();
                    },
                    millis,
                    TimeUnit.MILLISECONDS);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void write() {
        Wanted now = wanted;
        try {
            if (now == null) {
                records = null;
                if (Files.exists(file) && Files.deleteIfExists(file)) {
                    AtomicFile.syncFolder(Objects.requireNonNull(file.getParent()));
                }
            } else if (records == null
                    || written == null
                    || recordsLeft <= 0
                    || bytesLeft <= 0
                    || !continues(written, now.work)) {
                begin(now);
            } else if (now.work != written) {
                append(records.next(now.work));
            }
            written = now == null ? null : now.work;
            if (failing && now != null) {
                failing = false;
                Log.info("The journal is being written again.");
            }
        } catch (IOException e) {
            fail(BadInput.io(project.relative(file), "written", e).problem().toString());
        } catch (RuntimeException e) {
            if (!failing) {
                Log.error("The journal failed unexpectedly: " + e, e);
            }
            fail("");
        }
    }

    private void fail(String why) {
        // Its end may be torn, and would hide what followed, so the next write starts afresh.
        records = null;
        if (!failing) {
            Log.warn(("Unsaved work would not survive a crash, so save often. " + why).strip());
        }
        failing = true;
        if (wanted != null) {
            writeIn(RETRY_MILLIS);
        }
    }

    private static boolean continues(Work before, Work next) {
        return before.level().equals(next.level())
                && before.neverSaved() == next.neverSaved()
                && before.base().equals(next.base());
    }

    /** Replaces the file with the base and one patch, which is also how it is compacted. */
    private void begin(Wanted now) throws IOException {
        var fresh = new JournalFile(now.work.base());
        byte[] opening = fresh.opening(now.work, baseText(now));
        byte[] patch = fresh.next(now.work);
        try (var draft = AtomicFile.draft(
                file, new SequenceInputStream(new ByteArrayInputStream(opening), new ByteArrayInputStream(patch)))) {
            draft.commit();
        }
        records = fresh;
        recordsLeft = MOST_RECORDS;
        bytesLeft = SLACK_BYTES + opening.length + patch.length;
    }

    /** The level's file where that still holds the base, since copying it is far quicker than encoding a large level. */
    private byte[] baseText(Wanted now) throws IOException {
        Path level = project.levelFile(now.work.level());
        if (Files.isReadable(level) && Files.size(level) == now.saved.size()) {
            byte[] bytes = Files.readAllBytes(level);
            // One that starts with a byte-order mark is not plain UTF-8.
            if (bytes.length > 0 && bytes[0] > 0 && Fingerprint.of(bytes).equals(now.saved)) {
                return bytes;
            }
        }
        return LevelFile.write(now.work.base().level()).getBytes(UTF_8);
    }

    private void append(byte[] record) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.APPEND)) {
            Channels.newOutputStream(channel).write(record);
            channel.force(false);
        }
        recordsLeft--;
        bytesLeft -= record.length;
    }

    /** Removes the file: work that is unsaved at an orderly end was given up on purpose. */
    @Override
    public void close() {
        wanted = null;
        flush();
        thread.close();
    }
}
