package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.FileTree;
import dev.sandtable.importer.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
    private Path out;
    private Path elsewhere;

    @BeforeEach
    void makeFolders(@TempDir Path root) throws IOException {
        out = Files.createDirectory(root.resolve("out"));
        elsewhere = Files.createDirectory(root.resolve("elsewhere"));
    }

    private void build(String... files) throws IOException {
        var destination = new Destination(out, "game", ".zip");
        var entries = new ArrayList<>(
                Stream.of(files).map(name -> Entry.of(name, "built")).toList());
        entries.addFirst(Destination.manifestOf(entries));
        try (var yard = new Yard(out)) {
            Destination draft = destination.in(yard.enter(() -> {}));
            for (Entry entry : entries) {
                entry.copyInto(draft.folder());
            }
            new Archive("game", entries, new Squeezed(elsewhere), _ -> {}).write(draft.archive());
            Files.writeString(
                    draft.report(),
                    ReportPage.of(
                            new Identity("", "game", "", Optional.empty()),
                            Target.LINUX_X64,
                            new Report(0, 0, List.of(), List.of(), List.of(), List.of())));
            destination.checkFor(draft);
            destination.replaceWith(draft);
        }
    }

    @Test
    void aNewBuildDropsTheOldOnesFilesAndKeepsTheUsersFilesLinksAndFolders() throws IOException {
        build("lib/old.jar", "gone/old.txt");
        TestFiles.write(out.resolve("game/lib/mod.jar"), "mine");
        Files.createDirectories(out.resolve("game/saves/none"));
        Path outside = TestFiles.write(elsewhere.resolve("old.txt"), "mine");
        FileTree.delete(out.resolve("game/gone"));
        Files.createSymbolicLink(out.resolve("game/gone"), elsewhere);

        build("lib/new.jar");

        assertThat(WholeFolders.files(out))
                .containsExactly(
                        "game-report.html",
                        "game.zip",
                        "game/.packaged-files",
                        "game/gone",
                        "game/lib/mod.jar",
                        "game/lib/new.jar");
        assertThat(out.resolve("game/saves/none")).isEmptyDirectory();
        assertThat(outside).hasContent("mine");
    }

    @Test
    void aFileOfTheUsersUnderANameThatTheBuildWantsStopsIt() throws IOException {
        build("old");
        for (String name : List.of("game/new", "game/new/inside", "game-report.html", "game.zip")) {
            Path mine = TestFiles.write(out.resolve(name), "mine");

            assertThatThrownBy(() -> build("new")).hasMessageContainingAll(name, "in the way");

            assertThat(mine).hasContent("mine");
            assertThat(out.resolve("game/old")).exists();
            Files.delete(mine);
        }
    }

    @Test
    void aLinkInPlaceOfTheFolderIsNotFollowed() throws IOException {
        Files.createSymbolicLink(out.resolve("game"), elsewhere);

        assertThatThrownBy(() -> build("new")).hasMessageContaining("in the way");

        assertThat(WholeFolders.files(out)).containsExactly("game");
    }

    @Test
    void aSecondBuildWaitsForTheFirstAndLeavesItsDraftAlone() throws IOException {
        try (var first = new Yard(out)) {
            Path draft = first.enter(() -> {});
            try (var second = new Yard(Files.createSymbolicLink(elsewhere.resolve("same"), out))) {
                assertThatThrownBy(() -> second.enter(() -> {
                            throw new CancellationException();
                        }))
                        .isInstanceOf(CancellationException.class);
            }
            assertThat(draft).exists();
        }
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void theDraftOfAKilledBuildIsSweptButNotAFolderThatLooksLikeOne() throws IOException {
        try (var killed = new Yard(out)) {
            Files.move(killed.enter(() -> {}), out.resolve(".packaging-1"));
        }
        Path mine = TestFiles.write(out.resolve(".packaging-2/notes"), "mine");

        build("new");

        assertThat(out.resolve(".packaging-1")).doesNotExist();
        assertThat(mine).exists();
    }
}
