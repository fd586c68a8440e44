package dev.sandtable.edit.terrain;

import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.Symmetry;
import dev.sandtable.symmetry.Compass;
import dev.sandtable.symmetry.Repair;
import dev.sandtable.verb.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The level's symmetry. */
public final class SymmetryVerbs {
    private SymmetryVerbs() {}

    @Verb(
            name = "level.symmetry",
            label = "Set symmetry",
            doc =
                    "From now on, repeats every edit in the matching parts of the map. Answers {symmetric}: whether they match already.")
    public record Choose(
            @Doc("none, mirror-x, mirror-z, mirror-diagonal, mirror-antidiagonal, mirror-both, rotate-2 or rotate-4.")
            Symmetry mode)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            return document.withLevel(level.withSettings(level.settings().with("symmetry", mode)));
        }

        @Override
        public Object run(Desk desk) {
            desk.commit(this);
            Level level = desk.document().level();
            return Fields.of("symmetric", Repair.of(level).equals(level));
        }
    }

    @Verb(
            name = "level.symmetrise",
            label = "Make symmetric",
            doc = "Copies one part of the map over the parts that match it, under the level's symmetry.")
    public record Symmetrise(
            @Doc("The side or corner to keep, such as west or north-east. Default: the west or north one.") @Nullable
            Compass keep)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            if (level.settings().symmetry() == Symmetry.NONE) {
                throw new BadInput("", "the level has no symmetry", "Choose one first, with level.symmetry");
            }
            List<Compass> parts = Compass.partsOf(level.settings().symmetry());
            if (keep != null && !parts.contains(keep)) {
                throw new BadInput(
                        "",
                        "the " + Schema.plain(keep) + " is not one of this symmetry's parts",
                        "Keep one of " + Schema.plain(parts));
            }
            return document.withLevel(Repair.of(level, keep != null ? keep : parts.getFirst()));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }
}
