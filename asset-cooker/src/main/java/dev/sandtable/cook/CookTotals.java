package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The failures, warnings and digest of the present results, kept up to date a key at a time. */
final class CookTotals {
    private final Map<AssetKey, Outcome> counted = new HashMap<>();
    private final TreeMap<AssetKey, Problem> failures = new TreeMap<>();
    private final TreeMap<AssetKey, List<String>> warnings = new TreeMap<>();
    private final MessageDigest sha = BlobStore.sha256();
    /** The sum of each result's hash, so that neither order nor history counts. */
    private final byte[] sum = new byte[32];

    /** {@code problem} is the outcome's, as the user is told it. */
    void put(Outcome outcome, @Nullable Problem problem) {
        remove(outcome.key());
        counted.put(outcome.key(), outcome);
        add(outcome, 1);
        if (problem != null) {
            failures.put(outcome.key(), problem);
        }
        if (!outcome.warnings().isEmpty()) {
            warnings.put(outcome.key(), outcome.warnings());
        }
    }

    void remove(AssetKey key) {
        Outcome old = counted.remove(key);
        if (old != null) {
            add(old, -1);
            failures.remove(key);
            warnings.remove(key);
        }
    }

    CookResult result(int cooked, int read, Assets assets, StoreStats store) {
        int cached = counted.size() - failures.size() - cooked;
        return new CookResult(
                cooked, cached, read, new TreeMap<>(failures), new TreeMap<>(warnings), Hash.of(sum), assets, store);
    }

    private void add(Outcome outcome, int sign) {
        String line = outcome.key() + "\0" + (outcome.blob() == null ? "failed" : outcome.blob());
        byte[] term = sha.digest(line.getBytes(StandardCharsets.UTF_8));
        int carry = 0;
        for (int i = 0; i < sum.length; i++) {
            carry += (sum[i] & 255) + sign * (term[i] & 255);
            sum[i] = (byte) carry;
            carry >>= 8;
        }
    }
}
