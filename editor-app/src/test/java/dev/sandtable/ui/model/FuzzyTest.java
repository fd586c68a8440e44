package dev.sandtable.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzyTest {
    private static List<String> found(String search) {
        return Fuzzy.ranked(
                List.of("Show the whole map/View", "Smooth/Sculpt", "Save level as…/File", "Save/File"),
                search,
                item -> item.substring(0, item.indexOf('/')),
                item -> item.substring(item.indexOf('/')));
    }

    @Test
    void theShortestNameThatStartsSoComesFirst() {
        assertThat(found("sav")).containsExactly("Save/File", "Save level as…/File");
    }

    @Test
    void initialsMenusAndSkippedLettersFindACommandToo() {
        assertThat(found("swm")).containsExactly("Show the whole map/View");
        assertThat(found("sculpt smth")).containsExactly("Smooth/Sculpt");
        assertThat(found("save sculpt")).isEmpty();
    }
}
