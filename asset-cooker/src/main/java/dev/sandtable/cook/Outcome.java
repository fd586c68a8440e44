package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one job gave, with the reads that it follows from. It holds no time or machine path. Exactly one of {@code blob}
 * and {@code problem} is set.
 *
 * @param repeatable false for a crash, a full disk or the like, which the same bytes need not cause again
 */
record Outcome(
        AssetKey key,
        String importer,
        List<Read> reads,
        @Nullable Hash blob,
        List<AssetKey> needs,
        List<String> warnings,
        @Nullable Problem problem,
        boolean repeatable) {

    /** {@code content} is null for a look-up that found no file. */
    record Read(AssetPath path, @Nullable Hash content) {
        static Read read(WireReader in) {
            return new Read(new AssetPath(in.text()), readHash(in));
        }

        void write(WireWriter out) {
            writeHash(out.text(path.text()), content);
        }
    }

    Outcome {
        if ((blob == null) == (problem == null)) {
            throw new IllegalArgumentException("An outcome has either a blob or a problem");
        }
    }

    static Outcome failed(AssetKey key, List<Read> reads, Problem problem, boolean repeatable) {
        return new Outcome(key, Importers.version(key), reads, null, List.of(), List.of(), problem, repeatable);
    }

    boolean sourceIsMissing() {
        return repeatable && reads.contains(new Read(key.path(), null));
    }

    static Outcome read(WireReader in) {
        return new Outcome(
                in.key(),
                in.text(),
                in.list(() -> Read.read(in)),
                blobName(readHash(in)),
                in.list(in::key),
                in.list(in::text),
                in.flag() ? new Problem(in.text(), in.integer(), in.text(), in.text()) : null,
                in.flag());
    }

    void write(WireWriter out) {
        out.key(key).text(importer).list(reads, read -> read.write(out));
        writeHash(out, blob);
        out.list(needs, out::key).list(warnings, out::text).flag(problem != null);
        if (problem != null) {
            out.text(problem.file())
                    .integer(problem.line())
                    .text(problem.cause())
                    .text(problem.fix());
        }
        out.flag(repeatable);
    }

    // It becomes a file's name.
    private static @Nullable Hash blobName(@Nullable Hash hash) {
        if (hash != null && HexFormat.of().parseHex(hash.hex()).length != 32) {
            throw new IllegalArgumentException("Not a hash: " + hash);
        }
        return hash;
    }

    private static @Nullable Hash readHash(WireReader in) {
        String hex = in.text();
        return hex.isEmpty() ? null : new Hash(hex);
    }

    private static void writeHash(WireWriter out, @Nullable Hash hash) {
        out.text(hash == null ? "" : hash.hex());
    }
}
