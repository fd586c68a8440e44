package dev.sandtable.importer;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** An importer's only way to a file. The cooker records each look-up, hit or miss, as the cache key and watch list. */
public interface Sources {
    /** The same bytes each time within one job; they must not be written. */
    Optional<byte[]> find(AssetPath path);

    /** Refuses a file that is missing, or that stands in for one that was never fetched. */
    default byte[] read(AssetPath path) {
        byte[] bytes = find(path)
                .orElseThrow(() -> new BadInput(
                        path, "there is no such file", "Put it there, or correct the reference; capitals must match"));
        byte[] pointer = "version https://git-lfs".getBytes(StandardCharsets.US_ASCII);
        if (bytes.length >= pointer.length && Arrays.equals(bytes, 0, pointer.length, pointer, 0, pointer.length)) {
            throw new BadInput(path, "it is a Git LFS pointer, not the file itself", "Run `git lfs pull`");
        }
        return bytes;
    }
}
