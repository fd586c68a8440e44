package dev.sandtable.edit.window;

import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.verb.Verb;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The level's camera bookmarks. */
public final class ViewVerbs {
    static final String SLOT = "Its number, which is also its key.";

    private ViewVerbs() {}

    @Verb(
            name = "bookmark.set",
            label = "Set bookmark",
            doc = "Keeps a view in the level, in place of any in that slot.")
    public record SetBookmark(
            @Doc(SLOT) @Range(min = 1, max = LevelSettings.Bookmark.MOST)
            int slot,

            @Doc("{x, z, yaw, pitch, distance}.") LevelSettings.StartCamera view,

            @Doc("Default: the name that the slot has, or \"View\" and its number.") @Nullable
            String name)
            implements Edit {
        @Override
        public Document apply(Document document) {
            String kept = find(document, slot).map(LevelSettings.Bookmark::name).orElse("View " + slot);
            return replacing(
                    document,
                    slot,
                    Stream.of(new LevelSettings.Bookmark(
                            slot, name == null ? kept : Lookup.name(name), view, Fields.EMPTY)));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "bookmark.go",
            label = "Go to bookmark",
            doc = "Answers a bookmark's view: {x, z, yaw, pitch, distance}.")
    public record Go(@Doc(SLOT) int slot) implements Action {
        @Override
        public Object run(Desk desk) {
            return require(desk.document(), slot).view();
        }
    }

    @Verb(name = "bookmark.rename", label = "Rename bookmark", doc = "Names a bookmark.")
    public record Rename(
            @Doc(SLOT) int slot, @Doc("The new name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            return new SetBookmark(slot, require(document, slot).view(), name).apply(document);
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "bookmark.delete", label = "Delete bookmark", doc = "Removes a bookmark.")
    public record Delete(@Doc(SLOT) int slot) implements Edit {
        @Override
        public Document apply(Document document) {
            return replacing(document, require(document, slot).slot(), Stream.of());
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    private static Optional<LevelSettings.Bookmark> find(Document document, int slot) {
        return document.level().settings().bookmarks().stream()
                .filter(mark -> mark.slot() == slot)
                .findFirst();
    }

    private static LevelSettings.Bookmark require(Document document, int slot) {
        return find(document, slot).orElseThrow(() -> new BadInput("", "there is no bookmark " + slot, "Set it first"));
    }

    private static Document replacing(Document document, int slot, Stream<LevelSettings.Bookmark> next) {
        LevelSettings settings = document.level().settings();
        return document.withLevel(document.level()
                .withSettings(settings.with(
                        "bookmarks",
                        Stream.concat(settings.bookmarks().stream().filter(mark -> mark.slot() != slot), next)
                                .sorted(Comparator.comparingInt(LevelSettings.Bookmark::slot))
                                .toList())));
    }
}
