package dev.sandtable.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import dev.sandtable.ui.model.ToolKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
    private final Path home = Installation.home().normalize();
    private final Manual manual = new Manual(home);

    /** In an installed Sandtable too, which has no sources. */
    private boolean exists(Manual.Place place) {
        return Stream.of("README.md", "docs", "shaders", "sample-project")
                        .anyMatch(part -> place.file().startsWith(home.resolve(part)))
                && Files.exists(place.file())
                && (place.anchor().isEmpty()
                        || Manual.read(place.file()).sections().stream()
                                .anyMatch(section -> section.place().equals(place)));
    }

    @Test
    void everyToolHasItsSection() {
        assertThat(Arrays.stream(ToolKind.values()).map(tool -> manual.place(tool.manual())))
                .allMatch(this::exists);
        assertThat(exists(manual.place("placing.md#no-such-heading"))).isFalse();
    }

    @Test
    void everyLinkAnchorAndPictureLeadsSomewhere() {
        assertThat(manual.pages().stream()
                        .flatMap(page -> Stream.concat(
                                        Manual.all(page.body(), Link.class).map(Link::getDestination),
                                        Manual.all(page.body(), Image.class).map(Image::getDestination))
                                .filter(link -> !Manual.isOnTheWeb(link))
                                .filter(link -> !exists(new Manual.Place(page.file(), "").follow(link)))
                                .map(link -> home.relativize(page.file()) + ": " + link)))
                .isEmpty();
    }

    @Test
    void theContentsListEveryPage() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("docs"))) {
            assertThat(manual.pages().stream().map(Manual.Page::file))
                    .containsAll(files.filter(file -> file.toString().endsWith(".md"))
                            .toList());
        }
    }
}
