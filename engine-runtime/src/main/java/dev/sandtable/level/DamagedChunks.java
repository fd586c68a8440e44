package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import java.util.List;

/** Nothing but terrain chunks is wrong with a level, so {@link LevelFile#salvage} can read the rest. */
public final class DamagedChunks extends BadInput {
    private final transient List<Damage> damage;

    DamagedChunks(List<Damage> damage) {
        super(damage.getFirst().problem());
        this.damage = damage;
    }

    /** In the file's order; never empty. */
    public List<Damage> damage() {
        return damage;
    }
}
