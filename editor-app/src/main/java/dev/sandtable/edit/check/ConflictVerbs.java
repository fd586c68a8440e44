package dev.sandtable.edit.check;

import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.history.Document;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.merge.Account;
import dev.sandtable.merge.Settle;
import dev.sandtable.project.GitSetup;
import dev.sandtable.verb.Verb;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a merge left to be decided. */
public final class ConflictVerbs {
    static final String ID = "One of conflict.list's. Default: all of them.";
    private static final String FIX = "Choose a side in the editor's Conflicts panel";
    private static final int MOST_FINDINGS = 20;

    private ConflictVerbs() {}

    @Verb(
            name = "conflict.list",
            label = "List conflicts",
            doc =
                    "Answers the level's merge conflicts, each as {id, what, mine, theirs}, with {area} if it has a place on the map.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            Level level = desk.document().level();
            return level.conflicts().stream()
                    .map(conflict -> Account.of(level, conflict))
                    .map(account -> Fields.of("id", account.conflict().id())
                            .with("what", account.what())
                            .with("mine", account.mine().words())
                            .with("theirs", account.theirs().words())
                            .with("area", account.area().orElse(null)))
                    .toList();
        }
    }

    @Verb(
            name = "conflict.resolve",
            label = "Resolve conflict",
            doc = "Puts one side of a merge conflict in place, and forgets the other. Answers {left}: how many remain.")
    public record Resolve(
            @Doc("mine or theirs.") Conflict.Side side,
            @Doc(ID) @Nullable String id) implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            if (level.conflicts().isEmpty()) {
                throw new BadInput("", "the level has no merge conflicts", "Open the level that git named");
            }
            return document.withLevel(id == null ? Settle.all(level, side) : Settle.one(level, conflict(level), side));
        }

        private Conflict conflict(Level level) {
            return level.conflicts().stream()
                    .filter(conflict -> conflict.id().equals(id))
                    .findFirst()
                    .orElseThrow(() ->
                            new BadInput("", "there is no conflict \"" + id + "\"", "Take an id from conflict.list"));
        }

        @Override
        public Object run(Desk desk) {
            desk.commit(this);
            return Fields.of("left", desk.document().level().conflicts().size());
        }

        @Override
        public String label() {
            return (side == Conflict.Side.MINE ? "Keep mine" : "Take theirs")
                    + (id == null ? " in all conflicts" : " in a conflict");
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "conflict.preview",
            label = "Preview conflict",
            reversible = false,
            doc = "Shows one side of a merge conflict on the map until the next edit, without changing the level.")
    public record Preview(
            @Doc("mine or theirs. Default: the level as it is.")
            Conflict.@Nullable Side side,

            @Doc(ID) @Nullable String id)
            implements Action {
        @Override
        public Object run(Desk desk) {
            if (side == null) {
                desk.discardPreview();
            } else {
                desk.preview(new Resolve(side, id));
            }
            return DONE;
        }
    }

    @Verb(
            name = "project.git",
            label = "Set up merging in git",
            reversible = false,
            doc =
                    "Makes the project's git repository merge levels through Sandtable. Answers the files that it changed.")
    public record SetUpGit() implements Action {
        @Override
        public Object run(Desk desk) {
            return GitSetup.register(desk.project());
        }
    }

    static Stream<Finding> findings(String file, Level level) {
        var middle = new Point(level.size() / 2.0, level.size() / 2.0);
        int more = level.conflicts().size() - MOST_FINDINGS;
        return Stream.concat(
                level.conflicts().stream()
                        .limit(MOST_FINDINGS)
                        .map(conflict -> Account.of(level, conflict))
                        .map(account ->
                                finding(file, account.cause(), account.centre().orElse(middle))),
                more > 0 ? Stream.of(finding(file, "more merge conflicts: " + more, middle)) : Stream.empty());
    }

    /** Whether a problem is one that the Conflicts panel mends. */
    public static boolean isConflict(Finding finding) {
        return finding.problem().fix().equals(FIX);
    }

    private static Finding finding(String file, String cause, Point place) {
        return new Finding(
                Log.Severity.ERROR,
                new Problem(file, 0, cause, FIX),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                Optional.of(place));
    }
}
