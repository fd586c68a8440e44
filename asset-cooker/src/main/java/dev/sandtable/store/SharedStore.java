package dev.sandtable.store;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.StoreSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Named bytes. A name is made of letters, digits, hyphens and slashes. Any thread; every call gives up in bounded time or can be abandoned. */
public interface SharedStore extends AutoCloseable {
    record Entry(String name, long bytes, Instant written) {}

    /** Makes no request. A folder is relative to {@code base}. Throws {@link BadInput} for settings that name no store. */
    static SharedStore open(StoreSettings settings, Path base) {
        String location = settings.location();
        if (location.isEmpty()) {
            throw new BadInput("sandtable.toml", "it names no shared store", "Give one as location under [store]");
        }
        return location.startsWith(S3Store.SCHEME) ? new S3Store(settings) : new FolderStore(base.resolve(location));
    }

    Optional<byte[]> get(String name) throws IOException;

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
