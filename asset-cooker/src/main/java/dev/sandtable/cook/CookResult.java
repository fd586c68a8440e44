package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import java.util.List;
import java.util.Map;

/**
 * The state after a round of cooking.
 *
 * @param cooked the keys that an importer made in this round
 * @param cached the other keys that are good
 * @param read how often the content of a source file was read in this round
 * @param failures in the order of the keys, as are the warnings
 * @param digest of every key's present result; the same after any edits as after a clean cook, in any folder
 * @param assets here a key that failed still has its last good version, unless its file is gone
 * @param store since the cooker was opened, as uploads outlast their round
 */
public record CookResult(
        int cooked,
        int cached,
        int read,
        Map<AssetKey, Problem> failures,
        Map<AssetKey, List<String>> warnings,
        Hash digest,
        Assets assets,
        StoreStats store) {

    public CookResult withStore(StoreStats later) {
        return new CookResult(cooked, cached, read, failures, warnings, digest, assets, later);
    }

    /** Each once, though several keys may fail on one file. */
    public List<Problem> failed() {
        return failures.values().stream().distinct().toList();
    }
}
