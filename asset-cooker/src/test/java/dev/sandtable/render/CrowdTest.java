package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entities;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdTest extends OnDevice {
    private static final Catalog CATALOG = Studio.catalog("""
{'grass': {'kind': 'ground', 'tint': '#808080'},
 'tree': {'kind': 'prop', 'look': {'placeholder': {'shape': 'cone', 'colour': '#20a020', 'width': 2, 'height': 4}}},
 'hut': {'kind': 'building', 'look': {'placeholder': {'width': 2, 'height': 2}}},
 'knight': {'kind': 'unit', 'look': {'model': 'assets/Knight.glb', 'clips': {'idle': 'Idle', 'walk': 'Walking_A'}}}}
""");
    private static final Camera AFAR = new Camera(32, 0, 32, 20, 50, 70);

    @TempDir
    static Path folder;

    private static Scene empty;

    @BeforeAll
    static void open() throws IOException {
        var studio = new Studio(folder);
        studio.copyKnight();
        empty = studio.scene(CATALOG);
    }

    /** A square of them round the middle of the map, whose owners take turns up to {@code players}. */
    private static Scene grid(String type, int side, double apart, int players) {
        return empty.withLevel(empty.level()
                .withEntities(Entities.EMPTY.with(IntStream.range(0, side * side)
                        .mapToObj(i -> Studio.entity(
                                        i + 1,
                                        type,
                                        32 + (i % side - (side - 1) / 2.0) * apart,
                                        32 + (Math.floorDiv(i, side) - (side - 1) / 2.0) * apart,
                                        players == 0 ? 0 : 1 + i % players)
                                .turnedTo(i * 37 % 360))
                        .toList())));
    }

    private static Picture draw(Scene scene) {
        return renderer.picture(scene, Studio.WIDTH, Studio.HEIGHT);
    }

    private static Picture drawPlain(Scene scene) {
        renderer.culling(false);
        try {
            return draw(scene);
        } finally {
            renderer.culling(true);
        }
    }

    private static int[] count(Scene scene) {
        draw(scene);
        return renderer.crowd().count();
    }

    /** The sum of the differences in every channel. */
    private static long distance(Picture a, Picture b) {
        return IntStream.range(0, a.argb().length * 3)
                .mapToLong(
                        i -> Math.abs((a.argb()[i / 3] >> (i % 3 * 8) & 255) - (b.argb()[i / 3] >> (i % 3 * 8) & 255)))
                .sum();
    }

    @Test
    void onlyWhatIsInViewIsDrawnAndNothingIsMissed() {
        Scene huts = grid("hut", 6, 10, 2);

        assertThat(IntStream.of(count(huts)).sum()).isBetween(4, 9);
        assertThat(Studio.differing(draw(huts), drawPlain(huts))).isZero();
    }

    @Test
    void noShadowIsLostThatFallsIntoTheViewOrIntoAnotherCascade() {
        Scene huts = grid("hut", 6, 5, 2);
        for (int bearing = 10; bearing < 360; bearing += 90) {
            Scene scene = huts.withLevel(huts.level()
                            .withSettings(huts.level()
                                    .settings()
                                    .with("sun", Fields.of("bearing", bearing).with("elevation", 12))))
                    .withCamera(new Camera(32, 0, 32, 20, 35, 12));

            assertThat(Studio.differing(draw(scene), drawPlain(scene)))
                    .as("sun from %d", bearing)
                    .isZero();
        }
    }

    @Test
    void eachInstanceHasTheDetailOfItsOwnDistance() {
        int[] counts = count(grid("tree", 15, 4, 0).withCamera(new Camera(32, 0, 54, 0, 15, 9)));

        assertThat(Arrays.stream(counts, 0, Details.LEVELS)
                        .filter(count -> count > 0)
                        .count())
                .as(Arrays.toString(counts))
                .isGreaterThan(1);
        assertThat(counts[Details.LEVELS]).isGreaterThan(50);
    }

    @Test
    void impostorsLookLikeTheirModelsInTeamColourAndWithShadows() {
        for (int bearing : new int[] {100, 260}) {
            Scene grid = grid("hut", 7, 6, 2).withCamera(AFAR);
            Scene huts = grid.withLevel(grid.level()
                    .withSettings(grid.level()
                            .settings()
                            .with("sun", Fields.of("bearing", bearing).with("elevation", 30))));
            Picture bare = draw(huts.withLevel(huts.level().withEntities(Entities.EMPTY)));
            Picture models = drawPlain(huts);

            assertThat(count(huts)[Details.LEVELS]).isEqualTo(49);
            assertThat(distance(draw(huts), models)).isLessThan(distance(bare, models) / 3);
        }
    }

    @Test
    @Tag("slow")
    void impostorsWalk() {
        Scene knights = grid("knight", 7, 3, 1).withCamera(AFAR.withDistance(35));
        var match = new Match(knights.level(), CATALOG, 1);
        List<Picture> steps = new ArrayList<>();
        for (int ticks : new int[] {20, 36}) {
            match.publish();
            try (MatchView view = match.views().acquire()) {
                Arrays.fill(view.units.activity, MatchView.Activity.WALK);
                Arrays.fill(view.units.activityTicks, ticks);
                Arrays.fill(view.units.walked, ticks / 60f);
            }
            steps.add(draw(knights.withMatch(match.views())));
        }

        assertThat(renderer.crowd().count()[Details.LEVELS]).isEqualTo(49);
        assertThat(Studio.differing(steps.getFirst(), steps.getLast())).isGreaterThan(300);
    }

    @Test
    void editsRewriteLittleAndLeaveThePictureThatAFreshRendererDraws() {
        Scene scene = grid("tree", 20, 3, 0).withCamera(AFAR);
        draw(scene);
        var random = new Random(2);
        for (int edit = 0; edit < 8; edit++) {
            int before = renderer.uploads().cells();
            Entities edited = scene.level()
                    .entities()
                    .without(List.of(new EntityId(1 + random.nextInt(400))))
                    .with(List.of(Studio.entity(
                            1 + random.nextInt(500),
                            edit % 2 == 0 ? "hut" : "tree",
                            random.nextDouble(64),
                            random.nextDouble(64),
                            0)));
            scene = scene.withLevel(scene.level().withEntities(edited));
            draw(scene);
            assertThat(renderer.uploads().cells() - before).isBetween(1, 3);
        }
        Picture edited = draw(scene);
        draw(scene.withLevel(Level.flat(32, "grass")));
        Picture fresh = draw(scene);

        assertThat(distance(edited, fresh)).isLessThan(50);
    }
}
