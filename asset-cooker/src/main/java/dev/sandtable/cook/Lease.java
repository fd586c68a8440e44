package dev.sandtable.cook;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A file that says that a cooker is using a cache, named after its process. File locks would not do, as one process may
 * hold several cookers, and closing any of them would drop the locks of all.
 */
final class Lease implements AutoCloseable {
    /** What the other leases say. */
    enum Company {
        NONE,
        /** Only those of cookers that were killed, which may have left files behind. */
        DEAD,
        ALIVE
    }

    private static final AtomicLong SERIAL = new AtomicLong();
    /** A system may work out a process's start from its own, which moves when the clock is set. */
    private static final long START_SLACK_SECONDS = 5;

    private final Path folder;
    private final Path file;

    Lease(Path cache) {
        folder = cache.resolve("users");
        ProcessHandle self = ProcessHandle.current();
        file = folder.resolve(self.pid() + "-" + startOf(self) + "-" + SERIAL.incrementAndGet());
        renew();
    }

    /** Makes the file, again if the cache was deleted. Gives false where the cache cannot be written. */
    boolean renew() {
        try {
            Files.createDirectories(folder);
            Files.write(file, new byte[0]);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** The leases of the dead stay until {@link #buryTheDead}. */
    Company company() {
        Company company = Company.NONE;
        for (File other : others()) {
            if (isAlive(other.getName())) {
                return Company.ALIVE;
            }
            company = Company.DEAD;
        }
        return company;
    }

    void buryTheDead() {
        for (File other : others()) {
            if (!isAlive(other.getName())) {
                BlobStore.discard(other.toPath());
            }
        }
    }

    private File[] others() {
        File[] found = folder.toFile().listFiles(other -> !other.toPath().equals(file));
        return found == null ? new File[0] : found;
    }

    private static boolean isAlive(String name) {
        String[] parts = name.split("-", -1);
        try {
            return parts.length == 3
                    && ProcessHandle.of(Long.parseLong(parts[0]))
                            .filter(process ->
                                    Math.abs(startOf(process) - Long.parseLong(parts[1])) <= START_SLACK_SECONDS)
                            .isPresent();
        } catch (NumberFormatException _) {
            return false;
        }
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).getEpochSecond();
    }

    @Override
    public void close() {
        BlobStore.discard(file);
    }
}
