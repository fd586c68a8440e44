package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.importer.TestGltf;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchView.Activity;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each unit is a green square that its clips and its aim move about, so that its pose can be read from a picture. */
class ArmiesTest extends OnDevice {
    private static final Catalog CATALOG = Studio.catalog("""
{'grass': {'kind': 'ground', 'tint': '#808080'},
 'bow': {'kind': 'weapon', 'damage': 1, 'range': 9},
 'bridge': {'kind': 'prop', 'footprint': {'width': 4, 'depth': 10, 'blocks': false, 'bridge': true, 'deckArch': 1}},
 'dummy': {'kind': 'unit'},
 'scout': {'kind': 'unit', 'speed': 3, 'look': {'model': 'assets/green.gltf', 'strideSpeed': 8,
   'clips': {'idle': 'Idle', 'walk': 'Walk', 'death': 'Death'}, 'corpse': {'model': 'assets/blue.gltf'}}},
 'pike': {'kind': 'weapon', 'windUp': 0.5, 'cooldown': 2},
 'guard': {'kind': 'unit', 'weapon': 'pike', 'look': {'model': 'assets/green.gltf', 'clips': {'idle': 'Idle', 'cast': ['Walk', 'Death'],
   'attack': {'clip': 'Walk', 'markers': [{'kind': 'projectile', 'at': 0.75, 'joint': 'hand'}, {'kind': 'sound', 'at': 0.375}]}}}},
 'painted': {'kind': 'unit'},
 'tower': {'kind': 'building', 'weapon': 'bow', 'sight': 12, 'look': {'model': 'assets/green.gltf', 'aimNode': 'arm',
   'construction': {'model': 'assets/cyan.gltf'}, 'damaged': {'model': 'assets/yellow.gltf'},
   'rubble': {'model': 'assets/blue.gltf'}}}}
""");
    private static final int GREEN = 0b010;
    private static final int BLUE = 0b001;
    private static final int CYAN = 0b011;
    private static final int YELLOW = 0b110;

    @TempDir
    static Path folder;

    private static Scene empty;

    @BeforeAll
    static void open() throws IOException {
        var studio = new Studio(folder);
        for (var model : Map.of("green", GREEN, "blue", BLUE, "cyan", CYAN, "yellow", YELLOW)
                .entrySet()) {
            Files.writeString(studio.file("assets/" + model.getKey() + ".gltf"), square(model.getValue()));
        }
        empty = studio.scene(CATALOG);
    }

    /** It idles 2 m ahead of its origin, and its walk takes a second from 2 m along -x to 2 m along x. */
    private static String square(int colour) {
        String clip =
                "{'name':'%s','samplers':[{'input':1,'output':%d}],'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}]}";
        return new TestGltf()
                .floats(
                        3, -0.5f, 1, -0.5f, -0.5f, 1, 0.5f, 0.5f, 1, -0.5f, 0.5f, 1, -0.5f, -0.5f, 1, 0.5f, 0.5f, 1,
                        0.5f)
                .floats(1, 0, 1)
                .floats(3, 0, 0, 2, 0, 0, 2)
                .floats(3, -2, 0, 0, 2, 0, 0)
                .floats(3, 0, 0, 2, 0, 0, -2)
                .text("'nodes':[{'name':'arm','children':[1]},{'name':'hand','mesh':0,'translation':[0,0,2]}],"
                        + "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0}}]}],"
                        + "'materials':[{'extensions':{'KHR_materials_unlit':{}},'pbrMetallicRoughness':{'baseColorFactor':[%d,%d,%d,1]}}],"
                                .formatted(colour >> 2, colour >> 1 & 1, colour & 1)
                        + "'animations':[" + clip.formatted("Idle", 2) + "," + clip.formatted("Walk", 3) + ","
                        + clip.formatted("Death", 4) + "]");
    }

    private static Match match(Entity... entities) {
        return new Match(empty.level().withEntities(Entities.EMPTY.with(List.of(entities))), CATALOG, 1);
    }

    /** Publishes the match, and lets {@code change} say what no order can. */
    private static Picture draw(Match match, Consumer<MatchView.Units> change) {
        match.publish();
        try (MatchView view = match.views().acquire()) {
            change.accept(view.units);
        }
        return renderer.picture(empty.withLevel(match.level()).withMatch(match.views()), Studio.WIDTH, Studio.HEIGHT);
    }

