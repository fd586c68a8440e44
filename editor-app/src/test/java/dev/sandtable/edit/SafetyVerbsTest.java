package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.history.Source;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Point;
import dev.sandtable.project.Project;
import dev.sandtable.recovery.JournalFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafetyVerbsTest {
    @TempDir
    Path root;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final List<Path> reports = new CopyOnWriteArrayList<>();
    private final Runnable stopListening = Log.listen(entry -> {
        if (entry.severity() == Log.Severity.WARNING) {
            warnings.add(entry.text());
        }
    });
    private Project project;
    private Workspace workspace;

    @BeforeEach
    void create() {
        project = TestProject.in(root);
        open();
    }

    private void open() {
        workspace = Workspace.open(Project.open(root), "one");
        workspace.safeguard("editor", reports::add);
    }

    @AfterEach
    void close() {
        workspace.close();
        stopListening.run();
    }

    private Object call(String verb, String parameters) {
        return TestProject.call(workspace, verb, parameters);
    }

    private Document document() {
        return workspace.state().document();
    }

    private void place(int x) {
        call("entity.place", "{'type':'soldier','x':" + x + ",'z':5,'player':1}");
    }

    private List<Path> journals() throws IOException {
        workspace.call(desk -> {
            desk.keeper().flush();
            return Action.DONE;
        });
        try (Stream<Path> files = Files.list(root.resolve(".sandtable/journal"))) {
            return files.filter(file -> file.toString().endsWith(".journal")).toList();
        }
    }

    /** Leaves the journal as a crash would, and gives what was in the editor. */
    private Document crash() throws IOException {
        Document lost = document();
        Path journal = journals().getFirst();
        Files.copy(journal, journal.resolveSibling("crashed.journal"));
        workspace.close();
        return lost;
    }

    private List<Fields> backups() {
        return ((List<?>) call("backup.list", "{}"))
                .stream().map(Fields.class::cast).toList();
    }

    private void restore(String file) {
        call(
                "backup.restore",
                "{'id':'"
                        + backups().stream()
                                .filter(one -> file.equals(one.get("file")))
                                .findFirst()
                                .orElseThrow()
                                .get("id")
                        + "'}");
    }

    @Test
    void everyKindOfUnsavedChangeComesBackAsOneStep() throws IOException {
        Document saved = document();
        for (String line : List.of(
                "terrain.sculpt {'points':[[20,20]],'radius':5,'amount':3}",
                "entity.place {'type':'hut','x':30,'z':30}",
                "edit.undo {}",
                "edit.redo {}",
                "type.new {'name':'guard','kind':'unit','fields':{'extends':'soldier'}}",
                "type.set {'name':'soldier','fields':{'health':7,'speed':2.0}}",
                "type.delete {'name':'tree'}",
                "project.set {'fields':{'name':'Other'}}",
                "level.resize {'size':64}",
                "player.add {}",
                "edit.undo {}")) {
            call(line.split(" ", 2)[0], line.split(" ", 2)[1]);
            journals();
        }
        Document lost = crash();
        open();

        call("recovery.restore", "{}");
        assertThat(document()).isEqualTo(lost);
        assertThat(workspace.state().history().current().source()).isEqualTo(Source.RECOVERY);
        assertThat(JournalFile.read(journals().getFirst()).document())
                .as("in case of a second crash")
                .isEqualTo(lost);
        assertThat(call("recovery.list", "{}")).isEqualTo(List.of());
        call("edit.undo", "{}");
        assertThat(document()).isEqualTo(saved);
    }

    @Test
    void randomVerbsAreJournalledExactly() throws IOException {
        var verbs = new RandomVerbs(3, document());
        place(5);
        for (Class<? extends Record> verb : RandomVerbs.ALL) {
            try {
                workspace.call((Action) Schema.of(verb).bind(verbs.parameters(verb, document())));
            } catch (BadInput | FieldError _) {
                continue;
            }
            journals();
        }
        Document lost = crash();
        open();
        call("recovery.restore", "{}");
        assertThat(document().level().hash()).isEqualTo(lost.level().hash());
    }

    @Test
    void workIsMergedWithWhatChangedOnDiskSinceAndAReloadIsJournalled() throws IOException {
        call("type.set", "{'name':'soldier','fields':{'health':7}}");
        journals();
        project.writeLevel("one", Level.flat(40, "sand"));
        call("project.refresh", "{}");
        place(5);
        crash();
        open();
        place(20);
        call("type.set", "{'name':'soldier','fields':{'speed':9}}");
        call("level.save", "{}");

        call("recovery.restore", "{}");
        assertThat(document().level().size()).isEqualTo(40);
        assertThat(document().level().entities()).extracting(Entity::x).containsExactlyInAnyOrder(5.0, 20.0);
        assertThat(call("type.get", "{'name':'soldier'}").toString()).contains("\"health\":7", "\"speed\":9");
    }

    @Test
    void aLevelThatWasNeverSavedComesBackBesideOneThatTookItsName() throws IOException {
        call("level.new", "{'name':'two','size':48}");
        place(5);
        Document lost = crash();
        project.writeLevel("two", Level.flat(32, "sand"));
        open();

        place(9);
        assertThatThrownBy(() -> call("recovery.restore", "{}")).hasMessageContaining("has unsaved changes");
        call("edit.undo", "{}");
        call("recovery.restore", "{}");
        call("level.save", "{}");
        assertThat(project.readLevel(workspace.state().levelName())).isEqualTo(lost.level());
        assertThat(project.readLevel("two").size()).isEqualTo(32);
    }

    @Test
    void declinedWorkStaysAmongTheBackups() throws IOException {
        place(5);
        Document lost = crash();
        open();

        call("recovery.decline", "{}");
        assertThat(call("recovery.list", "{}")).isEqualTo(List.of());
        restore("levels/one.level");
        assertThat(document()).isEqualTo(lost);
    }

    @Test
    void aSaveEndsTheJournalAndASecondEditorHasItsOwn() throws IOException {
        place(5);
        try (Workspace second = Workspace.open(project, "one")) {
            second.safeguard("editor", _ -> {});
            assertThat((List<?>) second.call(new SafetyVerbs.Editors())).hasSize(1);
            assertThat(journals()).hasSize(1);
            assertThat(second.call(new SafetyVerbs.Abandoned())).isEqualTo(List.of());
        }
        assertThat(journals()).hasSize(1);
        call("level.save", "{}");
        assertThat(journals()).isEmpty();
    }

    @Test
    void backupsOfALevelATypeAndTheSettingsAreRestoredAsSteps() {
        Document first = document();
        place(5);
        call("type.delete", "{'name':'tree'}");
        call("project.set", "{'fields':{'name':'Other'}}");
        call("level.save", "{}");
        Document second = document();

        assertThat(backups())
                .hasSize(3)
                .allSatisfy(backup -> assertThat((List<?>) call("backup.compare", "{'id':'" + backup.get("id") + "'}"))
                        .isNotEmpty());
        List.of("levels/one.level", "data/tree.toml", "sandtable.toml").forEach(this::restore);
        assertThat(document()).isEqualTo(first);
        IntStream.range(0, 3).forEach(_ -> call("edit.undo", "{}"));
        assertThat(document()).isEqualTo(second);
        assertThatThrownBy(() -> call("backup.restore", "{'id':'../../sandtable.toml'}"))
                .hasMessageContaining("there is no backup");
    }

    @Test
    void aChangeOfTheSameSizeAndTimeIsPlayedAndNeverWrittenOver() throws IOException {
        Path file = project.levelFile("one");
        FileTime time = Files.getLastModifiedTime(file);
        for (String verb : List.of("play.start", "level.save")) {
            String ground = verb.equals("play.start") ? "swamp" : "stone";
            Files.setLastModifiedTime(Files.writeString(file, LevelFile.write(Level.flat(96, ground))), time);
            call(verb, "{}");
            assertThat(document().level()).isEqualTo(Level.flat(96, ground)).isEqualTo(project.readLevel("one"));
        }
        place(5);
        Files.setLastModifiedTime(Files.writeString(file, LevelFile.write(Level.flat(96, "grass"))), time);
        assertThatThrownBy(() -> call("level.save", "{}")).isInstanceOf(ChangedOutside.class);
    }

    @ParameterizedTest
    @CsvSource({"both, 5.0 20.0, 7, 9", "mine, 5.0, 7, ", "theirs, 20.0, , 9"})
    void changesOnBothSidesAreSettledAsAsked(String keep, String places, Long health, Long speed) {
        place(5);
        call("type.set", "{'name':'soldier','fields':{'health':7}}");
        call("type.set", "{'name':'sword','fields':{'damage':3}}");
        try (Workspace other = Workspace.open(project, "one")) {
            TestProject.call(other, "entity.place", "{'type':'soldier','x':20,'z':5}");
            TestProject.call(other, "type.set", "{'name':'soldier','fields':{'speed':9}}");
            TestProject.call(other, "level.save", "{}");
        }
        assertThat(call("project.refresh", "{}").toString())
                .contains("levels/one.level", "data/soldier.toml")
                .doesNotContain("data/sword.toml");
        assertThatThrownBy(() -> call("level.save", "{}")).isInstanceOf(ChangedOutside.class);

        call("project.resolve", "{'keep':'" + keep + "'}");
        call("level.save", "{}");
        assertThat(project.readLevel("one").entities().stream()
                        .map(Entity::x)
                        .sorted()
                        .map(Object::toString))
                .containsExactly(places.split(" "));
        Catalog types = project.readCatalog();
        Fields soldier = types.entry("soldier").orElseThrow().own();
        assertThat(Arrays.asList(soldier.get("health"), soldier.get("speed"))).containsExactly(health, speed);
        assertThat(types.entry("sword").orElseThrow().own().get("damage")).isEqualTo(3L);
    }

    @Test
    void aFieldThatBothChangedIsNamedAndKeepingMineHoldsForOneVersionOnly() {
        call("project.set", "{'fields':{'name':'Mine'}}");
        Path file = root.resolve("sandtable.toml");
        TestProject.write(file, "version = 1\nname = \"Theirs\"\nstartLevel = \"one\"\n");
        call("project.resolve", "{'keep':'mine'}");
        TestProject.write(file, "version = 1\nname = \"Theirs\"\nstartLevel = \"two\"\n");
        assertThatThrownBy(() -> call("level.save", "{}")).isInstanceOf(ChangedOutside.class);

        assertThat(((Fields) call("project.resolve", "{}")).get("fields")).isEqualTo(List.of("settings.name"));
        call("level.save", "{}");
        assertThat(file).content().contains("Mine", "two");
    }

    @ParameterizedTest
    @CsvSource({"true, :2: it holds git's conflict markers", "false, it is cut off"})
    void aFileThatCannotBeReadIsNeitherLoadedNorWrittenOver(boolean markers, String fault) throws IOException {
        Path file = project.levelFile("one");
        String whole = Files.readString(file);
        String broken = markers ? whole.replaceFirst("\n", "\n<<<<<<< HEAD\n") : whole.replace("end\n", "");
        Files.writeString(file, broken);
        Document before = document();

        assertThatThrownBy(() -> call("project.refresh", "{}")).hasMessageContaining(fault);
        assertThat(document()).isEqualTo(before);
        call("level.save", "{}");
        place(5);
        assertThatThrownBy(() -> call("level.save", "{}")).isInstanceOf(ChangedOutside.class);
        assertThatThrownBy(() -> call("project.resolve", "{}")).hasMessageContaining(fault);
        assertThat(file).hasContent(broken);

        call("project.resolve", "{'keep':'mine'}");
        call("level.save", "{}");
        assertThat(root.resolve(".sandtable/backups/" + backups().getFirst().get("id")))
                .hasContent(broken);
    }

    @Test
    void aLevelWhoseFileIsRemovedIsUnsavedUntilOneComesBack() throws IOException {
        Files.delete(project.levelFile("one"));
        call("project.refresh", "{}");
        assertThat(workspace.state().dirty()).isTrue();
        assertThat(warnings).singleElement().asString().contains("levels/one.level has been removed");
        assertThat(JournalFile.read(journals().getFirst()).document()).isEqualTo(document());

        project.writeLevel("one", Level.flat(40, "sand"));
        call("project.refresh", "{}");
        assertThat(document().level().size()).isEqualTo(40);
        assertThat(workspace.state().dirty()).isFalse();
    }

    @Test
    void aRenamedTypeKeepsItsCommentsThereAndBack() {
        call("type.rename", "{'name':'soldier','to':'guard'}");
        call("level.save", "{}");
        assertThat(root.resolve("data/guard.toml")).content().startsWith("# On foot.");
        call("edit.undo", "{}");
        call("level.save", "{}");
        assertThat(root.resolve("data/soldier.toml")).content().startsWith("# On foot.");
        assertThat(project.readCatalog()).isEqualTo(document().catalog());
    }

    @Test
    void anUnexpectedFailureKeepsTheLevelAndIsReportedOnce() throws IOException {
        place(5);
        Document before = document();
        for (int i = 0; i < 25; i++) {
            TestProject.write(root.resolve(".sandtable/reports/report-1999-" + i + ".txt"), "");
        }
        Edit broken = new Edit() {
            @Override
            public Document apply(Document document) {
                throw new IllegalStateException("a bug");
            }

            @Override
            public String label() {
                return "Break";
            }
        };
        for (int i = 0; i < 5; i++) {
            workspace.preview(new TerrainVerbs.Sculpt(List.of(new Point(9, 9)), 4, 2, 0));
            call("level.get", "{}");
            workspace.preview(broken);
            call("level.get", "{}");
            assertThat(workspace.state().shown()).isEqualTo(before);
        }

        assertThat(reports).hasSize(1);
        assertThat(reports.getFirst())
                .content()
                .contains(
                        "IllegalStateException: a bug",
                        "SafetyVerbsTest",
                        "Sandtable: 0.",
                        "Java: " + Runtime.version(),
                        workspace.state().history().current().label());
        assertThat(reports.getFirst().getParent().toFile().list()).hasSize(20);
        Stream.of(
                        new ArithmeticException(),
                        new ClassCastException(),
                        new ArrayStoreException(),
                        new SecurityException())
                .forEach(failure -> Log.error("Another", failure));
        assertThat(reports).as("in one minute").hasSize(3);
    }
}
