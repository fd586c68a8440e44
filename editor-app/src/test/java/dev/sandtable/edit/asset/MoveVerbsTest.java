package dev.sandtable.edit.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MoveVerbsTest extends OpenWorkspace {
    private static final String BARREL = "assets/props/barrel.gltf";
    private static final String ATLAS = "assets/props/hexagons_medieval.png";

    @Override
    protected void addFiles() throws IOException {
        for (String file : List.of("barrel.gltf", "barrel.bin", "hexagons_medieval.png")) {
            AtomicFile.copy(
                    TestProject.corpus("art/medieval/decoration/props/" + file), root.resolve("assets/props/" + file));
        }
        TestProject.write(
                root.resolve("data/barrel.toml"), "kind = \"prop\"\n\n[look]\nmodel = \"" + BARREL + "\" # oak\n");
        TestProject.write(root.resolve(BARREL + ".toml"), "scale = 4\n");
    }

    private Map<String, Hash> files() throws IOException {
        var files = new TreeMap<String, Hash>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file :
                    all.filter(file -> !file.startsWith(project.workFolder())).toList()) {
                files.put(
                        project.relative(file),
                        Files.isDirectory(file) ? Hash.of("") : Hash.of(Files.readAllBytes(file)));
            }
        }
        return files;
    }

    private void assertWhole(String model) {
        assertThat(((Fields) call("asset.list", "{}")).get("failed")).isEqualTo(List.of());
        assertThat(project.readCatalog().entry("barrel").orElseThrow().assets()).containsExactly(model);
        assertThat(workspace.state().dirty()).isFalse();
        assertThat(((Fields) call("asset.get", "{'path':'" + model + "'}")).get("scale"))
                .isEqualTo(4L);
    }

    @Test
    void movesAndRenamesKeepEveryReferenceAndUndoToTheSameBytes() throws IOException {
        Map<String, Hash> before = files();

        call("asset.rename", "{'path':'" + ATLAS + "','name':'átlas + 100%'}");
        call("asset.move", "{'paths':['" + BARREL + "'],'folder':'assets/deep/er'}");
        call("asset.rename", "{'path':'assets/deep','name':'Deep'}");

        assertWhole("assets/Deep/er/barrel.gltf");
        assertThat(root.resolve("assets/Deep/er").toFile().list())
                .containsExactlyInAnyOrder("barrel.gltf", "barrel.bin", "barrel.gltf.toml");
        assertThat(root.resolve("data/barrel.toml")).content(UTF_8).contains("# oak");
        assertThat(call("asset.links", "{'path':'assets/props/átlas + 100%.png'}"))
                .hasToString("{\"uses\":[],\"usedBy\":[\"assets/Deep/er/barrel.gltf\"],\"types\":[]}");

        call("history.goto", "{'step':0}");
        assertThat(files()).isEqualTo(before);
        call("history.goto", "{'step':3}");
        assertWhole("assets/Deep/er/barrel.gltf");
    }

    @Test
    void referencesInGlbObjAndShaderFilesFollowToo() throws IOException {
        AtomicFile.copy(
                Installation.sample().resolve("assets/units/archer.glb"), root.resolve("assets/units/archer.glb"));
        AtomicFile.copy(Installation.sample().resolve("assets/palette.png"), root.resolve("assets/palette.png"));
        TestProject.write(
                root.resolve("assets/a.obj"),
                "mtllib a.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nusemtl m\r\nf 1 2 3\r\n");
        TestProject.write(root.resolve("assets/a.mtl"), "newmtl m\r\nmap_Kd -s 1 1 1 palette.png\r\n");
        TestProject.write(root.resolve("assets/fx/a.frag"), "#version 450\n#include \"../lib.glsl\"\nvoid main() {}\n");
        TestProject.write(root.resolve("assets/lib.glsl"), "");

        call("asset.move", "{'paths':['assets/palette.png','assets/lib.glsl'],'folder':'assets/shared things'}");

        assertWhole(BARREL);
        assertThat(root.resolve("assets/a.mtl"))
                .content(UTF_8)
                .endsWith("map_Kd -s 1 1 1 shared things/palette.png\r\n");
        assertThat(call("asset.links", "{'path':'assets/shared things/palette.png'}")
                        .toString())
                .contains("assets/a.obj", "assets/units/archer.glb");
    }

    @Test
    void anFbxKeepsItsTextureWhenEitherMoves() {
        TestProject.write(
                root.resolve("assets/props/source.obj"),
                "mtllib source.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl wood\nf 1/1 2/1 3/1\n");
        TestProject.write(root.resolve("assets/props/source.mtl"), "newmtl wood\nmap_Kd hexagons_medieval.png\n");
        var scene = org.lwjgl.assimp.Assimp.aiImportFile(
                root.resolve("assets/props/source.obj").toString(), 0);
        assertThat(org.lwjgl.assimp.Assimp.aiExportScene(
                        scene, "fbx", root.resolve("assets/props/plank.fbx").toString(), 0))
                .isZero();
        org.lwjgl.assimp.Assimp.aiReleaseImport(scene);

        call("asset.move", "{'paths':['assets/props/plank.fbx'],'folder':'assets/wood'}");
        call("asset.rename", "{'path':'" + ATLAS + "','name':'atlas'}");

        assertWhole(BARREL);
        assertThat(((Fields) call("asset.links", "{'path':'assets/wood/plank.fbx'}")).get("uses"))
                .isEqualTo(List.of("assets/props/atlas.png"));
    }

    @Test
    void aMoveOntoAnotherFileChangesNothing() throws IOException {
        TestProject.write(root.resolve("assets/barrel.bin"), "mine");
        Map<String, Hash> before = files();

        assertThatThrownBy(() -> call("asset.move", "{'paths':['" + BARREL + "'],'folder':'assets'}"))
                .hasMessageStartingWith("assets/barrel.bin: a file of that name");
        assertThatThrownBy(() -> call("asset.rename", "{'path':'" + ATLAS + "','name':'atlas.jpg'}"))
                .hasMessageContaining("cannot change its format");
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void anUndoThatIsBlockedStaysWhereItIs() {
        call("asset.rename", "{'path':'" + ATLAS + "','name':'atlas'}");
        TestProject.write(root.resolve(ATLAS), "exported again");

        assertThatThrownBy(() -> call("edit.undo", "{}")).isInstanceOf(BadInput.class);
        assertThat(workspace.state().history().position()).isEqualTo(1);
        assertThat(root.resolve(ATLAS)).hasContent("exported again");
    }

    @Test
    void movesMadeOutsideAreRecognisedByContentAfterARestart() throws IOException {
        assertThat(call("asset.mend", "{}")).isEqualTo(Fields.EMPTY);
        workspace.close();
        Files.move(root.resolve(BARREL), root.resolve("assets/cask.gltf"));
        Files.move(root.resolve(ATLAS), root.resolve("assets/props/colours.png"));
        workspace = Workspace.open(project, "one");

        call("asset.mend", "{}");

        assertWhole("assets/cask.gltf");
        assertThat(((Fields) call("asset.links", "{'path':'assets/cask.gltf'}")).get("uses"))
                .isEqualTo(List.of("assets/props/barrel.bin", "assets/props/colours.png"));
        call("edit.undo", "{}");
        assertThat(project.readCatalog().entry("barrel").orElseThrow().assets()).containsExactly(BARREL);
    }

    @Test
    void aFoldersSettingsGoToTheFilesThatHaveThemAndDefaultsLeaveNoFile() throws IOException {
        Map<String, Hash> before = files();

        assertThat(call("asset.set", "{'paths':['assets'],'fields':{'scale':1,'maxSize':64}}"))
                .isEqualTo(2L);
        assertThat(root.resolve(BARREL + ".toml")).doesNotExist();
        assertThat(root.resolve(ATLAS + ".toml")).hasContent("maxSize = 64\n");
        assertThatThrownBy(() -> call("asset.set", "{'paths':['assets'],'fields':{'scael':2}}"))
                .hasMessageContaining("Perhaps you meant \"scale\"");

        call("edit.undo", "{}");
        assertThat(files()).isEqualTo(before);
    }

    @Test
    @Tag("slow")
    void extractedTexturesOutlastAReExport() throws IOException {
        Path knight = root.resolve("assets/Knight.glb");
        AtomicFile.copy(TestProject.corpus("art/characters/Knight.glb"), knight);

        assertThat(call("asset.extract", "{'model':'assets/Knight.glb'}"))
                .isEqualTo(List.of("assets/Knight_colour.png"));
        AtomicFile.copy(TestProject.corpus("art/characters/Knight.glb"), knight);

        assertThat(javax.imageio.ImageIO.read(
                                root.resolve("assets/Knight_colour.png").toFile())
                        .getWidth())
                .isEqualTo(1024);
        var key = new AssetKey(new AssetPath("assets/Knight.glb"), Usage.MODEL);
        try (Cooker cooker = Cooker.open(project)) {
            assertThat(cooker.cook(List.of(key), Cooker.Progress.NONE)
                            .assets()
                            .model(key)
                            .orElseThrow()
                            .textureKeys())
                    .containsExactly(new AssetKey(new AssetPath("assets/Knight_colour.png"), Usage.COLOUR));
        }
        call("edit.undo", "{}");
        assertThat(root.resolve("assets").toFile().list()).containsExactlyInAnyOrder("Knight.glb", "props");
    }
}
