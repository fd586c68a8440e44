package dev.sandtable.ship;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Pack;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Shares a build's bytes out among its parts and assets. */
final class SizeShares {
    private final Map<String, Long> parts = new TreeMap<>();

    private SizeShares() {}

    /** {@code blobs} are the sizes in the pack, and {@code files} those in the archive. */
    static Report report(
            GameContent content,
            Map<Hash, Integer> blobs,
            Map<String, Long> files,
            long archiveBytes,
            long unpackedBytes) {
        var tally = new SizeShares();
        Pack pack = content.pack();
        // A blob that several keys share counts for the first.
        var left = new HashMap<>(blobs);
        ToLongFunction<Hash> take = hash -> Objects.requireNonNullElse(left.remove(hash), 0);
        var assets = new ArrayList<Report.Asset>();
        pack.assets().entries().forEach((key, hash) -> {
            String path = key.path().text() + (key.image() == AssetKey.WHOLE_FILE ? "" : "#" + key.image());
            var asset = new Report.Asset(
                    path,
                    kindOf(key.usage()),
                    take.applyAsLong(hash),
                    Reach.then(content.why().getOrDefault(key, List.of()), path));
            assets.add(asset);
            tally.add(
                    Character.toUpperCase(asset.kind().charAt(0)) + asset.kind().substring(1) + "s", asset.bytes());
        });
        pack.levels().values().forEach(hash -> tally.add("Levels", take.applyAsLong(hash)));
        pack.code().ifPresent(hash -> tally.add("Game code", take.applyAsLong(hash)));
        files.forEach((name, bytes) -> partOf(name).ifPresent(part -> tally.add(part, bytes)));
        tally.add(
                "Launcher, types and the rest",
                archiveBytes
                        - tally.parts.values().stream()
                                .mapToLong(Long::longValue)
                                .sum());
        return new Report(
                archiveBytes,
                unpackedBytes,
                tally.parts.entrySet().stream()
                        .map(part -> new Report.Part(part.getKey(), part.getValue()))
                        .sorted(Comparator.comparingLong(Report.Part::bytes).reversed())
                        .toList(),
                assets.stream()
                        .sorted(Comparator.comparingLong(Report.Asset::bytes).reversed())
                        .toList(),
                Stream.concat(Stream.of(pack.startLevel()), pack.levels().keySet().stream())
                        .distinct()
                        .toList(),
                content.leftOut());
    }

    private void add(String part, long bytes) {
        parts.merge(part, bytes, Long::sum);
    }

    private static Optional<String> partOf(String file) {
        if (file.startsWith(Licences.FOLDER)) {
            return Optional.of("Licences");
        } else if (file.matches("(.*/)?runtime/.*")) {
            return Optional.of("Java runtime");
        } else if (file.matches("(.*/)?natives/.*")) {
            return Optional.of("Native libraries");
        }
        return file.endsWith(".jar") ? Optional.of("Engine and libraries") : Optional.empty();
    }

    private static String kindOf(Usage usage) {
        return switch (usage) {
            case MODEL -> "model";
            case SHADER, SURFACE -> "shader";
            case SOUND -> "sound";
            case FONT -> "font";
            default -> "texture";
        };
    }
}
