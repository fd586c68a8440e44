package dev.sandtable.merge;

import static dev.sandtable.level.Conflict.Side.MINE;
import static dev.sandtable.level.Conflict.Side.THEIRS;
import static dev.sandtable.merge.Edits.archer;
import static dev.sandtable.merge.Edits.fill;
import static dev.sandtable.merge.Edits.paint;
import static dev.sandtable.merge.Edits.player;
import static dev.sandtable.merge.Edits.reread;
import static dev.sandtable.merge.Edits.road;
import static dev.sandtable.merge.Edits.rule;
import static dev.sandtable.merge.Edits.settings;
import static dev.sandtable.merge.Edits.sorted;
import static dev.sandtable.merge.Edits.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.area.Reframe;
import dev.sandtable.level.Area;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entities;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Trigger;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MergeTest {
    private static final Level BASE = Edits.base();
    private static final Area SPOT = new Area(4, 40, 5, 5);
    private static final Reframe GROWN = new Reframe(96, 16, 16);

    private static Level raised(Level level, int height) {
        return fill(level, LayerKind.HEIGHT, SPOT, height);
    }

    /** Either order gives what making both edits gives. */
    private static void merges(UnaryOperator<Level> one, UnaryOperator<Level> other) {
        Level merged = Merge.levels(BASE, one.apply(BASE), other.apply(BASE));

        assertThat(Merge.levels(BASE, other.apply(BASE), one.apply(BASE))).isEqualTo(merged);
        assertThat(LevelFile.write(sorted(merged))).isEqualTo(LevelFile.write(sorted(other.apply(one.apply(BASE)))));
    }

    /** There is one conflict, which lasts through a save and gives back either side. Answers its words. */
    private static String clash(Level base, Level ours, Level theirs) {
        Level merged = reread(Merge.levels(base, ours, theirs));
        assertThat(merged.conflicts()).hasSize(1);
        Conflict conflict = merged.conflicts().getFirst();
        for (Conflict.Side side : Conflict.Side.values()) {
            Level settled = reread(Settle.one(merged, conflict, side));
            Level wanted = side == MINE ? ours : theirs;
            assertThat(LevelFile.write(settled.withTerrain(
                            Grounds.under(settled.terrain(), wanted.terrain().grounds()))))
                    .isEqualTo(LevelFile.write(wanted));
        }
        return Account.of(merged, conflict).cause().replace("merge conflict in ", "");
    }

    @Test
    void everyPartOfALevelIsMerged() {
        Conflict left = Conflict.Values.of("settings", List.of("sun"), tree("{'bearing':1}"), tree("{'bearing':2}"));
        Map<String, UnaryOperator<Level>> edits = Map.of(
                "entities",
                level -> archer(level, "{'facing':90}"),
                "players",
                level -> player(level, 1, "{'team':2}"),
                "settings",
                level -> settings(level, "{'fog':{'density':3}}"),
                "conflicts",
                level -> level.withConflicts(List.of(left)),
                "mission",
                level -> level.withMission(Mission.EMPTY.with(Trigger.of(new EntityId(1), "Ambush"))),
                "layers",
                level -> raised(level, 1),
                "grounds",
                level -> level.withTerrain(Grounds.based(level.terrain(), "sand")),
                "rules",
                level -> rule(level, 0, "{'minSlope':30}"),
                "splines",
                level -> road(level, "{'width':5}"));
        assertThat(Stream.of(Level.class, Terrain.class)
                        .flatMap(type -> Stream.of(type.getRecordComponents()))
                        .map(RecordComponent::getName)
                        .filter(name -> !name.equals("terrain")))
                .as("A new part needs an entry in Part.ALL, and an edit here")
                .containsExactlyInAnyOrderElementsOf(edits.keySet());
        edits.values().forEach(edit -> merges(edit, level -> settings(level, "{'sky':{'strength':2}}")));
    }

    @ParameterizedTest
    @EnumSource(LayerKind.class)
    void everyLayerMergesSampleBySample(LayerKind kind) {
        merges(
                level -> fill(level, kind, new Area(3, 3, 1, 1), 1),
                level -> fill(level, kind, new Area(4, 3, 1, 1), 2));
        assertThat(clash(BASE, fill(BASE, kind, SPOT, 1), fill(BASE, kind, SPOT, 2)))
                .startsWith("the " + kind.word());
    }

    @Test
    void fieldsOfOneThingMergeWithoutASchema() {
        merges(
                level -> archer(level, "{'x':12,'Cargo':{'gold':5}}"),
                level -> archer(level, "{'facing':9,'Cargo':{'wood':2}}"));
        merges(level -> rule(level, 1, "{'minSlope':5}"), level -> rule(level, 1, "{'cover':0.5}"));
        merges(level -> road(level, "{'width':5}"), level -> road(level, "{'points':[[1,1],[9,9]]}"));
        merges(level -> player(level, 3, "{'name':'Ann'}"), level -> player(level, 3, "{'team':1}"));
    }

    @Test
    void anEntityMovesAsAWhole() {
        assertThat(clash(BASE, archer(BASE, "{'x':12}"), archer(BASE, "{'z':25}")))
                .isEqualTo("the position of the soldier at 12, 20 (mine: 12, 20; theirs: 10, 25)");
    }

    @Test
    void deletingClashesOnlyWithAnEdit() {
        Level gone = BASE.withEntities(Entities.EMPTY);
        Level turned = archer(BASE, "{'facing':90}");
        assertThat(clash(BASE, gone, turned))
                .isEqualTo("the soldier at 10, 20 (mine: deleted; theirs: changed and kept)");
        clash(BASE, turned, gone);
        merges(level -> level.withEntities(Entities.EMPTY), level -> raised(level, 1));
    }

    @Test
    void playersNeverHaveAGap() {
        Level four = player(BASE, 4, "{}");
        clash(four, BASE, player(four, 4, "{'name':'Ann'}"));
        clash(four, player(four, 5, "{}"), BASE);
        clash(BASE, player(BASE, 3, "{'name':'Ann'}"), player(BASE, 3, "{'name':'Bo'}"));
    }

    @Test
    void listsWithAKeyMergeByIt() {
        Level base = settings(BASE, "{'layers':[{'name':'Trees'},{'name':'Rocks'}]}");
        Level ours = settings(BASE, "{'layers':[{'name':'Trees','hidden':true},{'name':'Rocks'},{'name':'Town'}]}");
        Level theirs = settings(BASE, "{'layers':[{'name':'Trees','locked':true},{'name':'Camp'}]}");
        assertThat(Merge.levels(base, ours, theirs))
                .isEqualTo(Merge.levels(base, theirs, ours))
                .isEqualTo(settings(
                        BASE,
                        "{'layers':[{'name':'Trees','hidden':true,'locked':true},{'name':'Camp'},{'name':'Town'}]}"));
        String mark = "{'bookmarks':[{'slot':2,'name':'%s','view':{'x':1,'z':1}}]}";
        assertThat(clash(BASE, settings(BASE, mark.formatted("Ford")), settings(BASE, mark.formatted("Pass"))))
                .isEqualTo("the (slot 2) name of the bookmarks setting (mine: Ford; theirs: Pass)");
    }

    @Test
    void listsWithNoKeyAreLinedUp() {
        Level both = Merge.levels(BASE, rule(BASE, 2, "{'cover':0.2}"), rule(BASE, 2, "{'cover':0.1}"));
        assertThat(both).isEqualTo(rule(rule(BASE, 2, "{'cover':0.1}"), 3, "{'cover':0.2}"));
        assertThat(clash(BASE, rule(BASE, 0, "{'minSlope':5}"), rule(BASE, 0, "{'minSlope':9}")))
                .isEqualTo("the paint rules (mine: min slope 5; theirs: min slope 9)");
        Level moved = road(BASE, "{'points':[[5,5],[15,5],[25,9],[35,5]]}");
        assertThat(Merge.levels(BASE, road(BASE, "{'points':[[0,0],[5,5],[25,5],[35,5]]}"), moved))
                .isEqualTo(road(BASE, "{'points':[[0,0],[5,5],[25,9],[35,5]]}"));
        clash(BASE, moved, road(BASE, "{'points':[[5,5],[15,5],[25,1],[35,5]]}"));
        clash(BASE, moved, road(BASE, "{'points':[[5,5],[15,5],[35,5]]}"));
    }

    @Test
    void aRuleThatOneSideMovedAndTheOtherChangedIsNeitherLostNorDoubled() {
        Level swapped =
                BASE.withTerrain(BASE.terrain().withRules(BASE.terrain().rules().reversed()));
        for (int index = 0; index < 2; index++) {
            Level changed = rule(BASE, index, "{'cover':0.5}");
            for (Conflict.Side side : Conflict.Side.values()) {
                assertThat(Settle.all(Merge.levels(BASE, swapped, changed), side)
                                .terrain()
                                .rules())
                        .map(PaintRule::ground)
                        .containsExactlyInAnyOrder("rock", "dirt");
            }
        }
    }

    @Test
    void rulesThatFitOnlyApartClash() {
        Level ours = BASE;
        Level theirs = BASE;
        for (int i = 2; i < 12; i++) {
            ours = rule(ours, i, "{'minSlope':" + i + "}");
            theirs = rule(theirs, i, "{'maxSlope':" + i + "}");
        }
        clash(BASE, ours, theirs);
    }

    @Test
    void paintIsComparedByName() {
        merges(level -> paint(level, SPOT, "sand"), level -> paint(level, new Area(9, 40, 5, 5), "moss"));
        merges(
                level -> paint(paint(level, new Area(0, 0, 1, 1), "moss"), SPOT, "sand"),
                level -> paint(level, SPOT, "sand"));
        assertThat(clash(BASE, paint(BASE, SPOT, "sand"), paint(BASE, SPOT, "moss")))
                .endsWith("(mine: sand; theirs: moss)");
    }

    @Test
    void unusedGroundsMakeRoomAndTooManyClash() {
        Level ours = BASE;
        Level theirs = BASE;
        for (int i = 0; i < 40; i++) {
            ours = paint(ours, new Area(i, 0, 1, 1), "ours" + i);
            theirs = paint(theirs, new Area(i, 9, 1, 1), "theirs" + i);
        }
        assertThat(clash(BASE, ours, theirs)).contains("more than 64 ground types");

        Level roomy = reread(Merge.levels(BASE, fill(ours, LayerKind.PAINT, new Area(1, 0, 39, 1), 0), theirs));
        assertThat(roomy.conflicts()).isEmpty();
        assertThat(roomy.terrain()
                        .grounds()
                        .get(Paint.firstType(roomy.terrain().paint().get(39, 9))))
                .isEqualTo("theirs39");
    }

    @Test
    void clashesThatTouchAreOnePatchAcrossLayersAndChunks() {
        IntFunction<Level> side = value -> fill(
                fill(raised(BASE, value), LayerKind.HEIGHT, new Area(40, 28, 3, 8), value),
                LayerKind.FORD,
                new Area(43, 35, 4, 2),
                value);
        Level merged = Merge.levels(BASE, side.apply(1), side.apply(2));
        assertThat(merged.conflicts())
                .map(conflict -> Account.of(merged, conflict).area().orElseThrow())
                .containsExactlyInAnyOrder(SPOT, new Area(40, 28, 7, 9));
    }

    @Test
    void aLargeConflictGoesOnOverSeveralLines() {
        Level flat = Level.flat(320, "grass");
        LongFunction<Level> noise = seed -> {
            var random = new Random(seed);
            Layer.Draft draft = flat.terrain().heights().draft();
            IntStream.range(0, 320 * 320).forEach(i -> draft.set(i % 320, i / 320, random.nextInt(30_000)));
            return flat.withTerrain(flat.terrain().withHeights(draft.finish()));
        };
        Level merged = Merge.levels(flat, noise.apply(1), noise.apply(2));
        assertThat(LevelFile.write(merged)
                        .lines()
                        .filter(line -> line.startsWith("conflict"))
                        .count())
                .isGreaterThan(1);
        assertThat(Settle.all(reread(merged), THEIRS)).isEqualTo(noise.apply(2));
    }

    @Test
    void editsFollowTheOtherSidesResizeOrShift() {
        UnaryOperator<Level> edit = level -> archer(raised(level, 40_000), "{'x':13}");
        merges(edit, new Reframe(128, 40, 30)::of);
        merges(edit, new Reframe(64, 3, -2)::of);
        merges(edit, new Reframe(50, -2, -1)::of);
        merges(edit, level -> settings(level, "{'camera':{'x':35,'z':30}}"));
        assertThat(Merge.levels(BASE, GROWN.of(edit.apply(BASE)), GROWN.of(road(BASE, "{'width':9}"))))
                .isEqualTo(GROWN.of(road(edit.apply(BASE), "{'width':9}")));
    }

    @Test
    void resizesThatDisagreeOrCutOffWorkClashAndAllElseMergesInBoth() {
        Level merged = reread(Merge.levels(
                BASE,
                GROWN.of(archer(BASE, "{'name':'Ann'}")),
                new Reframe(80, 0, 0).of(archer(BASE, "{'facing':9}"))));
        Level both = archer(BASE, "{'name':'Ann','facing':9}");
        assertThat(Settle.all(merged, MINE)).isEqualTo(GROWN.of(both));
        assertThat(Settle.all(merged, THEIRS)).isEqualTo(new Reframe(80, 0, 0).of(both));

        Level cut = Merge.levels(BASE, new Reframe(36, 0, 0).of(BASE), raised(BASE, 1));
        assertThat(Account.of(cut, cut.conflicts().getFirst()).what()).contains("cut off");
        assertThat(Settle.all(cut, THEIRS)).isEqualTo(raised(BASE, 1));
    }

    @Test
    void withNoBaseBothGrewFromANewLevel() {
        Level flat = Level.flat(64, "grass");
        assertThat(Merge.unrelated(BASE, raised(flat, 1))).isEqualTo(raised(BASE, 1));
        assertThat(Settle.all(Merge.unrelated(flat, Level.flat(64, "sand")), THEIRS)
                        .terrain()
                        .grounds())
                .startsWith("sand");
        assertThat(Settle.all(reread(Merge.unrelated(BASE, Level.flat(32, "sand"))), THEIRS))
                .isEqualTo(Level.flat(32, "sand"));
    }

    @Test
    void conflictsLastThroughResizesAndMergesUntilSomeoneSettlesThem() {
        Level theirs = road(archer(raised(BASE, 2), "{'x':2}"), "{'points':[[1,1],[15,5],[25,5],[35,5]]}");
        Level open = Merge.levels(
                BASE, road(archer(raised(BASE, 1), "{'x':1}"), "{'points':[[2,2],[15,5],[25,5],[35,5]]}"), theirs);
        assertThat(Settle.all(reread(GROWN.of(open)), THEIRS)).isEqualTo(GROWN.of(theirs));

        Level foggy = settings(open, "{'fog':{'density':3}}");
        assertThat(Merge.levels(open, foggy, player(open, 1, "{'team':5}")).conflicts())
                .hasSize(3)
                .isEqualTo(open.conflicts());
        assertThat(Merge.levels(open, foggy, Settle.all(open, THEIRS)))
                .isEqualTo(settings(theirs, "{'fog':{'density':3}}"));
        assertThat(Merge.levels(open, Settle.all(foggy, MINE), Settle.all(open, THEIRS))
                        .conflicts())
                .isEqualTo(open.conflicts());
    }

    @Test
    void treesNameWhatClashed() {
        Merge.Tree merged = Merge.fields(
                tree("{'health':1,'speed':1,'look':{'scale':1,'hiddenNodes':['a'],'tint':[1,1,1]}}"),
                tree("{'health':2,'look':{'scale':2,'hiddenNodes':['a','c'],'tint':[2,1,1]}}"),
                tree("{'health':1,'speed':1,'look':{'scale':3,'hiddenNodes':['b'],'tint':[1,1,2]}}"));
        assertThat(merged.fields())
                .isEqualTo(tree("{'health':2,'look':{'scale':2,'hiddenNodes':['b','c'],'tint':[2,1,1]}}"));
        assertThat(merged.clashes()).map(Clash::where).containsExactly("look.scale", "look.tint");
    }
}
