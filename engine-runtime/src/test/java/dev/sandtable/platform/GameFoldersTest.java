package dev.sandtable.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameFoldersTest {
    private static final String NAME = GameFolders.nameOf("Tank War");

    private static GameFolders under(String settings, String saves, String logs) {
        return new GameFolders(
                Path.of(settings.replace("*", NAME)),
                Path.of(saves.replace("*", NAME)),
                Path.of(logs.replace("*", NAME)));
    }

    @Test
    void eachSystemHasItsUsualFolders() {
        Map<String, String> set =
                Map.of("HOME", "/h", "APPDATA", "/roaming", "LOCALAPPDATA", "/local", "XDG_DATA_HOME", "/data");

        assertThat(GameFolders.of("Tank War", "Linux", set, "/account"))
                .isEqualTo(under("/h/.config/*", "/data/*/saves", "/h/.local/state/*"));
        assertThat(GameFolders.of("Tank War", "Windows 11", set, "/account"))
                .isEqualTo(under("/roaming/*", "/roaming/*/saves", "/local/*/logs"));
        assertThat(GameFolders.of("Tank War", "Mac OS X", set, "/account"))
                .isEqualTo(under(
                        "/h/Library/Application Support/*",
                        "/h/Library/Application Support/*/saves",
                        "/h/Library/Logs/*"));
    }

    @Test
    void withNoHomeNothingIsWrittenToTheCurrentFolder() {
        assertThat(GameFolders.of("Tank War", "Linux", Map.of("XDG_CONFIG_HOME", "here"), "/account")
                        .settings())
                .isEqualTo(Path.of("/account/.config", NAME));
        assertThat(GameFolders.of("Tank War", "Linux", Map.of("HOME", ""), "?").logs())
                .isAbsolute();
    }

    @Test
    void anyTitleGivesASafeNameOfItsOwn() {
        assertThat(Stream.of("Война", "Мир", "../..", "NUL", "-$(x) \"y\"", "a".repeat(300))
                        .map(GameFolders::nameOf))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[A-Za-z0-9][A-Za-z0-9-]{9,48}"));
    }
}
