package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.diff.Highlight;
import dev.sandtable.diff.Mark;
import dev.sandtable.lab.Heat;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.survey.Chart;
import dev.sandtable.survey.Shade;
import dev.sandtable.ui.model.Conflicts;
import dev.sandtable.ui.model.ScopeMarks;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The colours of one overlay must stay apart, over any ground and to any eye. Distances are CIE76, where about 2 is just seen. */
class ColourBlindTest {
    private static final double APART = 15;
    private static final int OPAQUE = 0xff000000;
    /** Grass in sun and in shade, sand and rock. */
    private static final List<Integer> GROUNDS = List.of(0x7fa650, 0x3f5a30, 0xd8c690, 0x858585);

    /** The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear light. */
    private enum Eye {
        NORMAL(1, 0, 0, 0, 1, 0, 0, 0, 1),
        PROTANOPIA(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
        DEUTERANOPIA(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881),
        TRITANOPIA(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039);

        @SuppressWarnings("ImmutableEnumChecker")
        private final double[] rows;

        Eye(double... rows) {
            this.rows = rows;
        }

        double distance(int first, int second, int ground) {
            return lab(first, ground).distance(lab(second, ground));
        }

        private Vector3d lab(int argb, int ground) {
            Vector3d seen = new Vector3d(linear(argb, ground, 16), linear(argb, ground, 8), linear(argb, ground, 0))
                    .mulTranspose(new Matrix3d().set(rows))
                    .max(new Vector3d(0))
                    .min(new Vector3d(1));
            double x = compress(seen.dot(0.4124, 0.3576, 0.1805) / 0.9505);
            double y = compress(seen.dot(0.2126, 0.7152, 0.0722));
            double z = compress(seen.dot(0.0193, 0.1192, 0.9505) / 1.089);
            return new Vector3d(116 * y - 16, 500 * (x - y), 200 * (y - z));
        }

        private static double linear(int argb, int ground, int shift) {
            double alpha = (argb >>> 24) / 255.0;
            double mixed = (alpha * ((argb >> shift) & 255) + (1 - alpha) * ((ground >> shift) & 255)) / 255;
            return mixed <= 0.04045 ? mixed / 12.92 : Math.pow((mixed + 0.055) / 1.055, 2.4);
        }

        private static double compress(double share) {
            return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116;
        }
    }

    @Test
    void theSimulationConfusesWhatSuchEyesDo() {
        int red = 0xffc85a3c;
        int green = 0xff6e8c3c;
        assertThat(Eye.NORMAL.distance(red, green, 0)).isGreaterThan(50);
        assertThat(Eye.DEUTERANOPIA.distance(red, green, 0)).isLessThan(APART);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NONE", "RANGES"},
            mode = EnumSource.Mode.EXCLUDE)
    void aChartsShades(Chart chart) {
        assertApart(chart.legend().stream().map(Shade::argb).toList(), APART);
    }

    @Test
    void theMarksOfChanges() {
        List<Mark> marks = List.of(Mark.values());
        // Okabe and Ito's orange and pink come this near.
        assertApart(
                marks.stream()
                        .filter(Mark::isGround)
                        .map(mark -> Highlight.ALPHA | mark.rgb())
                        .toList(),
                12);
        assertApart(
                marks.stream()
                        .filter(mark -> !mark.isGround())
                        .map(mark -> OPAQUE | mark.rgb())
                        .toList(),
                APART);
    }

    @Test
    void theLinesOfAUnitsIntentAndTheSidesOfAConflict() {
        assertApart(
                Stream.of(ScopeMarks.PATH, ScopeMarks.QUEUE, ScopeMarks.TARGET, ScopeMarks.FLOW, ScopeMarks.SIGHT)
                        .map(rgb -> OPAQUE | rgb)
                        .toList(),
                APART);
        assertApart(List.of(OPAQUE | Conflicts.MINE, OPAQUE | Conflicts.THEIRS), APART);
    }

    @Test
    void thePlayers() {
        // Red and green come this near.
        assertApart(
                IntStream.rangeClosed(0, Player.HOSTILE)
                        .mapToObj(Level.flat(64, "grass")::player)
                        .map(player -> OPAQUE | player.colour().rgb())
                        .toList(),
                14.5);
    }

    @Test
    void eachStepOfTheHeatMap() {
        for (int i = 1; i < Heat.RAMP.size(); i++) {
            assertApart(Heat.RAMP.subList(i - 1, i + 1), APART);
        }
    }

    private static void assertApart(List<Integer> colours, double least) {
        for (int i = 0; i < colours.size(); i++) {
            for (int other : colours.subList(0, i)) {
                for (Eye eye : Eye.values()) {
                    for (int ground : GROUNDS) {
                        assertThat(eye.distance(colours.get(i), other, ground))
                                .as("%08x and %08x over %06x, with %s", colours.get(i), other, ground, eye)
                                .isGreaterThan(least);
                    }
                }
            }
        }
    }
}
