package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Point;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.recovery.FaultyDisk;
import dev.sandtable.recovery.PowerCuts;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever fails in a save, and whenever, each file is its old version or its new. */
class SaveFaultsTest {
    @TempDir
    Path folder;

    private final FaultyDisk disk = new FaultyDisk();
    private int projects;
    private Path root;
    private Store store;
    private Document edited;

    /** A changed, a new and a deleted type, changed settings and a changed level. */
    private void edit() throws IOException {
        disk.listen((_, _) -> {});
        root = folder.resolve("p" + projects++);
        new PowerCuts.Image(Map.of(
                        "sandtable.toml", "version = 1\nname = \"Test\"\nstartLevel = \"one\"\n",
                        "data/soldier.toml", "# On foot.\nkind = \"unit\"\n",
                        "data/tree.toml", "kind = \"prop\"\n",
                        "levels/one.level", LevelFile.write(Level.flat(32, "grass"))))
                .writeTo(root);
        store = new Store(Project.open(disk.wrap(root)), "one");
        Document saved = store.saved();
        edited = new TerrainVerbs.Sculpt(List.of(new Point(9, 9)), 4, 2, 0)
                .apply(saved)
                .withCatalog(saved.catalog()
                        .without("tree")
                        .with("soldier", Fields.of("kind", "unit").with("health", 7))
                        .with("snow", Fields.of("kind", "ground")))
                .withSettings(Lookup.changed(ProjectSettings.class, saved.settings(), Fields.of("name", "Other")));
    }

    private void save() {
        store.save(store.look(edited), edited, null, false);
    }

    private Map<String, String> files() throws IOException {
        return visible(new PowerCuts(root).synced());
    }

    private static Map<String, String> visible(PowerCuts.Image image) {
        var files = new TreeMap<>(image.files());
        files.keySet().removeIf(name -> name.contains(".sandtable"));
        return files;
    }

    private static void assertOldOrNew(
            Map<String, String> found, Map<String, String> before, Map<String, String> after, String when) {
        Stream.of(found, before, after)
                .flatMap(files -> files.keySet().stream())
                .forEach(name ->
                        assertThat(found.get(name)).as("%s %s", name, when).isIn(before.get(name), after.get(name)));
        if (Objects.equals(found.get("levels/one.level"), after.get("levels/one.level"))) {
            assertThat(found).as("a saved level's types %s", when).containsKey("data/ground/snow.toml");
        }
    }

    @Test
    void eachRenameAndDeletionOfAProjectsFileFailsInTurn() throws IOException {
        assertThat(failInTurn(operation -> operation.matches("(rename|delete) [^.]+\\.(toml|level)|sync levels")))
                .isEqualTo(6);
    }

    @Test
    @Tag("slow")
    void everyOperationFailsInTurn() throws IOException {
        assertThat(failInTurn(_ -> true)).isGreaterThan(30);
    }

    /** Gives how many of the failures refused the save. One in a backup or in tidying up does not. */
    private int failInTurn(Predicate<String> chosen) throws IOException {
        edit();
        Map<String, String> before = files();
        var operations = new ArrayList<String>();
        disk.listen((operation, file) -> operations.add(operation + " " + root.relativize(file)));
        save();
        Map<String, String> after = files();
        assertThat(operations)
                .contains("rename levels/one.level", "sync levels", "delete data/tree.toml", "mkdir data/ground");

        int refused = 0;
        for (int failing : IntStream.range(0, operations.size())
                .filter(i -> chosen.test(operations.get(i)))
                .toArray()) {
            edit();
            var left = new AtomicInteger(failing);
            disk.listen((_, _) -> {
                if (left.getAndDecrement() == 0) {
                    throw new IOException("Input/output error");
                }
            });
            String when = "after a failure of " + operations.get(failing);
            try {
                save();
            } catch (BadInput _) {
                refused++;
                assertThat(store.isDirty(edited)).as(when).isTrue();
                assertThat(operations.get(failing)).doesNotContain("backups");
                assertOldOrNew(files(), before, after, when);
                save();
            }
            assertThat(files()).as(when).isEqualTo(after);
            assertThat(store.isDirty(edited)).as(when).isFalse();
        }
        return refused;
    }

    @Test
    void thePowerIsCutAtEachPoint() throws IOException {
        edit();
        Map<String, String> before = files();
        var cuts = new PowerCuts(root);
        disk.listen(cuts);
        save();
        Map<String, String> after = files();

        assertThat(cuts.images()).hasSizeGreaterThan(30).allSatisfy(image -> {
            assertOldOrNew(visible(image), before, after, "after a power cut");
            image.files()
                    .forEach((name, bytes) -> assertThat(!name.endsWith(".bak") || before.containsValue(bytes))
                            .as(name)
                            .isTrue());
        });
        assertThat(visible(cuts.synced()))
                .as("once the save has returned")
                .isEqualTo(after)
                .isNotEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"write, No space left on device", "create, Read-only file system"})
    void aFullDiskOrAReadOnlyFolderChangesNoFile(String failing, String reason) throws IOException {
        edit();
        PowerCuts.Image before = new PowerCuts(root).synced();
        disk.listen((operation, file) -> {
            if (operation.equals(failing) && file.startsWith(root.resolve("levels"))) {
                throw new FileSystemException(file.toString(), null, reason);
            }
        });

        assertThatThrownBy(this::save).hasMessageStartingWith("levels/one.level: it cannot be written: " + reason);
        assertThat(new PowerCuts(root).synced()).isEqualTo(before);
        assertThat(store.isDirty(edited)).isTrue();
    }

    @Test
    void aChangeMadeWhileTheSaveIsUnderWayIsNotWrittenOver() throws IOException {
        for (String trigger : List.of("create", "rename")) {
            edit();
            Path level = root.resolve("levels/one.level");
            String theirs = LevelFile.write(Level.flat(32, "swamp"));
            disk.listen((operation, file) -> {
                if (operation.equals(trigger) && file.startsWith(root.resolve("data"))) {
                    TestProject.write(level, theirs);
                }
            });

            assertThatThrownBy(this::save).isInstanceOf(ChangedOutside.class);
            assertThat(level).hasContent(theirs);
        }
    }
}
