package dev.sandtable.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Shell;
import dev.sandtable.area.Clipping;
import dev.sandtable.area.Stamps;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Pack;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.importer.model.ModelSettings;
import dev.sandtable.importer.texture.TextureSettings;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.level.Water;
import dev.sandtable.match.Comparison;
import dev.sandtable.match.DumpFile;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SavedGame;
import dev.sandtable.project.Memory;
import dev.sandtable.project.TomlFile;
import dev.sandtable.project.Trust;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sim;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.model.Preferences;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each fixture holds. A later version may reach these facts by other names, but must still reach them. */
class FixturesTest {
    private static final Catalog TYPES = Fixtures.PROJECT.readCatalog();
    private static final Level VALE = Fixtures.PROJECT.readLevel("vale");
    private static final GameModule CODE = GameCode.of(Fixtures.PROJECT);

    private static Path fixture(String name) {
        return Fixtures.FOLDER.resolve(name);
    }

    /** The tree has all that {@code expected} has, which is JSON in single quotes. */
    private static void assertHolds(Fields tree, String expected) {
        assertThat(Json.parse(tree.patched((Fields) Json.parse(expected.replace('\'', '"')))
                        .toString()))
                .isEqualTo(Json.parse(tree.toString()));
    }

    private static Fields entity(Level level, int id) {
        return Schema.full(Objects.requireNonNull(level.entities().get(new EntityId(id))));
    }

