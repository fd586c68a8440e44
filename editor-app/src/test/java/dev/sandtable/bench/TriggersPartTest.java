package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriggersPartTest {
    @Test
    @Tag("slow")
    void mostRegionsLieWhereTheBattleIsAndTheirConditionsGoBothWays(@TempDir Path scratch) {
        List<Figure> figures = new TriggersPart(Front.ENGAGEMENT, 250, 1800, 1800).measure(scratch);

        assertThat(figures)
                .extracting(Figure::name)
                .containsExactly("tickWithTriggers", "firings", "triggersThatFired");
        assertThat(figures.subList(1, 3)).allMatch(Figure::met);
        assertThat(figures.get(1).value()).isLessThan(figures.get(1).baseline());
    }
}
