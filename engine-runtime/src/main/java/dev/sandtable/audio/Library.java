package dev.sandtable.audio;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Sound;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Finds the cooked files of sound types. */
final class Library {
    private final Random random = new Random();
    private final Map<String, Hash> lastChosen = new HashMap<>();
    private final Set<Hash> damaged = new HashSet<>();
    Assets assets = Assets.EMPTY;

    /** Those that are cooked, which in the editor may be none yet. */
    List<Hash> variants(SoundType type) {
        return type.files().stream()
                .flatMap(file -> AssetPath.parse(file).stream())
                .flatMap(path -> assets.hash(new AssetKey(path, Usage.SOUND)).stream())
                .filter(hash -> !damaged.contains(hash))
                .toList();
    }

    Optional<Hash> choose(String name, SoundType type) {
        var variants = new ArrayList<>(variants(type));
        if (variants.isEmpty()) {
            return Optional.empty();
        }
        if (variants.size() > 1) {
            variants.remove(lastChosen.get(name));
        }
        Hash chosen = variants.get(random.nextInt(variants.size()));
        lastChosen.put(name, chosen);
        return Optional.of(chosen);
    }

    double pitch(SoundType type) {
        return 1 + type.pitchSpread() * random.nextDouble(-1, 1);
    }

    /** One that cannot be read is reported, and not chosen again. */
    Optional<Sound> read(Hash hash) {
        try {
            return Optional.of(Sound.read(assets.blob(hash)));
        } catch (BadInput e) {
            damaged.add(hash);
            Log.error(e.problem().toString());
            return Optional.empty();
        }
    }
}
