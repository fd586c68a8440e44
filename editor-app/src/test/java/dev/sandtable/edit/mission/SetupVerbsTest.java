package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Stat;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.check.SetupCheck;
import dev.sandtable.level.Level;
import dev.sandtable.level.Phrase;
import dev.sandtable.match.Match;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SavedGame;
import dev.sandtable.merge.Merge;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetupVerbsTest extends OpenWorkspace {

    @Override
    protected void addFiles() {
        TestProject.write(
                root.resolve("data/base.toml"), "kind = \"unit\"\nabstract = true\nhealth = 100\nspeed = 2\n");
        TestProject.write(root.resolve("data/guard.toml"), "extends = \"base\"\nspeed = 4\n");
    }

    private Catalog types() {
        return workspace.state().document().catalog();
    }

    private List<String> problems() {
        return new SetupCheck(workspace.state(), "one", level())
                .findings().stream().map(found -> found.problem().cause()).toList();
    }

    private static List<Double> guardIn(Match match) {
        dev.sandtable.api.Type guard = match.world().type("guard");
        return List.of(guard.stat(Stat.HEALTH), (double) Math.round(guard.stat(Stat.SPEED)));
    }

    @Test
    void anOverrideReachesHeirsInAMatchItsReplayAndItsSaveAndOutlastsASwap() {
        call("entity.place", "{'type':'guard','x':9,'z':9,'player':1}");
        call("level.override", "{'type':'base','fields':{'health':250,'speed':9}}");
        var match = new Match(level(), types(), 1);
        match.step(70);
        Catalog packed = Catalog.fromJson(types().toJson(), "pack");
        SavedGame.write(root.resolve("a.save"), match, "a");
        ReplayFile.write(root.resolve("a.replay"), match.replay());
        Match replayed = Match.of(ReplayFile.read(root.resolve("a.replay")));
        replayed.step(70);

        assertThat(List.of(
                        match,
                        replayed,
                        SavedGame.read(root.resolve("a.save")).resume(GameModule.NONE, packed),
                        new Match(Overrides.spread(level(), types()), packed, 1)))
                .allSatisfy(each -> assertThat(guardIn(each)).containsExactly(250.0, 4.0));
        assertThat(replayed.checksum()).isEqualTo(match.checksum());
        assertThat(types().find("guard", UnitType.class).orElseThrow().health()).isEqualTo(100);

        call("type.set", "{'name':'guard','fields':{'speed':6}}");
        match.swap(GameModule.NONE, types());
        assertThat(guardIn(match)).containsExactly(250.0, 6.0);
    }

    @Test
    void overridesAreListedBesideTheTypesOwnValuesAndLeaveNoTraceWhenRestored() {
        Level before = level();
        call("level.override", "{'type':'hut','fields':{'footprint':{'width':5}}}");
        assertThat(call("level.overrides", "{}"))
                .hasToString("[{\"type\":\"hut\",\"field\":\"footprint.width\",\"value\":5,\"usual\":2}]");
        call("level.override", "{'type':'hut','fields':{'footprint':{'width':null}}}");
        assertThat(level()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'helth':5}", "{'health':-5}", "{'kind':'prop'}", "{'weapon':'spoon'}"})
    void whatATypeWouldRefuseAnOverrideRefusesAndAFileThatHoldsItIsAProblem(String fields) {
        assertThatThrownBy(() -> call("level.override", "{'type':'soldier','fields':" + fields + "}"))
                .isInstanceOfAny(BadInput.class, FieldError.class);
        assertThat(problems()).isEmpty();
        Level written = level().withSettings(level().settings()
                .with("overrides", Fields.of("soldier", Json.parse(fields.replace('\'', '"')))));
        assertThat(new SetupCheck(workspace.state(), "one", written).findings())
                .singleElement()
                .asString()
                .contains("in the override of soldier");
    }

    @Test
    void aRenameFollowsAndADeletedTypeIsAProblemThatCanBeMended() {
        call("level.override", "{'type':'guard','fields':{'weapon':'sword'}}");
        call("level.allow", "{'types':['guard'],'allowed':false}");
        call("type.rename", "{'name':'guard','to':'warden'}");
        call("type.rename", "{'name':'sword','to':'blade'}");
        assertThat(level().settings().overrides()).hasToString("{\"warden\":{\"weapon\":\"blade\"}}");
        assertThat(level().settings().allowed().get("warden")).isNotNull();

        call("type.delete", "{'name':'warden'}");
        assertThat(problems()).hasSize(2).allMatch(cause -> cause.contains("\"warden\", which does not exist"));
        new SetupCheck(workspace.state(), "one", level())
                .findings()
                .forEach(found -> workspace.call(found.remedy().orElseThrow()));
        assertThat(problems()).isEmpty();
    }

    @Test
    void twoBranchesThatOverrideOneTypeAndTitleTheLevelMergeFieldByField() {
        Level base = level();
        call("level.override", "{'type':'guard','fields':{'health':7}}");
        call("level.describe", "{'title':'Ford'}");
        Level ours = level();
        call("level.revert", "{}");
        call("level.override", "{'type':'guard','fields':{'speed':1}}");
        call("level.describe", "{'title':'Ford','briefing':'Hold it.'}");
        Level merged = Merge.levels(base, ours, level());
        assertThat(merged.conflicts()).isEmpty();
        assertThat(merged.settings().overrides().get("guard"))
                .isEqualTo(Fields.of("health", 7).with("speed", 1));
        assertThat(merged.mission().phrases()).map(Phrase::text).containsExactly("Ford", "Hold it.");
    }

    @Test
    void aPlayersOwnPermissionCountsFirstAndMovesUpWithThePlayer() {
        call("player.add", "{}");
        call("level.allow", "{'types':['hut'],'allowed':false}");
        call("level.allow", "{'types':['hut'],'allowed':true,'player':3}");
        call("player.remove", "{'player':1}");
        dev.sandtable.api.World world = new Match(level(), types(), 1).world();
        assertThat(world.players())
                .map(player -> player.isAllowed(world.type("hut")))
                .containsExactly(false, true);
        assertThat(world.player(1).isAllowed(world.type("soldier"))).isTrue();
    }
}
