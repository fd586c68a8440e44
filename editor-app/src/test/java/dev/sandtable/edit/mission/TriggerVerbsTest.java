package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.area.Reframe;
import dev.sandtable.code.GameModule;
import dev.sandtable.diff.Difference;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.MissionWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.history.History;
import dev.sandtable.level.Block;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriggerVerbsTest {
    private static final String AMBUSH = """
            {'name':'Ambush', 'folder':' Act 1 / West ', 'once':true, 'locals':[{'name':'Left','type':'number','initial':3}],
             'events':[{'do':'region.entered','with':{'region':'Ford','player':1}}],
             'conditions':[{'do':'unit.alive','with':{'unit':'Captain'}}],
             'actions':[
               {'do':'if','with':{'condition':{'do':'random.chance','with':{'percent':
                   {'do':'number.times','with':{'a':{'do':'number.plus','with':{'a':{'variable':'Waves'},'b':1}},'b':10}}}}},
                'then':[{'do':'set','with':{'variable':'Left','value':2}}],
                'else':[{'do':'wait'}]},
               {'do':'unit.teleport','with':{'units':{'do':'event.unit'},'to':'Camp'}}]}""";

    @TempDir
    Path root;

    private MissionWorkspace open;

    @BeforeEach
    void open() {
        open = new MissionWorkspace(root);
        open.call("trigger.create", AMBUSH);
    }

    @AfterEach
    void close() {
        open.close();
    }

    private void onAmbush(String verb, String parameters) {
        open.call(verb, "{'trigger':'Ambush'," + parameters + "}");
    }

    private String statement(int index) {
        return open.statement("Ambush", index);
    }

    private List<String> lastStep() {
        History history = open.workspace.state().history();
        return Difference.ofStep(history, history.position(), GameModule.NONE).sentences();
    }

    @Test
    void oneCallWithNamesWritesAWholeTriggerThatReadsAsSentencesAndOutlastsRenaming() {
        assertThat(open.label()).isEqualTo("New trigger Ambush");
        assertThat(lastStep()).containsExactly("Added the trigger \"Ambush\", with 6 statements");
        assertThat(open.trigger("Ambush").folder()).isEqualTo("Act 1/West");
        open.call("variable.set", "{'variable':'Waves','fields':{'name':'Round'}}");
        assertThat(lastStep()).containsExactly("Renamed the variable \"Waves\" to \"Round\"");

        assertThat(open.text("Ambush"))
                .containsExactly(
                        "Events",
                        "  A unit of player 1 (Blue) enters Ford",
                        "Conditions",
                        "  Captain is alive",
                        "Actions",
                        "  If a chance of ((Round + 1) × 10) in 100 comes up",
                        "    Set Left to 2",
                        "  Else",
                        "    Wait 1 second",
                        "  Teleport the triggering unit to Camp");
        assertThat(open.findings()).isEmpty();
    }

    @Test
    void aMisspeltWordBlankOrNameIsRefusedWithTheNearest() {
        Level before = open.level();
        Map.of(
                        "{'do':'unit.kil'}",
                        "unit.kill",
                        "{'do':'wait','with':{'second':1}}",
                        "seconds",
                        "{'do':'unit.kill','with':{'units':{'entity':'Captian'}}}",
                        "Captain",
                        "{'do':'region.left','with':{'region':'Fort'}}",
                        "Ford")
                .forEach((statement, meant) -> assertThatThrownBy(
                                () -> onAmbush("trigger.add", "'statements':[" + statement + "]"))
                        .hasMessageContaining("Perhaps you meant \"" + meant + "\""));
        assertThatThrownBy(() -> open.call("trigger.create", "{'name':'Ambush'}"))
                .hasMessageContaining("already a trigger");
        assertThatThrownBy(() ->
                        onAmbush("trigger.reorder", "'statements':[" + statement(2) + "],'before':" + statement(3)))
                .hasMessageContaining("into or before itself");
        assertThat(open.level()).isSameAs(before);
    }

    @Test
    void eachEditOfAStatementIsOneStepThatHistoryTellsAndRevertsAlone() {
        onAmbush("trigger.fill", "'statement':" + statement(2) + ",'path':['condition','percent','a'],'with':{'b':7}");
        int filled = open.workspace.state().history().position();
        assertThat(open.label()).isEqualTo("Set b in Ambush");
        assertThat(lastStep())
                .singleElement()
                .asString()
                .startsWith("In \"Ambush\", changed: If a chance of ((Waves + 1) × 10) in 100 comes up → If");

        onAmbush("trigger.reorder", "'statements':[" + statement(5) + "],'parent':" + statement(2));
        assertThat(lastStep()).containsExactly("In \"Ambush\", moved: Teleport the triggering unit to Camp");
        onAmbush("trigger.change", "'statements':[" + statement(1) + "],'fields':{'disabled':true}");
        assertThat(open.label()).isEqualTo("Disable a condition in Ambush");
        onAmbush("trigger.remove", "'statements':[" + statement(5) + "]");
        assertThat(lastStep()).containsExactly("In \"Ambush\", removed: Wait 1 second");
        onAmbush("trigger.add", "'statements':[{'do':'unit.kill'},{'do':'match.starts'}]");

        open.workspace.call(new HistoryVerbs.RevertStep(filled));
        assertThat(open.text("Ambush"))
                .containsExactly(
                        "Events",
                        "  A unit of player 1 (Blue) enters Ford",
                        "  The match starts",
                        "Conditions",
                        "  (disabled) Captain is alive",
                        "Actions",
                        "  If a chance of ((Waves + 1) × 10) in 100 comes up",
                        "    Set Left to 2",
                        "    Teleport the triggering unit to Camp",
                        "  Kill [units]");
    }

    @Test
    void triggersKeepTheOrderThatTheyAreMovedIntoHoweverOften() {
        var expected = new ArrayList<>(List.of("Ambush", "Last"));
        open.call("trigger.create", "{'name':'Last','folder':'Act 1'}");
        for (int i = 0; i < 14; i++) {
            open.call("trigger.create", "{'name':'T" + i + "'}");
            open.call("trigger.move", "{'triggers':['T" + i + "'],'before':'" + expected.get(1) + "'}");
            expected.add(1, "T" + i);
        }
        assertThat(open.level().mission().triggers()).extracting(Trigger::name).isEqualTo(expected);

        open.call("trigger.renameFolder", "{'folder':'Act 1','to':'Prologue'}");
        assertThat(open.trigger("Ambush").folder()).isEqualTo("Prologue/West");
        open.call("trigger.deleteFolder", "{'folder':'Prologue/West'}");
        assertThat(open.level().mission().triggers())
                .hasSize(15)
                .extracting(Trigger::folder)
                .containsOnly("Prologue");
    }

    @Test
    void copiesNameEachOtherAndBringWhatTheyNeedToAnotherLevel() {
        open.call(
                "trigger.create",
                "{'name':'Count','function':true,'parameters':[{'name':'By','type':'number'}],"
                        + "'actions':[{'do':'add','with':{'variable':'Waves','value':{'variable':'By'}}},{'do':'call','with':{'function':'Count','By':0}}]}");
        onAmbush("trigger.add", "'statements':[{'do':'call','with':{'By':5,'function':'Count'}}]");
        open.call("trigger.duplicate", "{'triggers':['Count','Ambush']}");
        assertThat(open.text("Ambush 2")).endsWith("  Call Count 2 with By: 5");
        assertThat(open.trigger("Ambush 2").statements())
                .extracting(Block::id)
                .doesNotContainAnyElementsOf(open.trigger("Ambush").statements().stream()
                        .map(Block::id)
                        .toList());

        List<String> text = open.text("Ambush");
        String whole = String.valueOf(
                open.call("trigger.copy", "{'triggers':['Ambush','Count']}").get("text"));
        String part = String.valueOf(open.call(
                        "trigger.copy",
                        "{'triggers':['Ambush'],'statements':[" + statement(3) + "," + statement(6) + "]}")
                .get("text"));
        open.call("level.save", "{}");
        open.call("level.new", "{'name':'two','size':64}");
        open.call("variable.create", "{'name':'Waves','type':'number'}");
        open.workspace.call(new TriggerClipVerbs.Paste(whole, null, null, null, null, false, null));
        open.call("trigger.create", "{}");
        open.workspace.call(new TriggerClipVerbs.Paste(part, null, "Trigger", null, null, false, null));

        assertThat(open.text("Ambush"))
                .isEqualTo(text.stream()
                        .map(line -> line.replace("Captain", "a deleted unit"))
                        .toList());
        assertThat(open.level().mission().variables()).hasSize(1);
        assertThat(open.text("Trigger")).containsExactly("Actions", "  Set Left to 2", "  Call Count with By: 5");
        assertThatThrownBy(() -> open.call("trigger.paste", "{'text':'hello'}"))
                .hasMessageContaining("holds no triggers");
    }

    @Test
    void usesAreFoundAtTheirBlankAndDeletingSaysWhatBreaks() {
        assertThat(open.call("trigger.uses", "{'kind':'variable','name':'Waves'}")
                        .toString())
                .contains(
                        "\"where\":\"Ambush\"",
                        statement(2).replace('\'', '"'),
                        "[\"condition\",\"percent\",\"a\",\"a\"]");
        assertThat(open.call("variable.delete", "{'variable':'Waves'}").get("broken"))
                .isEqualTo(List.of("Ambush"));
    }

    @Test
    void renamingATypeOrAFileAndShiftingTheMapCarryTriggersAlong() {
        TestProject.write(root.resolve("assets/map.png"), "");
        onAmbush(
                "trigger.set",
                "'fields':{'events':[{'do':'unit.spawned','with':{'type':'soldier'}}],'conditions':null,'actions':["
                        + "{'do':'comment','with':{'text':'soldier'}},{'do':'comment','with':{'text':'assets/map.png'}},{'do':'unit.teleport','with':{'units':'Captain','to':[5,6]}}]}");
        open.call("type.rename", "{'name':'soldier','to':'pikeman'}");
        open.call("asset.rename", "{'path':'assets/map.png','name':'chart'}");

        assertThat(open.text("Ambush"))
                .contains("  Pikeman of any player is spawned", "  Note: “soldier”", "  Note: “assets/chart.png”");
        assertThat(open.call("trigger.uses", "{'kind':'type','name':'pikeman'}").toString())
                .contains("[\"type\"]")
                .doesNotContain("[\"text\"]");
        Mission shifted = new Reframe(128, 3, 4).of(open.level()).mission();
        assertThat(shifted.triggers().getFirst().actions().getLast().with()).containsEntry("to", new Value.At(8, 10));
        assertThat(shifted.markers().getLast().points()).containsExactly(new Point(43, 44));
    }
}
