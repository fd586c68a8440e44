package dev.sandtable.edit.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.table.CsvExport;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class TableVerbsTest extends OpenWorkspace {
    private static final String SOLDIER = """
            # On foot.
            kind = "unit"
            title = "=Söldner(1)"
            description = "Says \\"hi\\";\\nthen, goes"
            speed = 3.125 # brisk
            weapon = "sword"
            game.cost.price = [{ resource = "gold", amount = 50 }] # dear
            """;
    private static final String HEIR = "extends = \"soldier\"\ntitle = \"'-1\"\n";

    private Path csv;

    @Override
    protected void addFiles() {
        TestProject.write(root.resolve("data/soldier.toml"), SOLDIER);
        TestProject.write(root.resolve("data/@guard.toml"), HEIR);
        csv = root.resolve("types.csv");
    }

    private Fields load(String text, Charset charset) throws IOException {
        Files.write(csv, text.getBytes(charset));
        return (Fields) workspace.call(new TableVerbs.Import(csv.toString()));
    }

    private TypeEntry type(String name) {
        return workspace.state().document().catalog().entry(name).orElseThrow();
    }

    private void save() {
        workspace.call(new LevelVerbs.Save(null, false));
    }

    @ParameterizedTest
    @EnumSource
    void aRoundTripChangesNothingAndHoldsNoFormula(CsvExport.Separator separator) throws IOException {
        workspace.call(new TableVerbs.Export(csv.toString(), List.of(), separator));
        workspace.call(new TableVerbs.Import(csv.toString()));

        assertThat(Files.readString(csv))
                .contains("'=Söldner(1)", "'@guard", "''-1", "game.cost.price.gold", "damagePerSecond")
                .containsPattern("10[.,]91");
        assertThat(workspace.state().dirty()).isFalse();
    }

    static Stream<Arguments> spreadsheets() {
        return Stream.of(
                Arguments.of("\uFEFFname,title,health,speed\r\nsoldier,Söldner,\"1,200\",2.5\r\n", "UTF-8"),
                Arguments.of(
                        "Name;Speed;Notes;Health;Title\r\n;;;;\r\nsoldier;2,5;x;1.200;Söldner\r\n\r\n", "windows-1252"),
                Arguments.of("\uFEFFname\ttitle\thealth\tspeed\nsoldier\tSöldner\t1\u00a0200\t2,50", "UTF-16LE"),
                Arguments.of(
                        "sep=|\nUnits, tuned\n\"name\"|\"title\"|health|speed|abstract\n soldier |\"Söldner\"|1.2E+03|2.5|FALSE\n",
                        "UTF-8"));
    }

    @ParameterizedTest
    @MethodSource("spreadsheets")
    void everySpreadsheetsFileMeansTheSame(String text, String charset) throws IOException {
        load(text, Charset.forName(charset));
        save();

        assertThat(root.resolve("data/soldier.toml"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(SOLDIER.replace("=Söldner(1)", "Söldner").replace("3.125", "2.5") + "health = 1200\n");
    }

    @Test
    void whatWasInheritedStaysInheritedAndTheImportIsOneStep() throws IOException {
        Document before = workspace.state().document();
        Fields answer = load("""
                name,extends,speed,health,game.cost.price.gold,game.cost.price.wood,helth
                @guard,soldier,3.125,90,50,
                soldier,,4,90,60,5
                scout,@guard,7,,,
                """, StandardCharsets.UTF_8);

        assertThat(type("@guard").own())
                .isEqualTo(before.catalog().entry("@guard").orElseThrow().own());
        assertThat(type("scout").own()).isEqualTo(Fields.of("extends", "@guard").with("speed", 7));
        assertThat(type("scout").components().toString()).contains("\"gold\",\"amount\":60", "\"wood\",\"amount\":5");
        assertThat(answer.toString())
                .contains("\"added\":[\"scout\"],\"changed\":[\"soldier\"]", "Perhaps you meant \\\"health");
        workspace.call(new HistoryVerbs.Undo());
        assertThat(workspace.state().document()).isEqualTo(before);
    }

    @Test
    void faultsAreListedByCellAndNothingIsImported() {
        assertThatThrownBy(() -> load(
                        "name;health;weapon\nsoldier;1.200;swrod\n\nhut;-4;\nsoldeir;5;\nsword;9;\n@guard;7;sword\n",
                        StandardCharsets.UTF_8))
                .hasMessageContainingAll(
                        "row 2, column B (health): \"1.200\" may be 1.2 or 1200",
                        "row 2, column C (weapon): there is no weapon type \"swrod\"",
                        "row 4, column B (health): \"health\" is -4",
                        "row 5, column A (name): there is no type \"soldeir\". Perhaps you meant \"soldier\"",
                        "row 6, column B (health): \"health\" is not a known field");
        assertThat(workspace.state().dirty()).isFalse();
    }

    @Test
    void anEmptiedCellInheritsAgain() {
        workspace.call(new TableVerbs.SetCell("@guard", "armour.blocks", "3"));
        assertThat(type("@guard").own().get(List.of("armour", "blocks"))).isEqualTo(3L);

        workspace.call(new TableVerbs.SetCell("@guard", "armour.blocks", ""));
        assertThat(workspace.state().dirty()).isFalse();
    }

    @Test
    void aRenamedTypeKeepsItsFileItsHeirsAndItsPlaceInOtherLevels() {
        project.writeLevel(
                "two",
                Level.flat(32, "grass")
                        .withEntities(Entities.EMPTY.with(List.of(Entity.of(new EntityId(1), "soldier", 5, 5, 1)))));
        workspace.call(new TypeVerbs.Rename("soldier", "footman"));
        workspace.call(new TypeVerbs.Rename("sword", "blade"));
        save();

        assertThat(root.resolve("data/soldier.toml")).doesNotExist();
        assertThat(root.resolve("data/footman.toml"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(SOLDIER.replace("sword", "blade") + "formerly = [\"soldier\"]\n");
        assertThat(root.resolve("data/@guard.toml")).hasContent(HEIR.replace("soldier", "footman"));
        assertThat(project.readLevelToPlay("two", project.readCatalog()).entities().stream()
                        .map(Entity::type))
                .containsExactly("footman");

        workspace.call(new HistoryVerbs.Undo());
        workspace.call(new HistoryVerbs.Undo());
        save();
        assertThat(root.resolve("data/soldier.toml"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(SOLDIER);
    }

    @Test
    void entitiesPlayersAndTheLevelTakeComponentsAndGiveThemUpWithoutATrace() {
        TestProject.call(workspace, "entity.place", "{'type':'soldier','x':5,'z':5}");
        Level before = workspace.state().document().level();
        List<EntityId> ids = before.entities().stream().map(Entity::id).toList();
        Consumer<Object> set = stock -> {
            Fields game = Fields.at(List.of("game", "stock"), stock);
            workspace.call(new EntityVerbs.SetFields(ids, game));
            workspace.call(new LevelVerbs.SetPlayer(1, game));
            workspace.call(new LevelVerbs.SetFields(Fields.of("match", game)));
        };

        set.accept(Fields.of("gold", 5));
        save();
        Level saved = workspace.state().project().readLevel("one");
        assertThat(List.of(
                        saved.entities().iterator().next().rest(),
                        saved.player(1).rest(),
                        saved.settings().match().rest()))
                .containsOnly(Fields.at(List.of("game", "stock", "gold"), 5));

        set.accept(Json.NULL);
        assertThat(workspace.state().document().level()).isEqualTo(before);
    }

    @Test
    void heirsKeepTheirValuesWhenTheirParentGoes() {
        Record before = type("@guard").value();
        workspace.call(new TypeVerbs.Delete("soldier"));
        save();

        assertThat(workspace
                        .state()
                        .project()
                        .readCatalog()
                        .find("@guard", UnitType.class)
                        .orElseThrow())
                .isEqualTo(before);
    }
}
