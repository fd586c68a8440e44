package dev.sandtable.edit.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Point;
import dev.sandtable.sculpt.Falloff;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class TerrainVerbsTest extends OpenWorkspace {
    private static final Tip MOUNTAIN = new Tip(Falloff.SMOOTH, "mountain", 30, true);

    private double height(double x, double z) {
        return Ground.of(workspace.state().document().level()).heightAt(x, z);
    }

    private static int[] heights(Document document) {
        int[] heights = new int[97 * 97];
        document.level().terrain().heights().read(0, 0, 97, 97, heights);
        return heights;
    }

    private static List<SculptStroke> everyBrush(List<Point> path) {
        return List.of(
                new TerrainVerbs.Sculpt(path, 9, -3, 0.2, new Tip(Falloff.PEAK, "", 0, true)),
                new TerrainVerbs.Sculpt(path, 9, 4, 0, MOUNTAIN),
                new TerrainVerbs.Smooth(path, 20, 1, 0.2),
                new TerrainVerbs.Flatten(path, 9, 2.0, 1, 0.2),
                new TerrainVerbs.Roughen(path, 9, 1, 8, 5, 0.2, Tip.ROUND),
                new TerrainVerbs.Terrace(path, 9, 2, 1, 0.2, Tip.ROUND),
                new TerrainVerbs.Erode(path, 9, 10, 1, 1, 0.2, Tip.ROUND));
    }

    @Test
    void everyBrushGivesTheSameGroundHoweverItsPathIsSampledOrPreviewed() {
        call("terrain.sculpt", "{'points':[[40,40]],'radius':40,'amount':12}");
        call("water.dig", "{'points':[[80,22]],'radius':6}");
        Document before = workspace.state().document();
        List<Point> coarse = List.of(new Point(10, 30), new Point(74, 30), new Point(26, 94));
        List<Point> fine = IntStream.rangeClosed(0, 32)
                .mapToObj(i -> i <= 16 ? new Point(10 + 4 * i, 30) : new Point(74 - 3 * (i - 16), 30 + 4 * (i - 16)))
                .toList();
        for (SculptStroke brush : everyBrush(fine)) {
            Document shown = brush.along(fine.subList(0, 1)).apply(before);
            for (int count = 2; count <= fine.size(); count++) {
                shown = brush.along(fine.subList(0, count))
                        .applyAfter(brush.along(fine.subList(0, count - 1)), shown, before);
            }
            assertThat(shown).as(brush.label()).isEqualTo(brush.apply(before)).isNotEqualTo(before);

            int[] slow = heights(shown);
            int[] fast = heights(brush.along(coarse).apply(before));
            assertThat(IntStream.range(0, slow.length)
                            .map(i -> Math.abs(slow[i] - fast[i]))
                            .max()
                            .orElseThrow())
                    .as(brush.label())
                    .isLessThanOrEqualTo(1);
        }
    }

    @Test
    void aLargeSmoothingBrushRemovesLargeBumpsAndKeepsASlope() {
        call("terrain.sculpt", "{'points':[[96,48]],'radius':1,'amount':24}");
        call("terrain.slope", "{'from':[0,48],'to':[96,48],'radius':200}");
        assertThat(height(32, 10)).isEqualTo(8);
        call("terrain.noise", "{'points':[[48,48]],'radius':200,'amount':2,'size':8}");
        assertThat(IntStream.range(30, 66)
                        .mapToDouble(x -> Math.abs(height(x, 48) - x / 4.0))
                        .max()
                        .orElseThrow())
                .isGreaterThan(0.7);

        call("terrain.smooth", "{'points':[[48,48]],'radius':48}");

        for (int x = 30; x < 66; x++) {
            assertThat(height(x, 48)).isCloseTo(x / 4.0, within(0.15));
            assertThat(height(x + 1, 48) - height(x, 48)).isCloseTo(0.25, within(0.025));
        }
    }

    @Test
    void terracesHaveLevelTreads() {
        call("terrain.sculpt", "{'points':[[48,48]],'radius':40,'amount':10,'tip':{'falloff':'linear'}}");
        assertThat(height(58, 48)).isEqualTo(7.5);
        call("terrain.terrace", "{'points':[[48,48]],'radius':90,'step':4}");

        assertThat(IntStream.rangeClosed(68, 76).mapToDouble(x -> height(x, 48)))
                .containsOnly(4.0);
    }

    @Test
    void erosionCutsGulliesDownASlopeHeapsTalusUnderAWallAndLeavesFlatGroundAlone() {
        call("terrain.sculpt", "{'points':[[-50,20],[150,20]],'radius':20,'amount':10,'tip':{'falloff':'linear'}}");
        call("terrain.sculpt", "{'points':[[-50,96],[150,96]],'radius':10.5,'amount':8,'hardness':1}");
        call("terrain.erode", "{'points':[[48,48]],'radius':200}");

        DoubleSummaryStatistics across =
                IntStream.range(10, 86).mapToDouble(x -> height(x, 30)).summaryStatistics();
        assertThat(across.getMax() - across.getMin()).isGreaterThan(1);
        assertThat(across.getAverage()).isBetween(4.0, 5.0);
        assertThat(IntStream.range(10, 86)
                        .mapToDouble(x -> height(x, 84))
                        .average()
                        .orElseThrow())
                .isGreaterThan(1);
        assertThat(height(48, 60)).isZero();
    }

    @Test
    void settingAHeightCountsTheCliffUnderTheStartAndKeepsIt() {
        call("cliff.raise", "{'points':[[30,30]],'radius':6}");
        call("terrain.flatten", "{'points':[[30,30]],'radius':30,'height':5}");

        assertThat(List.of(height(30, 30), height(40, 30))).containsExactly(5.0, 3.0);
    }

    @Test
    void aPictureInTheProjectStampsItsShapeTurnedClockwise() throws IOException {
        var picture = new BufferedImage(32, 32, BufferedImage.TYPE_BYTE_GRAY);
        IntStream.range(0, 32 * 16).forEach(i -> picture.setRGB(i % 32, i / 32, 0xffffff));
        ImageIO.write(
                picture,
                "png",
                Files.createDirectories(root.resolve("assets"))
                        .resolve("north.png")
                        .toFile());

        call(
                "terrain.sculpt",
                "{'points':[[48,48]],'radius':20,'amount':3,'tip':{'image':'assets/north.png','rotation':90}}");

        assertThat(height(56, 48)).isCloseTo(3, within(0.02));
        assertThat(height(40, 48)).isCloseTo(0, within(0.02));
        assertThatThrownBy(() ->
                        call("terrain.sculpt", "{'points':[[9,9]],'radius':2,'amount':3,'tip':{'image':'volcano'}}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("mountain");
    }
}
