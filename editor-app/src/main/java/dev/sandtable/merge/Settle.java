package dev.sandtable.merge;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.List;
import java.util.stream.Stream;

/** Settles conflicts by putting one side in place. */
public final class Settle {
    private Settle() {}

    /** Throws {@link BadInput} if that side no longer fits the level. */
    public static Level one(Level level, Conflict conflict, Conflict.Side side) {
        List<Conflict> others = level.conflicts().stream()
                .filter(other -> !other.id().equals(conflict.id()))
                .toList();
        if (conflict instanceof Conflict.Whole whole && side == Conflict.Side.THEIRS) {
            return whole.theirs()
                    .withConflicts(Stream.concat(
                                    whole.theirs().conflicts().stream(),
                                    others.stream().filter(Conflict.Whole.class::isInstance))
                            .toList());
        }
        return fitted(placed(level, conflict, side), level).withConflicts(others);
    }

    /** Throws {@link BadInput} if that side no longer fits the level. */
    public static Level all(Level level, Conflict.Side side) {
        Level result = level;
        for (Conflict conflict : level.conflicts()) {
            if (conflict instanceof Conflict.Whole) {
                result = one(result, conflict, side);
            }
        }
        Level before = result;
        result = result.withConflicts(List.of());
        for (Conflict conflict : before.conflicts()) {
            result = placed(result, conflict, side);
        }
        return fitted(result, before);
    }

    static boolean holdsMine(Level level, Conflict conflict) {
        try {
            return fitted(placed(level, conflict, Conflict.Side.MINE), level).equals(level);
        } catch (BadInput _) {
            return false;
        }
    }

    private static Level placed(Level level, Conflict conflict, Conflict.Side side) {
        return switch (conflict) {
            case Conflict.Whole _ -> level;
            case Conflict.Samples patch -> level.withTerrain(Layers.settled(level.terrain(), patch, side));
            case Conflict.Values values -> {
                Part part = Part.named(values.part())
                        .orElseThrow(() -> new BadInput(
                                "",
                                "this conflict is in \"" + values.part() + "\", which is no part of a level here",
                                "Update Sandtable, or delete the conflict's line from the level's file"));
                try {
                    yield part.settled(level, values, side);
                } catch (FieldError e) {
                    throw new BadInput(e.in("", 0));
                }
            }
        };
    }

    private static Level fitted(Level level, Level before) {
        return level.withTerrain(
                Grounds.fitted(level.terrain(), before.terrain().grounds())
                        .orElseThrow(() -> new BadInput(
                                "",
                                "that side would bring the level past " + Terrain.MAX_GROUNDS + " ground types",
                                "Replace one of them with another first")));
    }
}
