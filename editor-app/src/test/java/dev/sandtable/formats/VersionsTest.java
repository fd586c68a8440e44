package dev.sandtable.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Versions;
import dev.sandtable.project.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Holds the fixtures and the manual to every format that the code declares. */
class VersionsTest {
    /** By format, the file that was written as version 1, then 2, and so on. {@link FixturesTest} opens each. */
    private static final Map<String, List<String>> KEPT = Map.ofEntries(
            Map.entry("project", List.of("project-1/sandtable.toml")),
            Map.entry("level", List.of("project-1/levels/vale.level")),
            Map.entry("stamp", List.of("project-1/stamps/yard.stamp")),
            Map.entry("replay", List.of("replay-1.replay")),
            Map.entry("save", List.of("save-1.save")),
            Map.entry("dump", List.of("dump-1.dump")),
            Map.entry("pack", List.of("pack-1.pack")),
            Map.entry("journal", List.of("journal-1.journal")),
            Map.entry("memory", List.of("memory-1/editor.json")),
            Map.entry("options", List.of("options-1/options.json")));

    private static final Pattern DECLARED = Pattern.compile("(?s)(\\w+)\\s*=[^;=]*Versions\\.(?:<[^;(]*>)?first\\(");

    /** Each format's present version, from every constant that starts a {@link Versions}. */
    private static Map<String, Integer> declared() throws IOException, ReflectiveOperationException {
        var versions = new TreeMap<String, Integer>();
        for (String module : List.of("engine-runtime", "asset-cooker", "editor-app")) {
            Path root = Installation.home().resolve(module + "/src/main/java");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".java")).toList()) {
                    String source = Files.readString(file);
                    if (source.contains("core.Versions;")
                            && DECLARED.matcher(source) instanceof Matcher constant
                            && constant.find()) {
                        String type = root.relativize(file)
                                .toString()
                                .replace(".java", "")
                                .replace(File.separatorChar, '.');
                        Object value = valueOf(Class.forName(type), constant.group(1), null);
                        var format = (Versions<?>)
                                (value instanceof Versions ? value : valueOf(value.getClass(), "versions", value));
                        versions.put(format.format(), format.current());
                    }
                }
            }
        }
        return versions;
    }

    private static Object valueOf(Class<?> type, String name, @Nullable Object owner)
            throws ReflectiveOperationException {
        java.lang.reflect.Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    /** As text after a name, or as one byte before or after one. */
    private static int versionOf(String fixture) throws IOException {
        Matcher head = Pattern.compile(
                        "(?s)(?:\\{\"version\":|version = |sandtable-[a-z]+ )(\\d+)|sandtable-[a-z]+(.)|(.)sandpack")
                .matcher(Files.readString(Fixtures.FOLDER.resolve(fixture), StandardCharsets.ISO_8859_1));
        assertThat(head.lookingAt()).as(fixture).isTrue();
        return head.group(1) != null
                ? Integer.parseInt(head.group(1))
                : Objects.requireNonNullElse(head.group(2), head.group(3)).charAt(0);
    }

    @Test
    void everyVersionOfEveryFormatHasAFixture() throws Exception {
        var kept = new TreeMap<String, Integer>();
        for (var format : KEPT.entrySet()) {
            for (String fixture : format.getValue()) {
                assertThat(versionOf(fixture)).as(fixture).isEqualTo(kept.merge(format.getKey(), 1, Integer::sum));
            }
        }

        assertThat(kept)
                .as("Add a fixture, as docs/formats.md says under Changing a format")
                .isEqualTo(declared());
    }

    @Test
    void theManualGivesEveryFormatWithItsVersion() throws Exception {
        Map<String, Integer> table = Pattern.compile("(?m)^\\| `(\\w+)` \\| (\\d+) \\|")
                .matcher(Files.readString(Installation.home().resolve("docs/formats.md")))
                .results()
                .collect(Collectors.toMap(row -> row.group(1), row -> Integer.parseInt(row.group(2))));

        assertThat(table).isEqualTo(declared());
    }
}
