package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Fixed;
import dev.sandtable.nav.Point;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathsPartTest {
    private static final String MAP = "type octile\r\nheight 3\r\nwidth 7\r\nmap\r\n.GS.T.W\r\n.@O.@.W\r\n....@.W\r\n";

    @TempDir
    Path folder;

    private PathsPart part(String map, String scenarios) throws IOException {
        return new PathsPart(
                Files.writeString(folder.resolve("a.map"), map),
                Files.writeString(folder.resolve("a.scen"), scenarios),
                Duration.ZERO);
    }

    @Test
    void everyLetterIsReadAndAScenarioWithNoWayIsReported() throws IOException {
        PathsPart part = part(MAP, """
                version 1
                0 my map 7 3 0 0 3 0 3
                0 a 7 3 0 1 3 1 5
                0 a 7 3 0 0 5 0 0
                0 a 7 3 6 0 6 2 2
                0 a 7 3 5 0 6 0 0
                0 a 7 3 1 1 1 1 0
                0 a 7 3 2 2 2 2 0
                """);

        List<Figure> figures = part.measure(folder);

        assertThat(part.details().get("lengths")).isEqualTo(List.of(3L, 5L, -1L, 2L, -1L, -1L, 0L));
        assertThat(figures)
                .filteredOn(figure -> !figure.met())
                .extracting(Figure::name)
                .containsExactly("a.found");
    }

    @Test
    void aBadFileIsRefusedWithItsCause() {
        String good = "version 1\n0 a 7 3 0 0 3 0 3\n";
        Map.of(
                        List.of("", good), "does not start with",
                        List.of(MAP.replace("height 3", "height 4"), good), "3 rows",
                        List.of(MAP.replace("width 7", "width 9999"), good), "from 1 to 4096",
                        List.of(MAP.replace(".GS", ".G"), good), "6 tiles",
                        List.of(MAP.replace('G', '?'), good), "`?`",
                        List.of(MAP, "version 1\n"), "followed by scenarios",
                        List.of(MAP, "version 1\n0 a 7\n"), "3 of its 9",
                        List.of(MAP, good.replace("0 0", "0 x")), "five numbers",
                        List.of(MAP, good.replace("0 0", "0 3")), "leaves the map")
                .forEach((files, cause) -> assertThatThrownBy(
                                () -> part(files.getFirst(), files.getLast()).measure(folder))
                        .isInstanceOf(BadInput.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void theCheckOfLegsCatchesWallsAndTheirCorners() {
        var map = new GridMap(3, 2, List.of(".@.", "..."));
        long from = Point.of(Fixed.HALF, Fixed.HALF);

        assertThat(GridRoutes.touchesWall(map, false, from, Point.of(Fixed.of(2.5), Fixed.HALF)))
                .isTrue();
        assertThat(GridRoutes.touchesWall(map, false, from, Point.of(Fixed.of(1.5), Fixed.of(1.5))))
                .isTrue();
        assertThat(GridRoutes.touchesWall(map, false, from, Point.of(Fixed.of(1.4), Fixed.of(1.5))))
                .isFalse();
    }

    @Test
    void onTheCorpusRoutesAreNearThePublishedLengthsAndTheBaselineMatchesThem() {
        for (Path file : PathsPart.mapsIn(Installation.home().resolveSibling("shared/corpus/paths"))) {
            GridMap map = GridMap.read(file);
            List<GridMap.Scenario> scenarios = map.scenarios(PathsPart.scenariosOf(file));
            double optimal =
                    scenarios.stream().mapToDouble(GridMap.Scenario::optimal).sum();

            double[] lengths = scenarios.stream()
                    .mapToDouble(new GridRoutes(map)::checkedLength)
                    .toArray();

            assertThat(lengths).doesNotContain(PathsPart.NO_ROUTE);
            assertThat(Arrays.stream(lengths).sum()).isBetween(0.9 * optimal, 1.03 * optimal);
            assertThat(new PlainSearch(map).length(scenarios.getLast()))
                    .isCloseTo(scenarios.getLast().optimal(), within(0.02));
        }
    }
}
