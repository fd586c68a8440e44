package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.area.Reframe;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.MissionWorkspace;
import dev.sandtable.edit.RandomTriggers;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Trigger;
import dev.sandtable.merge.Account;
import dev.sandtable.merge.Merge;
import dev.sandtable.merge.Settle;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriggerMergeTest {
    @TempDir
    Path root;

    private MissionWorkspace open;
    private Level base;
    private int start;

    @BeforeEach
    void open() {
        open = new MissionWorkspace(root);
        open.call("trigger.create", """
                {'name':'A','actions':[{'id':'0000000000000010','do':'wait','with':{'seconds':1}},
                  {'id':'0000000000000020','do':'repeat','with':{'times':2},'then':[{'id':'0000000000000021','do':'wait','with':{'seconds':21}}]},
                  {'id':'0000000000000030','do':'repeat','with':{'times':3}},
                  {'id':'0000000000000040','do':'unit.teleport','with':{'to':[4,4]}}]}""");
        base = open.level();
        start = open.workspace.state().history().position();
    }

    @AfterEach
    void close() {
        open.close();
    }

    /** The base after calls on trigger A, each a verb and its parameters, where #10 stands for a statement's id. */
    private Level side(String... calls) {
        open.call("history.goto", "{'step':" + start + "}");
        for (String call : calls) {
            String[] parts = call.split(" ", 2);
            open.call(
                    "trigger." + parts[0],
                    "{" + (parts[0].equals("create") ? "" : "'trigger':'A',")
                            + parts[1].replaceAll("#(\\d\\d)", "'00000000000000$1'") + "}");
        }
        return open.level();
    }

    private static List<String> text(Level level) {
        Trigger trigger = Objects.requireNonNull(level.mission().trigger("A"));
        var sentences = new Sentences(Vocabulary.of(GameModule.NONE), level);
        return trigger.statements().stream()
                .map(block -> (trigger.actions().contains(block) ? "" : "> ") + sentences.text(trigger, block))
                .toList();
    }

    private Level merged(Level ours, Level theirs) {
        Level merged = Merge.levels(base, ours, theirs);
        assertThat(LevelFile.read(LevelFile.write(merged), "merged")).isEqualTo(merged);
        return merged;
    }

    private static String cause(Level level) {
        assertThat(level.conflicts()).hasSize(1);
        return Account.of(level, level.conflicts().getFirst()).cause();
    }

    @Test
    void editsMovesAndAdditionsInOneTriggerMergeTheSameWhicheverSideIsOurs() {
        Level ours = side(
                "fill 'statement':#10,'with':{'seconds':9}",
                "add 'statements':[{'do':'break'}],'before':#21",
                "fill 'statement':#40,'with':{'units':{'entity':'Captain'}}",
                "create 'name':'B'");
        Level theirs = side(
                "reorder 'statements':[#10],'parent':#30",
                "add 'statements':[{'do':'wait','with':{'seconds':22}}],'parent':#20",
                "fill 'statement':#40,'with':{'to':'Camp'}",
                "create 'name':'C'");
        Level merged = merged(ours, theirs);

        assertThat(merged.conflicts()).isEmpty();
        assertThat(merged).isEqualTo(merged(theirs, ours));
        assertThat(merged.mission().triggers()).extracting(Trigger::name).containsExactlyInAnyOrder("A", "B", "C");
        assertThat(text(merged))
                .containsExactly(
                        "Repeat 2 times",
                        "> Leave the loop",
                        "> Wait 21 seconds",
                        "> Wait 22 seconds",
                        "Repeat 3 times",
                        "> Wait 9 seconds",
                        "Teleport Captain to Camp");
    }

    @Test
    void oneBlankFilledTwoWaysIsAConflictInSentencesThatFollowsAShiftOfTheMap() {
        Level merged = merged(
                side("fill 'statement':#40,'with':{'to':'Camp'}"),
                side("fill 'statement':#40,'with':{'to':[7,7]}", "remove 'statements':[#10]"));
        assertThat(cause(merged))
                .isEqualTo(
                        "merge conflict in a statement of the trigger \"A\" (mine: Teleport [units] to Camp; theirs: Teleport [units] to (7, 7))");
        assertThat(text(Settle.all(new Reframe(96, 1, 2).of(merged), Conflict.Side.THEIRS)))
                .startsWith("Repeat 2 times")
                .endsWith("Teleport [units] to (8, 9)");
    }

    @Test
    void addingToALoopThatTheOtherDeletedIsAConflictWhoseSidesKeepAllElse() {
        Level merged = merged(
                side("remove 'statements':[#20]", "fill 'statement':#10,'with':{'seconds':9}"),
                side("add 'statements':[{'do':'break'}],'parent':#20", "remove 'statements':[#40]"));
        assertThat(cause(merged))
                .contains(
                        "3 statements of the trigger \"A\" (mine: deleted; theirs: Repeat 2 times / Wait 21 seconds / Leave the loop)");
        assertThat(text(Settle.all(merged, Conflict.Side.MINE))).containsExactly("Wait 9 seconds", "Repeat 3 times");
        assertThat(text(Settle.all(merged, Conflict.Side.THEIRS)))
                .containsExactly(
                        "Wait 9 seconds", "Repeat 2 times", "> Wait 21 seconds", "> Leave the loop", "Repeat 3 times");
    }

    @Test
    void loopsMovedIntoEachOtherAndOneStatementMovedTwoWaysAreConflicts() {
        for (List<String> moves : List.of(
                List.of("[#20],'parent':#30", "[#30],'parent':#20"),
                List.of("[#10],'before':#40", "[#10],'section':'actions'"))) {
            Level ours = side("reorder 'statements':" + moves.getFirst());
            Level theirs = side("reorder 'statements':" + moves.getLast());
            Level merged = merged(ours, theirs);
            assertThat(merged.conflicts()).hasSize(1);
            assertThat(Settle.all(merged, Conflict.Side.MINE)).isEqualTo(ours);
            assertThat(Settle.all(merged, Conflict.Side.THEIRS)).isEqualTo(theirs);
        }
    }

    @Test
    void afterRandomEditsTakingTheirsIsWhatTheyWouldHaveHadByKeepingTheirOwn() {
        List<String> verbs = List.of("add", "add", "reorder", "reorder", "remove", "fill", "change", "set");
        int conflicted = 0;
        for (int seed = 0; seed < 60; seed++) {
            var random = new Random(seed);
            var sides = new ArrayList<Level>();
            while (sides.size() < 2) {
                side();
                for (int edit = 0; edit < 5; edit++) {
                    String verb = "trigger." + verbs.get(random.nextInt(verbs.size()));
                    try {
                        open.workspace.call(Verbs.ALL
                                .bind(
                                        verb,
                                        RandomTriggers.of(random, open.level().mission())
                                                .parameters(verb, Fields.EMPTY))
                                .orElseThrow());
                    } catch (BadInput _) {
                        // Such as a move into itself.
                    }
                }
                sides.add(open.level());
            }
            Level merged = merged(sides.getFirst(), sides.getLast());
            Level mirrored = merged(sides.getLast(), sides.getFirst());
            conflicted += merged.conflicts().isEmpty() ? 0 : 1;
            assertThat(merged.conflicts())
                    .as("seed %d", seed)
                    .hasSameSizeAs(mirrored.conflicts())
                    .allSatisfy(conflict ->
                            assertThat(Account.of(merged, conflict).what()).contains("the trigger"));
            assertThat(Settle.all(merged, Conflict.Side.MINE).mission())
                    .as("seed %d", seed)
                    .isEqualTo(merged.mission());
            assertThat(lines(Settle.all(merged, Conflict.Side.THEIRS)))
                    .as("seed %d", seed)
                    .isEqualTo(lines(mirrored));
        }
        assertThat(conflicted).isBetween(10, 50);
    }

    private static List<String> lines(Level level) {
        return level.mission().toString().lines().toList();
    }
}
