package dev.sandtable.asset;

import dev.sandtable.core.Hash;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * An immutable snapshot of what is cooked: the content hash of each key. Equal hashes mean equal bytes, so a GPU
 * resource can be kept under its hash. Any thread.
 */
public final class Assets {
    /** Where the bytes are: the cook cache or a pack. */
    public interface Blobs {
        /** Any thread. Throws {@code BadInput} if the blob is gone or damaged. */
        byte[] read(Hash hash);
    }

    private static final int BUCKETS = 256;

    public static final Assets EMPTY = over(hash -> {
        throw new IllegalArgumentException("An empty snapshot has no blob " + hash);
    });

    private final Blobs blobs;
    // Snapshots share each bucket that did not change, which keeps both updating and comparing cheap.
    private final List<Map<AssetKey, Hash>> buckets;

    private Assets(Blobs blobs, List<Map<AssetKey, Hash>> buckets) {
        this.blobs = blobs;
        this.buckets = buckets;
    }

    /** A snapshot with no keys yet. */
    public static Assets over(Blobs blobs) {
        return new Assets(blobs, Collections.nCopies(BUCKETS, Map.of()));
    }

    /** Returns this same snapshot when nothing would differ. */
    public Assets with(Map<AssetKey, Hash> put, Collection<AssetKey> removed) {
        var edited = new HashMap<Integer, Map<AssetKey, Hash>>();
        for (AssetKey key : removed) {
            if (hash(key).isPresent()) {
                edited.computeIfAbsent(bucket(key), this::copyOfBucket).remove(key);
            }
        }
        put.forEach((key, hash) -> {
            int bucket = bucket(key);
            if (!hash.equals(edited.getOrDefault(bucket, buckets.get(bucket)).get(key))) {
                edited.computeIfAbsent(bucket, this::copyOfBucket).put(key, hash);
            }
        });
        if (edited.isEmpty()) {
            return this;
        }
        var next = new ArrayList<>(buckets);
        edited.forEach(next::set);
        return new Assets(blobs, next);
    }

    /** Empty while the key is not cooked: missing, still waiting, or broken from the start. */
    public Optional<Hash> hash(AssetKey key) {
        return Optional.ofNullable(buckets.get(bucket(key)).get(key));
    }

    /** The keys that were added, removed or changed, in time that follows their number. */
    @SuppressWarnings("ReferenceEquality")
    public Set<AssetKey> changedSince(Assets older) {
        var changed = new HashSet<AssetKey>();
        for (int i = 0; i < BUCKETS; i++) {
            Map<AssetKey, Hash> now = buckets.get(i);
            Map<AssetKey, Hash> then = older.buckets.get(i);
            if (now != then) {
                now.keySet().stream()
                        .filter(key -> !Objects.equals(now.get(key), then.get(key)))
                        .forEach(changed::add);
                then.keySet().stream().filter(key -> !now.containsKey(key)).forEach(changed::add);
            }
        }
        return changed;
    }

    /** A sorted copy of everything. */
    public SortedMap<AssetKey, Hash> entries() {
        var all = new TreeMap<AssetKey, Hash>();
        buckets.forEach(all::putAll);
        return all;
    }

    /** Reads from disk on every call, as do the methods that decode; the caller keeps what it needs. */
    public byte[] blob(Hash hash) {
        return blobs.read(hash);
    }

    public Optional<Model> model(AssetKey key) {
        return hash(key).map(this::blob).map(Model::read);
    }

    public Optional<Texture> texture(AssetKey key) {
        return hash(key).map(this::blob).map(Texture::read);
    }

    public Optional<Shader> shader(AssetKey key) {
        return hash(key).map(this::blob).map(Shader::read);
    }

    public Optional<SurfaceShader> surface(AssetKey key) {
        return hash(key).map(this::blob).map(SurfaceShader::read);
    }

    /** The SPIR-V of a shader, or of a surface's two stages; none if it is not cooked. */
    public List<byte[]> stages(AssetKey key) {
        return (key.usage() == Usage.SURFACE
                        ? surface(key).map(both -> List.of(both.vertex(), both.fragment()))
                        : shader(key).map(one -> List.of(one.spirv())))
                .orElse(List.of());
    }

    private Map<AssetKey, Hash> copyOfBucket(int bucket) {
        return new HashMap<>(buckets.get(bucket));
    }

    // The top bits of a multiplicative hash, since each bucket's own table goes by the low ones.
    private static int bucket(AssetKey key) {
        return (key.hashCode() * 0x9E3779B1) >>> 24;
    }
}
