package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodePartTest {
    @Test
    @Tag("slow")
    void aSaveOfTheSamplesRulesIsTimedUntilTheyRun(@TempDir Path scratch) throws Exception {
        List<Figure> figures = new CodePart(60, 2).measure(scratch);

        assertThat(figures).extracting(Figure::name).containsExactly("codeSwap", "codeSaveToBehaviour");
        assertThat(figures.getLast().value()).isGreaterThan(figures.getFirst().value());
    }
}
