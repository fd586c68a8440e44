package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import java.util.List;

/** Nothing but terrain chunks is wrong with a level, so {@link LevelFile#salvage} can read the rest. */
public final class DamagedChunks extends BadInput {
    private final transient List<Damage> damage;

    private final int levelSize;

    DamagedChunks(List<Damage> damage, int levelSize) {
        super(damage.getFirst().problem());
        this.levelSize = levelSize;
        this.damage = damage;
    }

    public int levelSize() {
        return levelSize;
    }

    /** In the file's order; never empty. */
    public List<Damage> damage() {
        return damage;
    }
}
