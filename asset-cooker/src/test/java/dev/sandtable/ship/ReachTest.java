package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Story;
import dev.sandtable.api.Type;
import dev.sandtable.api.World;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.Compiled;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.level.Block;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachTest {
    private static final Level FLAT = Level.flat(32, "grass");

    static final class Naming {
        static List<Type> ask(World world, String key, boolean calm) {
            return List.of(world.type("menu"), world.type("key_" + key), world.type(calm ? "peace" : "war"));
        }
    }

    static final class Listing {
        static List<Type> ask(World world) {
            return world.types(Record.class);
        }
    }

    static final class Computing {
        static Type ask(World world, String name, boolean usual) {
            return world.type(usual ? name : "menu");
        }
    }

    static final class Leading {
        static void win(Story story) {
            story.setNextLevel("bonus");
        }
    }

    @TempDir
    Path root;

    private Project project;

    @BeforeEach
    void makeTypesWithAPictureEach() {
        TestFiles.write(root.resolve("sandtable.toml"), "version = 1\nname = \"Test\"\nstartLevel = \"one\"\n");
        for (String name :
                List.of("grass", "sword", "axe", "menu", "key_a", "peace", "war", "priced", "spare", "soldier")) {
            TestFiles.write(
                    root.resolve("data/" + name + ".toml"),
                    "icon = \"assets/" + name + ".png\"\n"
                            + switch (name) {
                                case "grass" -> "kind = \"ground\"";
                                case "sword", "axe" -> "kind = \"weapon\"";
                                case "soldier" -> "kind = \"unit\"\nweapon = \"sword\"";
                                case "priced" -> "kind = \"data\"\n[game.cost]\ngold = 1";
                                default -> "kind = \"data\"";
                            });
        }
        project = Project.open(root);
    }

    private static List<CodeNames> namesIn(Class<?> type) throws IOException {
        try (InputStream in = type.getResourceAsStream("ReachTest$" + type.getSimpleName() + ".class")) {
            return CodeNames.of(new Compiled(
                    1, "", new TreeMap<>(Map.of("Game", in.readAllBytes())), Map.of("Game", "src/Game.java")));
        }
    }

    private Map<String, List<String>> reached(Level level, List<CodeNames> code) {
        return new Reach(project.readCatalog(), Map.of("one", level), code)
                .art().entrySet().stream()
                        .collect(Collectors.toMap(art -> art.getKey().path().stem(), Map.Entry::getValue));
    }

    private static Level saying(String word, String blank, String text) {
        Block block = Block.of(new EntityId(2), word, Map.of(blank, new Value.Literal(text)));
        return FLAT.withMission(Mission.EMPTY.with(
                Trigger.of(new EntityId(1), "End").withBlocks(List.of(), List.of(), List.of(block))));
    }

    @Test
    void aLevelReachesItsTypesTheirsAndThoseOfItsOverrides() {
        Level level = FLAT.withEntities(Entities.EMPTY.with(List.of(Entity.of(new EntityId(1), "soldier", 5, 5, 1))));

        assertThat(reached(level, List.of()))
                .containsOnlyKeys("grass", "soldier", "sword")
                .containsEntry("sword", List.of("level one", "type soldier", "type sword"));
        assertThat(reached(
                        level.withSettings(
                                level.settings().with("overrides", Map.of("soldier", Fields.of("weapon", "axe")))),
                        List.of()))
                .containsKey("axe");
        assertThat(reached(saying("unit.create", "type", "soldier"), List.of())).containsKeys("soldier", "sword");
    }

    @Test
    void aTriggerReachesAPictureOfAnyFormat() {
        for (String file : List.of("assets/map.png", "assets/map.JPEG", "assets/map.webp")) {
            assertThat(AssetFiles.keysOf(saying("comment", "text", file), Catalog.EMPTY))
                    .containsExactly(new AssetKey(new AssetPath(file), Usage.COLOUR));
        }
    }

    @Test
    void codeReachesWhatItSpellsOutAndAllThatItCouldWorkOut() throws IOException {
        assertThat(reached(FLAT, namesIn(Naming.class)))
                .containsOnlyKeys("grass", "menu", "key_a", "peace", "war")
                .containsEntry("menu", List.of("src/Game.java", "type menu"));
        assertThat(reached(FLAT, namesIn(Listing.class))).containsOnlyKeys("grass", "priced");
        assertThat(reached(FLAT, namesIn(Computing.class))).hasSize(10);
    }

    @Test
    void codeThatGetsATypesCapitalsWrongStopsTheBuild() {
        var code = new CodeNames("src/Game.java", List.of(new CodeNames.Name("Menu")), List.of(), List.of(), false);
        project.readCatalog().entries().forEach(type -> TestFiles.write(root.resolve(type.icon()), ""));

        assertThatThrownBy(() -> new ReferenceCheck(project, project.readTypes()).check(Map.of(), List.of(code)))
                .hasMessageContainingAll("src/Game.java", "\"Menu\"", "\"menu\"");
    }

    @Test
    void theLevelsThatAChosenOneOrTheCodeLeadsToComeAlong() throws IOException {
        project.writeLevel("one", FLAT);
        project.writeLevel("two", saying("level.next", "level", "end"));
        project.writeLevel("end", saying("level.next", "level", "two"));
        Function<List<String>, Set<String>> chosen =
                names -> ChosenLevels.read(project, names, project.readCatalog(), List.of(), () -> {})
                        .keySet();
        List<CodeNames> code = namesIn(Leading.class);

        assertThat(chosen.apply(List.of("two"))).containsExactly("two", "end");
        assertThat(chosen.apply(List.of("end", "one"))).containsExactly("one", "end", "two");
        assertThatThrownBy(() -> chosen.apply(List.of("Two"))).hasMessageContainingAll("\"Two\"", "two");
        assertThatThrownBy(() -> ChosenLevels.read(project, List.of("one"), Catalog.EMPTY, code, () -> {}))
                .hasMessageContainingAll("src/Game.java", "bonus");
        project.writeLevel("bonus", FLAT);
        assertThat(ChosenLevels.read(project, List.of("one"), Catalog.EMPTY, code, () -> {}))
                .containsOnlyKeys("one", "bonus");
    }
}
