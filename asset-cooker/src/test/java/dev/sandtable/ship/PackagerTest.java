package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Pack;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.match.Match;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagerTest {
    private static final Monitor QUIET = (_, _) -> {};

    @TempDir
    static Path shared;

    private static Project project;
    private static Path out;
    private static Packager.Built built;

    @TempDir
    Path folder;

    @BeforeAll
    static void packageTheSample() {
        project = NewProject.create(shared.resolve("my game"), NewProject.Template.SAMPLE);
        TestFiles.write(project.assets().resolve("unused.png"), TestFiles.swatch(1));
        TestFiles.write(project.assets().resolve("unused and broken.png"), "broken");
        out = shared.resolve("out & about");
        built = Packager.build(project, out, QUIET);
    }

    private static String run(Path directory, String... command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private static List<Path> entries(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }

    @Test
    void theUnpackedGameReachesTheEditorsChecksumSilentlyWithAnEmptyEnvironment() throws Exception {
        var match = new Match(
                project.readLevel(project.settings().startLevel()), project.readCatalog(), GameCode.of(project), 7);
        match.step(300);
        Path place = Files.createDirectory(folder.resolve("a friend's games"));
        run(place, "tar", "xf", built.archive().toString());
        Path link = Files.createSymbolicLink(folder.resolve("link"), place.resolve(out.relativize(built.launcher())));

        String said = run(Path.of("/"), link.toString(), "--headless", "--ticks", "300", "--seed", "7", "--json");

        assertThat(said.lines()).singleElement().asString().contains('"' + match.checksum() + '"');
    }

    @Test
    void aBuildHoldsOnlyWhatTheGameReaches() throws IOException {
        Pack pack = Pack.open(built.launcher().resolveSibling("app/game.pack"));

        assertThat(pack.assets().entries().keySet())
                .contains(AssetKey.shader("model.vert"))
                .extracting(key -> key.path().text())
                .contains("assets/palette.png")
                .noneMatch(path -> path.contains("unused"));
        assertThat(WholeFolders.files(built.launcher().getParent()))
                .noneMatch(name -> name.matches(".*(javafx|shaderc|cooker|javac).*"));
    }

    @Test
    @Tag("slow")
    void aCancelledBuildLeavesTheLastOneWhole() throws IOException {
        byte[] archive = Files.readAllBytes(built.archive());
        List<String> files = WholeFolders.files(out);
        for (String last : List.of("Checking", "Cooking", "pack", "Copying", "archive")) {
            Monitor cancel = (step, _) -> {
                if (step.contains(last)) {
                    throw new CancellationException();
                }
            };

            assertThatThrownBy(() -> Packager.build(project, out, cancel)).isInstanceOf(CancellationException.class);

            assertThat(WholeFolders.files(out)).isEqualTo(files);
        }
        assertThat(built.archive()).hasBinaryContent(archive);
    }

    @Test
    @Tag("slow")
    void buildingAgainGivesTheSameArchive() throws IOException {
        assertThat(Files.mismatch(Packager.build(project, folder, QUIET).archive(), built.archive()))
                .isEqualTo(-1);
    }

    @Test
    void somethingElseUnderTheBuildsNamesIsNeverReplaced() throws IOException {
        for (Path name : List.of(out.relativize(built.launcher()), out.relativize(built.archive()))) {
            Path place = Files.createTempDirectory(folder, "out");
            Path mine = TestFiles.write(place.resolve(name), "mine");

            assertThatThrownBy(() -> Packager.build(project, place, QUIET)).hasMessageContaining("in the way");
            assertThat(mine).hasContent("mine");
            assertThat(entries(place)).hasSize(1);
        }
    }

    @Test
    void aMissingOrWrongCaseReferenceStopsTheBuildByName() throws IOException {
        Project broken = NewProject.create(folder.resolve("p"), NewProject.Template.SAMPLE);
        Path target = folder.resolve("out");
        Files.move(broken.assets().resolve("units"), broken.assets().resolve("Units"));

        assertThatThrownBy(() -> Packager.build(broken, target, QUIET))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("data/units/archer.toml", "assets/units/archer.glb");
        FileTree.delete(broken.root().resolve("data/units"));
        assertThatThrownBy(() -> Packager.build(broken, target, QUIET))
                .hasMessageContainingAll(".level", "does not exist");
        assertThat(target).doesNotExist();
    }

    @Test
    void theReportAccountsForEveryByteAndEveryAsset() {
        Report report = built.report();

        assertThat(report.parts())
                .allMatch(part -> part.bytes() > 0)
                .extracting(Report.Part::name)
                .contains("Java runtime", "Textures", "Licences");
        assertThat(report.parts().getFirst().name()).isEqualTo("Java runtime");
        assertThat(report.assets())
                .allMatch(asset -> asset.why().size() > 1)
                .filteredOn(asset -> asset.path().equals("assets/palette.png"))
                .first()
                .extracting(asset -> String.join(" > ", asset.why()))
                .asString()
                .matches("level .* > type .* > .*glb > assets/palette.png");
        assertThat(report.leftOut()).contains("assets/unused.png");
    }

    @Test
    void aBuildCannotGoAmongTheProjectsSources() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), project.assets());

        assertThatThrownBy(() -> Packager.build(project, link.resolve("a/b"), QUIET))
                .hasMessageContaining("assets folder");
    }

    @Test
    void anyTitleGivesASafeFileName() {
        assertThat(Stream.of("Café: the \"$(War)\"", "Война", "../..", "NUL", "", "🏰", "a".repeat(300))
                        .map(Packager::fileName))
                .containsExactly("cafe-the-war", "game", "game", "nul_", "game", "game", "a".repeat(40));
    }
}
