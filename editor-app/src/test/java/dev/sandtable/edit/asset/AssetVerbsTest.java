package dev.sandtable.edit.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.check.LookCheck;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetVerbsTest extends OpenWorkspace {

    @TempDir
    Path outside;

    private Object bringIn(boolean replace, Path... files) {
        return workspace.call(
                new AssetVerbs.Import(Arrays.stream(files).map(Path::toString).toList(), "assets", replace));
    }

    private Record typeOf(String model) {
        Fields answer = (Fields) workspace.call(new AssetVerbs.TypeFromModel(model, null));
        return workspace
                .state()
                .document()
                .catalog()
                .entry((String) answer.get("name"))
                .orElseThrow()
                .value();
    }

    private Path gltfUsing(String uri) throws IOException {
        Path file = outside.resolve("pack/models/a.gltf");
        TestProject.write(file, "{\"asset\":{\"version\":\"2.0\"},\"images\":[{\"uri\":\"" + uri + "\"}]}");
        return file;
    }

    @Test
    void aDroppedModelBringsItsBufferAndTexture() {
        assertThat(bringIn(false, TestProject.corpus("art/medieval/decoration/props/barrel.gltf")))
                .isEqualTo(List.of("assets/barrel.gltf"));
        assertThat(root.resolve("assets").toFile().list())
                .containsExactlyInAnyOrder("barrel.gltf", "barrel.bin", "hexagons_medieval.png");
    }

    @Test
    void aReferenceToAFolderAboveStillResolvesInTheCopy() throws IOException {
        TestProject.write(outside.resolve("pack/textures/my wall.png"), "picture");

        assertThat(bringIn(false, gltfUsing("../textures/my%20wall.png"))).isEqualTo(List.of("assets/models/a.gltf"));
        assertThat(root.resolve("assets/textures/my wall.png")).hasContent("picture");
    }

    @Test
    void aDifferentFileOfTheSameNameIsReplacedOnlyWhenAsked() {
        TestProject.write(root.resolve("assets/b.png"), "mine");
        TestProject.write(outside.resolve("a.png"), "new");
        TestProject.write(outside.resolve("b.png"), "theirs");

        assertThatThrownBy(() -> bringIn(false, outside.resolve("a.png"), outside.resolve("b.png")))
                .isInstanceOf(AssetCopy.Clash.class);
        assertThat(root.resolve("assets").toFile().list()).containsExactly("b.png");
        assertThat(root.resolve("assets/b.png")).hasContent("mine");

        bringIn(true, outside.resolve("b.png"));
        assertThat(root.resolve("assets/b.png")).hasContent("theirs");
    }

    @Test
    void theKnightBecomesAUnitWithOneSwordOneShieldAndItsClips() {
        bringIn(false, TestProject.corpus("art/characters/Knight.glb"));
        UnitType knight = (UnitType) typeOf("assets/Knight.glb");

        assertThat(knight.look().clips()).isEqualTo(clips("Idle", "Walking_A", "1H_Melee_Attack_Chop", "Death_A"));
        assertThat(knight.look().hiddenNodes())
                .containsExactlyInAnyOrder(
                        "1H_Sword_Offhand", "2H_Sword", "Rectangle_Shield", "Round_Shield", "Spike_Shield");
        assertThat(knight.look().scale()).isBetween(0.7, 0.8);
        assertThat(knight.weapon()).isEqualTo("sword");
    }

    private TypeEntry type(String name) {
        return workspace.state().document().catalog().entry(name).orElseThrow();
    }

    private List<Finding> lookFindings() {
        try (var art = new Art(workspace.state().project())) {
            return new LookCheck().findings(workspace.state(), art.cookAll().assets());
        }
    }

    @Test
    void aTypeThatIsGivenAModelKeepsItsRulesAndNamesWhatTheModelHas() {
        bringIn(
                false,
                TestProject.corpus("art/characters/Knight.glb"),
                TestProject.corpus("art/medieval/buildings/blue/building_home_A_blue.gltf"));
        call(
                "type.new",
                "{'name':'guard','kind':'unit','fields':{'look':{'placeholder':{'height':3.6},"
                        + "'clips':{'idle':'Unarmed_Idle','walk':'Walk','cast':'Cast'}}}}");
        call("type.new", "{'name':'inn','kind':'building','fields':{'footprint':{'width':6,'depth':5}}}");

        workspace.call(new AssetVerbs.SetArt("guard", "assets/Knight.glb"));
        workspace.call(new AssetVerbs.SetArt("inn", "assets/building_home_A_blue.gltf"));

        Look guard = ((UnitType) type("guard").value()).look();
        assertThat(guard.clips()).isEqualTo(clips("Unarmed_Idle", "Walking_A", "1H_Melee_Attack_Chop", "Death_A"));
        assertThat(guard.scale()).isBetween(1.4, 1.6);
        assertThat(guard.hiddenNodes()).contains("2H_Sword");
        var inn = (BuildingType) type("inn").value();
        assertThat(List.of(inn.footprint().width(), inn.footprint().depth())).containsExactly(6.0, 5.0);
        assertThat(inn.look().scale()).isBetween(5.0, 7.0);

        call("type.set", "{'name':'guard','fields':{'look':{'scale':2,'aimNode':'turret','clips':{'walk':'Stroll'}}}}");
        List<Finding> found = lookFindings();
        assertThat(found)
                .map(finding -> finding.problem().cause())
                .containsExactly(
                        "it uses the clip \"Stroll\", which assets/Knight.glb does not have",
                        "it uses the part \"turret\", which assets/Knight.glb does not have");

        workspace.call(found.getFirst().remedy().orElseThrow());
        Look mended = ((UnitType) type("guard").value()).look();
        assertThat(mended.clips()).isEqualTo(guard.clips());
        assertThat(mended.scale()).isEqualTo(2);
    }

    @Test
    void aGroundWithOnlyATintTakesItsTexturesAndLosesTheTint() {
        for (String name : List.of("moss", "bog")) {
            call("type.new", "{'name':'" + name + "','kind':'ground','fields':{'tint':'#405020'}}");
        }
        TestProject.write(root.resolve("assets/moss_albedo.png"), "");
        TestProject.write(root.resolve("assets/moss_normal.png"), "");

        assertThat(workspace.call(new AssetVerbs.GroundsFromTextures(List.of("assets/moss_albedo.png"))))
                .isEqualTo(List.of("moss"));
        workspace.call(new AssetVerbs.SetArt("bog", "assets/moss_albedo.png"));

        assertThat(List.of(type("moss"), type("bog"))).allSatisfy(ground -> {
            assertThat(ground.assets()).containsExactly("assets/moss_albedo.png", "assets/moss_normal.png");
            assertThat(((GroundType) ground.value()).tint().rgb()).isEqualTo(0xffffff);
        });
    }

    @Test
    void aMiniaturePackKeepsItsProportionsAtAHumanSize() {
        bringIn(false, TestProject.corpus("art/medieval"));
        BuildingType barracks = (BuildingType) typeOf("assets/medieval/buildings/blue/building_barracks_blue.gltf");
        PropType barrel = (PropType) typeOf("assets/medieval/decoration/props/barrel.gltf");
        PropType bridge = (PropType) typeOf("assets/medieval/buildings/neutral/building_bridge_A.gltf");

        assertThat(barracks.footprint().width()).isBetween(3.5, 7.0);
        assertThat(barrel.look().scale()).isEqualTo(barracks.look().scale());
        assertThat(bridge.footprint().blocks()).isFalse();
    }

    @Test
    void placingAModelIsOneStepAndReusesItsType() {
        bringIn(false, TestProject.corpus("art/medieval/decoration/props/barrel.gltf"));
        Document before = workspace.state().document();

        workspace.call(new AssetVerbs.PlaceModel("assets/barrel.gltf", 5, 6, 1, null));
        workspace.call(new AssetVerbs.PlaceModel("assets/barrel.gltf", 7, 6, 1, null));
        assertThat(workspace.state().document().level().entities())
                .extracting(Entity::type)
                .containsExactly("barrel", "barrel");

        workspace.call(new HistoryVerbs.GoTo(workspace.state().history().position() - 2));
        assertThat(workspace.state().document()).isEqualTo(before);
    }

    @Test
    void theOpenLevelsArtIsWantedFirst() {
        TestProject.call(workspace, "type.set", "{'name':'hut','fields':{'look':{'model':'assets/a.glb'}}}");
        TestProject.call(workspace, "type.set", "{'name':'tree','fields':{'look':{'model':'assets/z.glb'}}}");
        TestProject.call(workspace, "entity.place", "{'type':'tree','x':1,'z':1}");

        assertThat(Art.inOrderOfNeed(workspace.state().document()))
                .map(key -> key.path().stem())
                .containsExactly("z", "a");
    }

    @Test
    void aBrokenModelIsRefusedByName() {
        TestProject.write(root.resolve("assets/bad.glb"), "not a model");

        assertThatThrownBy(() -> typeOf("assets/bad.glb"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("assets/bad.glb");
    }

    @ParameterizedTest
    @CsvSource({
        "moss_albedo.png, moss_normal.png, moss",
        "Rock023_1K-PNG_Color.png, Rock023_1K-PNG_NormalGL.png, Rock023_1K-PNG",
        "mud_diff_2k.jpg, mud_nor_gl_2k.jpg, mud",
        "Snow_ALBEDO.PNG, snow_Normal.png, Snow"
    })
    void anAlbedoFindsItsNormalByName(String albedo, String normal, String name) {
        TestProject.write(root.resolve("assets/" + albedo), "");
        TestProject.write(root.resolve("assets/" + normal), "");

        assertThat(workspace.call(new AssetVerbs.GroundsFromTextures(List.of("assets/" + albedo, "assets/" + normal))))
                .isEqualTo(List.of(name));
        assertThat(workspace
                        .state()
                        .document()
                        .catalog()
                        .entry(name)
                        .orElseThrow()
                        .assets())
                .containsExactly("assets/" + albedo, "assets/" + normal);
    }

    @Test
    void clipsAreGuessedFromOtherArtistsNames() {
        assertThat(ClipGuess.of(List.of(
                        "Armature|RunBackwards",
                        "Armature|Run",
                        "HitReact",
                        "Survey",
                        "swordSlash",
                        "Dying.001",
                        "Soldier")))
                .isEqualTo(clips("Survey", "Armature|Run", "swordSlash", "Dying.001"));
    }

    private static Look.Clips clips(String idle, String walk, String attack, String death) {
        return Schema.of(Look.Clips.class)
                .bind(Fields.of("idle", idle)
                        .with("walk", walk)
                        .with("attack", attack)
                        .with("death", death));
    }
}
