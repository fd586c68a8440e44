package dev.sandtable.store;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.StoreSettings;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Named bytes. A name is made of letters, digits, hyphens and slashes. Any thread; every call gives up in bounded time or can be abandoned. */
public interface SharedStore extends AutoCloseable {
    record Entry(String name, long bytes, Instant written) {}

    /** Makes no request. A folder is relative to {@code base}. Throws {@link BadInput} for settings that name no store. */
    static SharedStore open(StoreSettings settings, Path base) {
        String location = settings.location();
        if (location.isEmpty()) {
            throw new BadInput("sandtable.toml", "it names no shared store", "Give one as location under [store]");
        }
        return settings.isS3() ? new S3Store(settings) : new FolderStore(base.resolve(location));
    }

    /** Why a call failed, in the form of a {@link dev.sandtable.core.Problem}'s cause. */
    static String cause(Throwable failure) {
        return switch (failure) {
            case AccessDeniedException _ -> "permission is denied";
            case FileSystemException e
            when e.getReason() != null -> e.getReason().toLowerCase(Locale.ROOT);
            case FileSystemException e -> e.getFile() + " is missing or in the way";
            case IOException e when e.getMessage() != null -> e.getMessage();
            default -> failure.toString();
        };
    }

    /** An entry that is larger than any that Sandtable writes. */
    final class TooLarge extends IOException {
        TooLarge(String name) {
            super(name + " is too large to be read");
        }
    }

    default Optional<byte[]> get(String name) throws IOException {
        return get(name, _ -> {});
    }

    /** {@code arrived} is told of the bytes as they come. */
    Optional<byte[]> get(String name, IntConsumer arrived) throws IOException;

    boolean has(String name) throws IOException;

    /** Readers see all of the old bytes or all of the new. */
    void put(String name, byte[] bytes) throws IOException;

    /** Every entry under {@code folder}, which ends in a slash, however many there are. */
    void list(String folder, Consumer<Entry> each) throws IOException;

    /** A name that is absent is no error. */
    void delete(List<String> names) throws IOException;

    @Override
    void close();
}
