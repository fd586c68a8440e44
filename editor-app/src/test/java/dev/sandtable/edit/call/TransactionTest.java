package dev.sandtable.edit.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TestProject;
import dev.sandtable.history.Document;
import dev.sandtable.history.History;
import dev.sandtable.history.Step;
import dev.sandtable.level.Entity;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransactionTest extends OpenWorkspace {
    private static final String TREE = "{'method':'entity.place','params':{'type':'tree','x':5,'z':5},'as':'tree'}";

    private Object transact(String... calls) {
        return TestProject.call(
                workspace, "edit.transaction", "{'label':'Plant','calls':[" + String.join(",", calls) + "]}");
    }

    @Test
    void laterCallsUseEarlierResultsAndAllUndoAsOneStep() {
        Document before = workspace.state().document();
        transact(
                TREE,
                "{'method':'entity.duplicate','params':{'ids':[{'$result':'tree.id'}],'dx':10}}",
                "{'method':'entity.move','params':{'ids':[{'$result':'1.ids.0'}],'dx':5}}");

        assertThat(workspace.state().document().level().entities().stream().map(Entity::x))
                .containsExactlyInAnyOrder(5.0, 20.0);
        assertThat(workspace.state().history().steps()).extracting(Step::label).containsExactly("Open one", "Plant");
        assertThat((List<?>) TestProject.call(workspace, "entity.find", "{'area':[15,0,10,10]}"))
                .hasSize(1);
        assertThat((List<?>) TestProject.call(workspace, "entity.find", "{'near':[19,5],'radius':20}"))
                .map(found -> ((Fields) found).get("x"))
                .map(String::valueOf)
                .containsExactly("20", "5");
        assertThat((List<?>) TestProject.call(workspace, "entity.find", "{'types':['hut']}"))
                .isEmpty();
        workspace.call(new HistoryVerbs.Undo());
        assertThat(workspace.state().document()).isEqualTo(before);
    }

    @Test
    void aFailurePutsBackTheLevelTheSelectionTheClipboardTheFilesAndWhatCouldBeRedone() {
        TestProject.write(root.resolve("assets/old.png"), "picture");
        transact(TREE, "{'method':'selection.all'}");
        transact(TREE);
        workspace.call(new HistoryVerbs.Undo());
        State before = workspace.state();

        assertThatThrownBy(() -> transact(
                        TREE,
                        "{'method':'selection.set','params':{'ids':[{'$result':'0.id'}]}}",
                        "{'method':'entity.copy','params':{'ids':[{'$result':'0.id'}]}}",
                        "{'method':'asset.rename','params':{'path':'assets/old.png','name':'new'}}",
                        "{'method':'entity.place','params':{'type':'tre','x':5,'z':5}}"))
                .hasMessageContainingAll("calls[4] failed", "entity.place: \"type\": ");

        State after = workspace.state();
        assertThat(after.history()).isEqualTo(before.history());
        assertThat(after.selection()).isEqualTo(before.selection()).hasSize(1);
        assertThat(after.clipboard()).isEmpty();
        assertThat(root.resolve("assets/old.png")).exists();
        assertThat(root.resolve("assets/new.png")).doesNotExist();
    }

    @Test
    void undoTakesBackItsFilesToo() {
        TestProject.write(root.resolve("assets/old.png"), "picture");
        transact(
                "{'method':'asset.rename','params':{'path':'assets/old.png','name':'new'}}",
                "{'method':'asset.move','params':{'paths':[{'$result':'0'}],'folder':'assets/kept'}}");
        assertThat(root.resolve("assets/kept/new.png")).exists();
        workspace.call(new HistoryVerbs.Undo());
        assertThat(root.resolve("assets/old.png")).exists();
    }

    @Test
    void moreCallsThanTheHistoryHoldsCostNoOlderStep() {
        transact(TREE);
        transact(Collections.nCopies(History.MOST_STEPS + 1, TREE).toArray(String[]::new));
        assertThat(workspace.state().history().steps()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'method':'level.save'}                                             | level.save: a transaction could not take
            {'method':'edit.undo'}                                              | edit.undo: a transaction could not take
            {'method':'camera.set'}                                             | camera.set: a transaction could not take
            {'method':'edit.transaction'}                                       | edit.transaction: a transaction could not take
            {'method':'entity.plac'}                                            | Perhaps you meant "entity.place"
            {'method':'entity.delete','params':{'ids':[{'$result':'tree.ids'}]}} | entity.delete: "ids" is {"$result":"tree.ids"}
            """)
    void whatCannotBePartOfItIsRefusedByName(String call, String message) {
        assertThatThrownBy(() -> transact(TREE, call)).hasMessageContainingAll("calls[1] failed", message);
        assertThat(workspace.state().dirty()).isFalse();
    }
}