    /** The middle of what has a colour, in metres from the middle of the picture; NaN if nothing has. */
    private static Vector2d find(Picture picture, int colour) {
        var sum = new Vector2d();
        int count = 0;
        for (int i = 0; i < picture.argb().length; i++) {
            var pixel = new Colour(picture.argb()[i] & 0xffffff);
            int most = Math.max(pixel.red(), Math.max(pixel.green(), pixel.blue()));
            if (((pixel.red() > most - 50 ? 4 : 0)
                            | (pixel.green() > most - 50 ? 2 : 0)
                            | (pixel.blue() > most - 50 ? 1 : 0))
                    == colour) {
                sum.add(i % picture.width() + 0.5, Math.floorDiv(i, picture.width()) + 0.5);
                count++;
            }
        }
        return sum.div(count)
                .sub(picture.width() / 2.0, picture.height() / 2.0)
                .mul(Camera.metresPerPixel(19, picture.height()));
    }

    private static void assertAt(Picture picture, int colour, double x, double z) {
        Vector2d found = find(picture, colour);
        assertThat(found.distance(x, z)).as("at %s", found).isLessThan(0.2);
    }

    private static Consumer<MatchView.Units> doing(Activity activity, int ticks, float walked) {
        return units -> {
            units.activity[0] = activity;
            units.activityTicks[0] = ticks;
            units.beforeTicks[0] = 100;
            units.walked[0] = walked;
        };
    }

    @Test
    void aWalkFollowsTheGroundCoveredAndNotTheClock() {
        Match match = match(Studio.entity(0, "scout", 32, 32, 0));

        assertAt(draw(match, doing(Activity.WALK, 20, 2)), GREEN, -1, 0);
        assertAt(draw(match, doing(Activity.WALK, 45, 2)), GREEN, -1, 0);
        assertAt(draw(match, doing(Activity.WALK, 45, 6)), GREEN, 1, 0);
    }

    @Test
    void theMarkedMomentOfAnAttackComesAtTheWindUp() {
        Match match = match(Studio.entity(1, "guard", 32, 32, 0));

        assertAt(draw(match, doing(Activity.ATTACK, 29, 0)), GREEN, 1, 0);
        assertThat(Figure.of(CATALOG.find("guard", UnitType.class).orElseThrow().look(), true, empty.assets())
                        .muzzle())
                .hasValueSatisfying(at -> assertThat(at.distance(1, 0, 0)).isLessThan(0.01f));
    }

    @Test
    void workLoopsTheAttackWhereItHasNoClip() {
        Match match = match(Studio.entity(1, "guard", 32, 32, 0));

        assertAt(draw(match, doing(Activity.WORK, 14, 0)), GREEN, -1, 0);
        assertAt(draw(match, doing(Activity.WORK, 164, 0)), GREEN, 1, 0);
    }

    @Test
    void unitsShareTheVariantsOfARoleAndACastEndsInIdling() {
        Set<Long> places = new TreeSet<>();
        for (int id = 1; id <= 6; id++) {
            Match match = match(Studio.entity(id, "guard", 32, 32, 0));
            places.add(Math.round(find(draw(match, doing(Activity.CAST, 14, 0)), GREEN).y));
        }

        assertThat(places).containsExactly(0L, 1L);
        assertAt(draw(match(Studio.entity(1, "guard", 32, 32, 0)), doing(Activity.CAST, 70, 0)), GREEN, 0, 2);
    }

    @Test
    void aSoundMarkerIsPassedOnceAsThePictureReachesIt() {
        Match match = match(Studio.entity(1, "guard", 32, 32, 0));
        var playhead = new Playhead();
        playhead.update(CATALOG, empty.assets());
        var heard = new ArrayList<Integer>();
        match.publish();

        try (MatchView view = match.views().acquire()) {
            for (int tick = 0; tick < 120; tick += 2) {
                doing(Activity.ATTACK, tick, 0).accept(view.units);
                playhead.passed(view, 0, 2, _ -> heard.add(view.units.activityTicks[0]));
            }
        }

        assertThat(heard).containsExactly(16);
    }

    @Test
    void anIconIsDrawnOnceInItsOwnersColour() {
        Picture red = renderer.icon(CATALOG, "painted", new Colour(0xff0000), empty.assets(), 32)
                .orElseThrow();
        var middle = new Colour(red.at(16, 24) & 0xffffff);
        Catalog tuned = CATALOG.with("painted", Fields.of("kind", "unit").with("health", 5));

        assertThat(middle.red()).isGreaterThan(2 * middle.green());
        assertThat(renderer.icon(tuned, "painted", new Colour(0xff0000), empty.assets(), 32))
                .containsSame(red);
        assertThat(renderer.icon(CATALOG, "bow", null, empty.assets(), 32)).isEmpty();
    }

    @Test
    void aClipFadesIntoTheNextInNineTicks() {
        Match match = match(Studio.entity(0, "scout", 32, 32, 0));

        assertThat(IntStream.of(0, 3, 5)
                        .mapToObj(ticks -> find(draw(match, doing(Activity.WALK, ticks, 4)), GREEN).y)
                        .toList())
                .satisfiesExactly(
                        z -> assertThat(z).isBetween(1.8, 2.1),
                        z -> assertThat(z).isBetween(1.0, 1.4),
                        z -> assertThat(z).isBetween(0.3, 0.7));
        assertAt(draw(match, doing(Activity.WALK, 8, 4)), GREEN, 0, 0);
    }

