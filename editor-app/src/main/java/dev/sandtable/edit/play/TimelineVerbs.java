package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.Player;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.TimeMark;
import dev.sandtable.match.Timeline;
import dev.sandtable.verb.Verb;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What has happened in the running match, its bookmarks, and taking over from a moment of it. */
public final class TimelineVerbs {
    public static final int FEWEST_MEGABYTES = 16;
    public static final int MOST_MEGABYTES = 16_384;

    private TimelineVerbs() {}

    @Verb(
            name = "timeline.status",
            label = "Describe the timeline",
            doc =
                    "Answers {tick, first, last, reach, reading, snapshots, megabytes, bookmarks}. There are marks up to the tick reach; reading is true while a replay is played ahead.")
    public record Status() implements Action {
        @Override
        public Object run(Desk desk) {
            Timeline timeline = desk.matches().timeline();
            return Fields.of("tick", desk.matches().ask(Match::tick))
                    .with("first", timeline.first())
                    .with("last", timeline.last())
                    .with("reach", timeline.reach())
                    .with("reading", timeline.isReadingAhead())
                    .with("snapshots", timeline.snapshotCount())
                    .with("megabytes", timeline.snapshotBytes() / (double) (1 << 20))
                    .with(
                            "bookmarks",
                            timeline.bookmarks().stream().map(Schema::full).toList());
        }
    }

    @Verb(
            name = "timeline.marks",
            label = "List the timeline's marks",
            doc =
                    "Answers [{kind, tick, until, player, what, count, place}] in order of tick, up to the furthest tick played.")
    public record Marks(
            @Doc("Default: every kind.") TimeMark.@Nullable Kind kind,

            @Doc("The first tick to list.") @Range(min = 0, max = Match.MOST_TICKS) @Default("0")
            int from,

            @Doc("The last. Default: the end.") @Nullable Integer to)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Timeline timeline = desk.matches().timeline();
            return Arrays.stream(TimeMark.Kind.values())
                    .filter(each -> kind == null || each == kind)
                    .flatMap(each -> timeline.marks(each).stream())
                    .filter(mark -> mark.until() >= from && (to == null || mark.tick() <= to))
                    .sorted(Comparator.comparingInt(TimeMark::tick))
                    .map(Schema::full)
                    .toList();
        }
    }

    @Verb(
            name = "timeline.takeOver",
            label = "Take over from here",
            reversible = false,
            doc =
                    "Drops all that was recorded after this tick. In a replay, or as an observer, you become a player. Answers {tick, dropped}, both in ticks.")
    public record TakeOver(
            @Doc("Whose side to take. Default: the one in view.") @Range(min = 1, max = Player.MOST) @Nullable
            Integer player)
            implements Action {
        @Override
        public Object run(Desk desk) {
            int last = desk.matches().timeline().last();
            desk.matches().takeOver(player, desk.document().level());
            int tick = desk.matches().ask(Match::tick);
            return Fields.of("tick", tick).with("dropped", Math.max(0, last - tick));
        }
    }

    @Verb(
            name = "timeline.bookmark",
            label = "Bookmark a moment",
            reversible = false,
            doc = "Names a tick, or renames the bookmark that is there. A saved replay keeps it. Answers {tick, name}.")
    public record SetBookmark(
            @Doc("Default: a numbered one.") @Nullable String name,

            @Doc("Default: the current one.") @Range(min = 0, max = Match.MOST_TICKS) @Nullable
            Integer tick)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Timeline timeline = desk.matches().timeline();
            int at = tick == null ? desk.matches().ask(Match::tick) : tick;
            List<Replay.Bookmark> all = timeline.bookmarks();
            List<String> taken = all.stream()
                    .filter(other -> other.tick() != at)
                    .map(Replay.Bookmark::name)
                    .toList();
            String chosen = name != null
                    ? name.strip()
                    : all.stream()
                            .filter(other -> other.tick() == at)
                            .map(Replay.Bookmark::name)
                            .findFirst()
                            .orElseGet(() -> numbered(taken));
            if (at < timeline.first() || at > timeline.last()) {
                throw FieldError.wrong("tick", at, "one from " + timeline.first() + " to " + timeline.last());
            } else if (chosen.isEmpty() || chosen.length() > Replay.Bookmark.LONGEST_NAME) {
                throw FieldError.wrong("name", chosen, "1 to " + Replay.Bookmark.LONGEST_NAME + " characters");
            } else if (taken.contains(chosen)) {
                throw new BadInput("", "another bookmark is called \"" + chosen + "\"", "Choose another name");
            } else if (taken.size() >= Replay.Bookmark.MOST) {
                throw new BadInput("", "the match has " + Replay.Bookmark.MOST + " bookmarks", "Delete one first");
            }
            var bookmark = new Replay.Bookmark(at, chosen);
            timeline.put(bookmark);
            return Schema.full(bookmark);
        }

        private static String numbered(List<String> taken) {
            return IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> "Moment " + number)
                    .filter(free -> !taken.contains(free))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @Verb(
            name = "timeline.deleteBookmark",
            label = "Delete a moment's bookmark",
            reversible = false,
            doc = "Removes a bookmark of the running match.")
    public record DeleteBookmark(@Doc("Its name.") String name) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().timeline().remove(named(desk, name));
            return DONE;
        }
    }

    @Verb(
            name = "timeline.goTo",
            label = "Go to a bookmarked moment",
            reversible = false,
            doc = "Seeks to a bookmark, and answers as play.seek does.")
    public record GoTo(@Doc("Its name.") String name) implements Action {
        @Override
        public Object run(Desk desk) {
            return new PlayVerbs.Seek(named(desk, name).tick(), true).run(desk);
        }
    }

    @Verb(
            name = "timeline.memory",
            label = "Limit the memory for rewinding",
            reversible = false,
            doc =
                    "Sets the most that snapshots may take, in this match and later ones. With less, seeking in a long match is slower.")
    public record LimitMemory(
            @Doc("It starts at 512.") @Range(min = FEWEST_MEGABYTES, max = MOST_MEGABYTES)
            int megabytes) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().limitMemory(megabytes);
            return DONE;
        }
    }

    private static Replay.Bookmark named(Desk desk, String name) {
        List<Replay.Bookmark> all = desk.matches().timeline().bookmarks();
        return all.stream()
                .filter(bookmark -> bookmark.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "",
                        "no bookmark is called \"" + name + "\"",
                        all.isEmpty()
                                ? "Add one with timeline.bookmark"
                                : Spelling.hint(
                                        name,
                                        all.stream().map(Replay.Bookmark::name).toList())));
    }
}
