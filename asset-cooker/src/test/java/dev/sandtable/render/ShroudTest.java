package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.match.Match;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShroudTest extends OnDevice {
    private static final Catalog CATALOG = Studio.catalog("""
            {'grass': {'kind': 'ground', 'tint': '#60a040'},
             'scout': {'kind': 'unit', 'speed': 10, 'sight': 8},
             'kite': {'kind': 'unit', 'travel': 'air', 'altitude': 5, 'look': {'placeholder': {'shape': 'box', 'width': 3, 'height': 0.5}}}}
            """);

    @TempDir
    static Path folder;

    private static Scene empty;

    @BeforeAll
    static void open() {
        empty = new Studio(folder).scene(CATALOG).withCamera(new Camera(32, 0, 32, 0, 90, 60));
    }

    private static Match match(Entity... entities) {
        return new Match(empty.level().withEntities(Entities.EMPTY.with(List.of(entities))), CATALOG, 1);
    }

    private static Picture draw(Scene scene, Match match, int player) {
        match.views().seeAs(player);
        match.publish();
        return renderer.picture(scene.withLevel(match.level()).withMatch(match.views()), Studio.WIDTH, Studio.HEIGHT);
    }

    private static int green(Picture picture, double x, double z) {
        return Studio.colourAt(picture, empty, x, 0, z).rgb() >> 8 & 255;
    }

    @Test
    void groundIsBrightInSightDimOnceLeftAndDarkUntilExploredWithSoftEdges() {
        Match match = match(Studio.entity(1, "scout", 14, 32, 1), Studio.entity(2, "scout", 14, 37, 2));
        match.submit(Order.move(1, new long[] {1}, Fixed.of(34), Fixed.of(32)));
        match.step(200);
        Picture clear = draw(empty, match, 0);
        Picture foggy = draw(empty, match, 1);

        int lit = green(clear, 34, 29);
        assertThat(green(foggy, 34, 29)).isCloseTo(lit, within(2));
        assertThat(green(foggy, 18, 32)).isBetween(lit * 4 / 10, lit * 7 / 10);
        assertThat(green(foggy, 52, 32)).isLessThan(12);
        for (double x = 37; x < 50; x += 0.4) {
            assertThat(green(foggy, x, 32) - green(foggy, x + 0.4, 32)).isLessThan(lit / 3);
        }
        assertThat(Studio.colourAt(clear, empty, 14, 1, 37)).isNotEqualTo(Studio.colourAt(clear, empty, 18, 0, 35));
        assertThat(green(foggy, 14, 36.5)).as("where the enemy stands").isCloseTo(green(foggy, 18, 32), within(6));
    }

    @Test
    void aFlyerIsDrawnAtItsAltitudeAndCastsAShadow() {
        Scene scene = empty.withCamera(new Camera(32, 0, 32, 0, 30, 30));
        Picture bare = draw(scene, match(), 0);
        Picture flown = draw(scene, match(Studio.entity(1, "kite", 32, 32, 1)), 0);
        assertThat(Studio.colourAt(flown, scene, 32, 5.3, 32)).isNotEqualTo(Studio.colourAt(bare, scene, 32, 5.3, 32));
        assertThat(Studio.colourAt(flown, scene, 32, 0, 32)).isEqualTo(Studio.colourAt(bare, scene, 32, 0, 32));

        var sun = scene.level().settings().sun();
        double reach = 5.25 / Math.tan(Math.toRadians(sun.elevation()));
        double x = 32 - reach * Math.sin(Math.toRadians(sun.bearing()));
        double z = 32 + reach * Math.cos(Math.toRadians(sun.bearing()));
        assertThat(Studio.colourAt(flown, scene, x, 0, z).rgb() >> 8 & 255)
                .isLessThan((Studio.colourAt(bare, scene, x, 0, z).rgb() >> 8 & 255) - 20);
    }
}