    @Test
    void aTickLooksTheSameHoweverItWasReached() {
        Match match = match(Studio.entity(1, "scout", 14, 32, 1));
        match.submit(Order.move(1, new long[] {1}, Fixed.of(60), Fixed.of(32)));
        match.step(350);
        Picture played = draw(match, units -> assertThat(units.walked[0]).isCloseTo(units.x[0] - 14, within(0.1f)));
        match.step(200);
        match.seek(350);

        assertThat(find(played, GREEN).isFinite()).isTrue();
        assertThat(Studio.differing(played, draw(match, _ -> {}))).isZero();
    }

    @Test
    void aTurretTurnsToItsTarget() {
        Match match = match(Studio.entity(1, "tower", 32, 32, 1), Studio.entity(2, "dummy", 24, 32, 2));
        assertAt(draw(match, _ -> {}), GREEN, 0, 2);

        match.step(90);

        assertAt(draw(match, units -> units.health[1] = 1), GREEN, -2, 0);
    }

    @Test
    void aBuildingShowsWhatHasBecomeOfIt() {
        Match match = match(Studio.entity(1, "tower", 32, 32, 0));

        assertAt(draw(match, units -> units.built[0] = 0.9f), CYAN, 0, 2);
        assertAt(draw(match, units -> units.health[0] = 0.6f), GREEN, 0, 2);
        assertAt(draw(match, units -> units.health[0] = 0.4f), YELLOW, 0, 2);
        assertAt(draw(match, doing(Activity.DEAD, 30, 0)), BLUE, 0, 2);
        assertThat(find(draw(match, doing(Activity.DEAD, 179, 0)), BLUE).isFinite())
                .isFalse();
    }

    @Test
    void aUnitFallsAndThenLiesAsItsCorpse() {
        Match match = match(Studio.entity(1, "scout", 32, 32, 0));

        assertAt(draw(match, doing(Activity.DEAD, 29, 0)), GREEN, 0, 0);
        assertAt(draw(match, doing(Activity.DEAD, 300, 0)), BLUE, 0, -2);
    }

    @Test
    void unitsStandOnHillsAndBridgesBetweenTwoTicks() {
        Layer.Draft heights = empty.level().terrain().heights().draft();
        for (int i = 0; i < 65 * 65; i++) {
            heights.set(i % 65, i / 65, Terrain.MID_HEIGHT + i % 65 * 20 + i / 65 * 7);
        }
        var random = new Random(5);
        List<Entity> entities =
                new ArrayList<>(List.of(Studio.entity(999, "bridge", 31, 33, 0).turnedTo(30)));
        for (int id = 0; id < 200; id++) {
            entities.add(Studio.entity(id, "scout", 22 + random.nextDouble(20), 22 + random.nextDouble(20), 1));
        }
        Level level = empty.level()
                .withTerrain(empty.level().terrain().withHeights(heights.finish()))
                .withEntities(Entities.EMPTY.with(entities));
        var match = new Match(level, CATALOG, 1);
        match.step(1);
        match.publish();
        Scene scene = empty.withLevel(level);
        var rigs = new LookCache<Rig>(figure -> new Rig(gfx, figure), rig -> rig.free(gfx));
        rigs.update(CATALOG, scene.assets());
        var programs = new Programs(gfx);
        programs.update(scene.assets());
        var armies = new Armies(gfx, programs, rigs);
        Footing footing = Footing.of(level, CATALOG);
        ByteBuffer heads = Bytes.allocate(200 * 32);

        try (MatchView view = match.views().acquire()) {

            for (int row = 0; row < 200; row++) {
                view.units.lastZ[row] = view.units.z[row] - 0.2f;
            }
            armies.pose(
                    scene, view, 0.25f, new Impostors(gfx, programs, new ModelDraws(programs, new Textures(gfx, 1))));
            gfx.read(armies.heads(), heads);
            int onDeck = 0;
            for (int row = 0; row < 200; row++) {
                float x = view.units.x(row, 0.25f);
                float z = view.units.z(row, 0.25f);
                assertThat(new Vector3f(
                                        heads.getFloat(row * 32),
                                        heads.getFloat(row * 32 + 4),
                                        heads.getFloat(row * 32 + 8))
                                .distance(x, (float) footing.heightAt(x, z), z))
                        .isLessThan(0.01f);
                onDeck += footing.heightAt(x, z) > Ground.of(level).heightAt(x, z) + 0.1 ? 1 : 0;
            }
            assertThat(onDeck).isGreaterThan(5);
        }
    }
}
