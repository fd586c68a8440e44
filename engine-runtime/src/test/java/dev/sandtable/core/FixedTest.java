package dev.sandtable.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FixedTest {
    @Test
    void anglesAgreeWithRealTrigonometry() {
        for (int degrees = -360; degrees <= 360; degrees += 5) {
            int angle = Fixed.angleOfDegrees(degrees);
            double radians = Math.toRadians(degrees);

            assertThat(Fixed.sin(angle)).isCloseTo(Fixed.of(Math.sin(radians)), within(64));
            assertThat(Fixed.cos(angle)).isCloseTo(Fixed.of(Math.cos(radians)), within(64));
            assertThat(Fixed.turn(angle, Fixed.angle(Fixed.sin(angle), Fixed.cos(angle))))
                    .isBetween(-24, 24);
        }
    }

    @Test
    void aMirroredSumHasTheMirroredResult() {
        var random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            int a = random.nextInt(-1 << 22, 1 << 22);
            int b = random.nextInt(-1 << 22, 1 << 22);

            assertThat(Fixed.mul(-a, b)).isEqualTo(-Fixed.mul(a, b));
            assertThat(Fixed.sin(-a)).isEqualTo(-Fixed.sin(a));
            assertThat(Fixed.cos(-a)).isEqualTo(Fixed.cos(a));
            assertThat(Fixed.turn(Fixed.angle(-a, b), -Fixed.angle(a, b))).isZero();
        }
    }

    @Test
    void aLengthSpansTheLargestMap() {
        assertThat(Fixed.length(Fixed.of(3072), Fixed.of(-4096))).isEqualTo(Fixed.of(5120));
    }
}
