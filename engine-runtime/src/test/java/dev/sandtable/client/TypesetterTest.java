package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Font;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypesetterTest {
    private static final Typesetter SETTER = new Typesetter(Font.standard());

    private static double width(String text) {
        return SETTER.lines(text, 1000, 1).getFirst().width();
    }

    private static List<String> lines(String text, double width, int most) {
        return SETTER.lines(text, width, most).stream()
                .map(line -> new String(line.points(), 0, line.points().length))
                .toList();
    }

    @Test
    void linesBreakBetweenWordsInAnyScriptAndWithinAWordThatIsTooLong() {
        assertThat(lines("Недостаточно золота\nΧρυσός", width("Недостаточно"), 9))
                .containsExactly("Недостаточно", "золота", "Χρυσός");
        assertThat(lines("金が足りない", width("金が足"), 9)).containsExactly("金が足", "りない");
        assertThat(lines("mmmmm", width("mm"), 9)).containsExactly("mm", "mm", "m");
        assertThat(lines("ab", 0, 9)).containsExactly("a", "b");
    }

    @Test
    void whatDoesNotFitEndsInAnEllipsisWithinTheWidth() {
        String last =
                lines("one two three four five six", width("three four"), 2).getLast();

        assertThat(last).startsWith("three").endsWith("…");
        assertThat(width(last)).isLessThanOrEqualTo(width("three four"));
    }

    @Test
    void aTextThatIsCutShortGainsAndLosesNoSpace() {
        assertThat(lines("AB-CDEFGHIJ", width("AB-CDEF"), 1).getFirst()).startsWith("AB-C");
        assertThat(lines("AB CDEFGHIJ", width("AB CDEF"), 1).getFirst()).startsWith("AB C");
        assertThat(lines("AB\nCDEFGHIJ", width("AB CDEF"), 1).getFirst()).startsWith("AB C");
    }

    @Test
    void rightToLeftTextIsSetFromItsEndAndItsNumbersAreNot() {
        assertThat(lines("\u05d0\u05d1 12", 100, 1)).containsExactly("12 \u05d1\u05d0");
    }
}
