package dev.sandtable.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;

/**
 * All that a shipped game reads. Levels and the catalog are the texts that their own packages write. A pack belongs to
 * the build that made it.
 *
 * @param bindings key names by action, where they differ from the defaults
 * @param levels the hash of each level's text, which is a blob of {@code assets}
 * @param code likewise, of the game's compiled code
 */
public record Pack(
        String title,
        String version,
        String startLevel,
        Map<String, String> bindings,
        String catalogJson,
        SortedMap<String, Hash> levels,
        Optional<Hash> code,
        Assets assets) {

    /** The system property in which a game's launcher passes the path of its pack. */
    public static final String PROPERTY = "sandtable.pack";

    /** Lets a writer keep the compressed blobs of one pack for the next. */
    public interface Frames {
        /** What {@code compress} gives, now or at an earlier time for the same {@code key}. */
        byte[] get(String key, Supplier<byte[]> compress);
    }

    /** Of a game with no version. */
    public Pack(
            String title,
            String startLevel,
            Map<String, String> bindings,
            String catalogJson,
            SortedMap<String, Hash> levels,
            Optional<Hash> code,
            Assets assets) {
        this(title, "", startLevel, bindings, catalogJson, levels, code, assets);
    }

    /** Maps the file and checks its index; each blob is checked as it is read. Damage is a {@link BadInput}. */
    public static Pack open(Path file) {
        return PackFile.open(file);
    }

    /** Equal packs give equal bytes. Every key of {@code assets} goes in, and equal blobs go in once. */
    public void write(Path file) throws IOException {
        write(file, (_, compress) -> compress.get());
    }

    /** Gives the bytes that each blob takes in the file. */
    public Map<Hash, Integer> write(Path file, Frames frames) throws IOException {
        return PackFile.write(this, file, frames);
    }

    public String levelText(String name) {
        Hash hash = levels.get(name);
        if (hash == null) {
            throw new BadInput(name, "the game has no such level", "Choose one of " + List.copyOf(levels.keySet()));
        }
        return new String(assets.blob(hash), UTF_8);
    }
}
