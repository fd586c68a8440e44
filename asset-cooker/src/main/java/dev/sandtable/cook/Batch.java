package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.Hash;
import java.util.List;

/**
 * Jobs for a machine that has no checkout.
 *
 * @param files with {@code enclosed}, all that the jobs can see
 * @param shared whether the results are bound for the shared cache
 */
record Batch(List<AssetKey> keys, List<Source> files, List<Enclosed> enclosed, boolean shared) {
    private static final String KIND = "cook batch";
    private static final int VERSION = 1;

    /** A file whose bytes are in the vault. */
    record Source(AssetPath path, Hash content, long size) {}

    /** A file that is not worth requests of its own. */
    @SuppressWarnings("ArrayRecordComponent")
    record Enclosed(AssetPath path, byte[] bytes) {}

    static Batch parse(byte[] bytes) {
        var in = new WireReader(bytes, KIND, VERSION);
        return new Batch(
                in.list(in::key),
                in.list(() -> new Source(new AssetPath(in.text()), new Hash(in.text()), in.wide())),
                in.list(() -> new Enclosed(new AssetPath(in.text()), in.bytes())),
                in.flag());
    }

    byte[] toBytes() {
        var out = new WireWriter(KIND, VERSION)
                .expect(enclosed.stream()
                        .mapToInt(file -> file.bytes.length + 512)
                        .sum());
        return out.list(keys, out::key)
                .list(
                        files,
                        file -> out.text(file.path.text())
                                .text(file.content.hex())
                                .wide(file.size))
                .list(enclosed, file -> out.text(file.path.text()).bytes(file.bytes))
                .flag(shared)
                .toBytes();
    }
}