    @Test
    void theProjectHasItsSettingsAndEveryKindOfType() {
        assertHolds(Schema.full(Fixtures.PROJECT.settings()), "{'startLevel':'vale','input':{'attackMove':'Q'}}");
        assertThat(Fixtures.PROJECT.settings().name()).isEqualTo("Żuraw's Vale");
        assertThat(Fixtures.PROJECT.readTypes().warnings()).isEmpty();
        assertThat(TYPES.entries().stream().map(type -> type.kind().word()))
                .contains("unit", "building", "prop", "weapon", "ground", "prefab", "effect", "sound", "skin", "data");
        assertThat(TYPES.current("bowman")).isEqualTo("archer");
        assertThat(TYPES.entries()).extracting(TypeEntry::name).doesNotContain("footman");
        assertHolds(TYPES.entry("archer").orElseThrow().components(), "{'purse':{'coins':3,'mood':'cross'}}");
        assertHolds(TYPES.entry("treasury").orElseThrow().components(), "{'purse':{'coins':250}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            archer | {'health':70,'speed':2.5,'weapon':'bow','armour':{'group':'mail','blocks':1},'look':{'placeholder':{'height':2.1}}}
            bow    | {'damage':11,'range':9,'bonuses':[{'against':'mail','factor':2}],'shot':{'attackSound':'twang'}}
            hut    | {'health':500,'footprint':{'width':3,'depth':2}}
            tree   | {'footprint':{'blocksSight':true},'look':{'model':'assets/tree.obj'}}
            rock   | {'albedo':'assets/rock.png','repeat':8,'tint':'#888279'}
            twang  | {'volume':0.45,'mostAtOnce':2}
            skin   | {'corner':9,'accent':'#ffcc00'}
            croft  | {'made':2}
            """)
    void eachTypeHasItsFields(String name, String fields) {
        assertHolds(Schema.full(TYPES.entry(name).orElseThrow().value()), fields);
    }

    @Test
    void listsWithinTypesAndImportSettingsAreRead() {
        assertHolds(
                Schema.full(TYPES.find("smoke", EffectType.class)
                        .orElseThrow()
                        .emitters()
                        .getFirst()),
                "{'rate':7,'source':{'shape':'disc','radius':0.25}}");
        assertHolds(
                Schema.full(TYPES.find("croft", PrefabType.class)
                        .orElseThrow()
                        .parts()
                        .getLast()),
                "{'type':'tree','x':2,'scale':1.5}");
        Path assets = Fixtures.PROJECT.assets();
        assertHolds(
                Schema.full(TomlFile.read(assets.resolve("tree.obj.toml"), "").bind(ModelSettings.class)),
                "{'scale':2,'pivot':'base'}");
        assertThat(TomlFile.read(assets.resolve("rock.png.toml"), "")
                        .bind(TextureSettings.class)
                        .maxSize())
                .isEqualTo(4);
    }

    @Test
    void theLevelHasEveryLayerAndEveryKindOfLine() {
        Terrain terrain = VALE.terrain();
        assertThat(VALE.size()).isEqualTo(48);
        assertThat(terrain.grounds()).containsExactly("grass", "dirt", "rock");
        assertThat(terrain.heights().get(8, 40)).isEqualTo(Terrain.MID_HEIGHT + 3 * Terrain.STEPS_PER_METRE / 2);
        assertThat(terrain.layer(LayerKind.CLIFF).get(40, 42)).isEqualTo(Cliff.GROUND_LEVEL + 1);
        assertThat(Paint.firstType(terrain.paint().get(12, 12))).isEqualTo(1);
        assertThat(Paint.firstWeight(terrain.paint().get(12, 12))).isEqualTo(Paint.FULL);
        assertThat(terrain.layer(LayerKind.WATER).get(38, 8)).isEqualTo(Water.at(0) - 76);
        assertThat(terrain.layer(LayerKind.ACCESS).get(3, 24)).isEqualTo(2);
        assertThat(terrain.layer(LayerKind.FORD).get(24, 20)).isEqualTo(LayerKind.FULL_FORD);
        assertHolds(Schema.full(terrain.rules().getFirst()), "{'ground':'rock','minSlope':38}");
        assertHolds(Schema.full(terrain.splines().get(0)), "{'kind':'river','points':[[24,0],[24,48]],'width':5}");
        assertHolds(Schema.full(terrain.splines().get(1)), "{'kind':'road','ground':'dirt'}");
        assertHolds(Schema.full(terrain.splines().get(2)), "{'kind':'wall','prop':'fence'}");
        assertHolds(Schema.full(VALE.player(2)), "{'name':'Żuraw','team':2,'game':{'purse':{'coins':40}}}");
        assertHolds(
                Schema.full(VALE.settings()),
                "{'sun':{'bearing':120},'match':{'fogOfWar':'explored','unitCap':64},'currentLayer':'Scouts'}");
        assertThat(VALE.settings().bookmarks()).singleElement().asString().contains("Ford");
        assertThat(VALE.entities().size()).isEqualTo(6);
        assertHolds(
                entity(VALE, 1),
                "{'type':'archer','name':'Robin','player':1,'x':10.5,'z':20,'facing':90,'game':{'purse':{'coins':100}}}");
        assertHolds(entity(VALE, 2), "{'filing':{'layer':'Scouts','group':{'name':'Rivals'}}}");
        assertHolds(entity(VALE, 3), "{'type':'start-location','filing':{'locked':true}}");
        assertHolds(entity(VALE, 4), "{'filing':{'hidden':true}}");
        assertHolds(entity(VALE, 6), "{'scale':1.5,'filing':{'prefab':{'name':'croft','part':{'number':2}}}}");
    }

    @Test
    void theMissionHasItsPlacesVariablesAndStatements() {
        Level level = LevelFile.read(LevelFile.textOf(fixture("level-1-mission.level"), ""), "");
        Mission mission = level.mission();
        assertThat(mission.triggers()).extracting(Trigger::name).containsExactly("Shout", "Ambush");
        assertHolds(
                Schema.full(mission.markers().getFirst()),
                "{'name':'Ford','shape':'rectangle','points':[[20,16],[28,24]]}");
        assertThat(mission.cameras().getFirst().seconds()).isEqualTo(4);
        assertThat(mission.variables())
                .extracting(Variable::initial)
                .containsExactly(new Value.Literal(2), new Value.At(6, 7.5));
        assertHolds(Schema.full(mission.phrases().getFirst()), "{'text':'To arms!','translations':{'pl':'Do broni!'}}");
        Trigger ambush = mission.triggers().getLast();
        var sentences = new Sentences(Vocabulary.of(GameModule.NONE), level);
        assertThat(ambush.statements())
                .map(block -> sentences.text(ambush, block))
                .containsExactly(
                        "A unit of player 1 (Blue) enters Ford",
                        "Captain is alive",
                        "If a chance of 50 in 100 comes up",
                        "Repeat Waves times",
                        "Teleport the triggering unit to (22, 18)",
                        "weather.storm with force: 9",
                        "Call Shout with Words: “To arms!”");
    }

    @Test
    void theConflictedLevelHasBothSidesOfEachConflict() {
        Level level = LevelFile.read(LevelFile.textOf(fixture("level-1-conflicted.level"), ""), "");
        var sides = new ArrayList<Object>();
        for (Conflict conflict : level.conflicts()) {
            switch (conflict) {
                case Conflict.Values values -> sides.add(values.mine() + " " + values.theirs());
                case Conflict.Samples samples ->
                    samples.pieces()
                            .forEach(piece ->
                                    piece.forEach((x, z, mine, theirs) -> sides.add(List.of(x, z, mine, theirs))));
                case Conflict.Whole whole -> sides.add(whole.theirs().terrain().grounds());
            }
        }

        assertThat(sides)
                .containsExactlyInAnyOrder(
                        "{\"x\":35,\"z\":20} {\"x\":36,\"z\":20}", List.of(3, 3, 33001, 33002), List.of("dirt"));
        assertHolds(entity(level, 2), "{'x':35}");
    }

    @Test
    void theStampHasItsAreaItsPaintAndItsThings() {
        Clipping yard = new Stamps(Fixtures.PROJECT).read("yard");

        assertThat(yard.region().bounds()).isEqualTo(new Area(0, 0, 18, 8));
        assertThat(yard.parts()).hasSize(7);
        assertThat(yard.entities())
                .extracting(one -> one.type() + " " + one.x())
                .containsExactlyInAnyOrder("hut 10.0", "tree 14.0");
        assertThat(yard.source().terrain().paint().get(8, 8))
                .isEqualTo(VALE.terrain().paint().get(12, 12));
    }

    /** Robin has been paid for every tick, and is still on his way east. */
    private static void assertGoesOn(Match match, int tick) {
        match.seek(tick);
        assertHolds(
                match.components(1), "{'purse':{'coins':" + (100 + tick) + ",'mood':'cross','keepsakes':['ring']}}");
        assertHolds(match.playerComponents(2), "{'purse':{'coins':40}}");
        assertThat(match.world().player(1).units())
                .anyMatch(unit -> unit.position().x() > 16);
    }

    @ParameterizedTest
    @CsvSource({"replay-1.replay, 0, 600, SELECT ATTACK_MOVE PATROL", "replay-1-resumed.replay, 120, 180, ATTACK"})
    void eachReplayPlaysUnderItsOwnRulesAndLaterOnes(String name, int first, int last, String orders) {
        Replay replay = ReplayFile.read(fixture(name));
        var older = new Replay(
                Sim.RULES_VERSION - 1,
                replay.code(),
                replay.level(),
                replay.catalog(),
                replay.seed(),
                replay.origin(),
                replay.orders(),
                replay.checks(),
                false);

        assertThat(replay.level()).isEqualTo(VALE);
        assertThat(List.of(replay.seed(), replay.checks().getFirst().tick(), replay.ticks()))
                .containsExactly(7L, first, last);
        assertThat(replay.orders())
                .extracting(order -> order.order().kind().name())
                .containsExactly(orders.split(" "));
        assertGoesOn(Match.of(replay, CODE), 180);
        assertGoesOn(Match.of(older, CODE), 180);
        assertThat(Match.of(older, CODE).whyUnverifiable().orElseThrow()).contains("other rules");
    }

    @Test
    void theSavedGameGoesOn() {
        SavedGame saved = SavedGame.read(fixture("save-1.save"));

        assertThat(List.of(saved.label(), saved.tick())).containsExactly("Before the ford", 120);
        assertGoesOn(saved.resume(CODE, TYPES), 220);
    }

    @Test
    void theDumpCanBeComparedFieldByField(@TempDir Path folder) {
        Match match = Match.of(ReplayFile.read(fixture("replay-1.replay")), CODE);
        match.seek(120);
        NamedState state = match.namedState();
        Objects.requireNonNull(Objects.requireNonNull(state.tables().get("units"))
                        .columns()
                        .get("health"))
                .values()[0] = 13;
        DumpFile.write(folder.resolve("now.dump"), 120, 120, _ -> state);

        assertThat(Comparison.of(fixture("dump-1.dump"), folder.resolve("now.dump"))
                        .report("then", "now"))
                .anySatisfy(line -> assertThat(line).contains("health", "70", "13"));
    }

    @Test
    void thePackHoldsAGameThatPlays() {
        Pack pack = Pack.open(fixture("pack-1.pack"));
        Level level = LevelFile.read(pack.levelText(pack.startLevel()), "");
        var match = new Match(
                level,
                Catalog.fromJson(pack.catalogJson(), ""),
                GameModule.load(
                        CompiledFormat.decode(pack.assets().blob(pack.code().orElseThrow()), "")),
                1);
        match.step(10);

        assertThat(List.of(pack.title(), pack.version(), pack.bindings(), level))
                .containsExactly("Żuraw's Vale", "1.2", Map.of("attackMove", "Q"), VALE);
        assertHolds(match.components(1), "{'purse':{'coins':110}}");
        assertThat(pack.assets()
                        .blob(pack.assets()
                                .hash(new AssetKey(new AssetPath("assets/rock.png"), Usage.NORMAL, 2))
                                .orElseThrow()))
                .asString(UTF_8)
                .isEqualTo("cooked");
    }

    @Test
    void whatTheEditorAndAGameRememberIsRecalled() {
        assertHolds(
                Schema.full(Memory.recall(fixture("memory-1/layout.json"), Docks.Layout.class)),
                "{'sides':{'History':'left'},'left':260,'right':320,'bottom':180,'rightSplit':0.5}");
        assertHolds(
                Schema.full(Memory.recall(fixture("memory-1/editor.json"), Preferences.class)),
                "{'theme':'light','recent':[{'project':'/games/vale','level':'vale'}],'shortcuts':{'Save':'Ctrl+W'},'device':'llvmpipe'}");
        assertThat(Memory.recall(fixture("memory-1/trust.json"), Trust.Answer.class))
                .isEqualTo(new Trust.Answer("/games/vale", Trust.DECLINED));
        var profile = new dev.sandtable.client.Profile(fixture("options-1"));
        assertThat(List.of(profile.get(Shell.Option.VOLUME), profile.get(Shell.Option.UI_SCALE)))
                .containsExactly(0.25, 1.5);
    }
}
