package dev.sandtable.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @ValueSource(strings = {"1.5", "1,5", " +1.50 ", "1,5 m", "1.5°"})
    void aDecimalIsReadWithEitherMark(String typed) {
        assertThat(Numbers.parse(typed)).hasValue(1.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "Infinity", "1,5.2", "one", "0x10", "1d"})
    void otherTextIsNoNumber(String typed) {
        assertThat(Numbers.parse(typed)).isEmpty();
    }
}
