package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Holds the manual's command lines to the parser. None is run. */
class ManualCommandsTest {
    /** From a line's start, a backtick, a pipe, a prompt or a variable, up to a comment, a redirection or the end. */
    private static final Pattern COMMAND = Pattern.compile(
            "(?m)(?:^ *|`|\\| |\\$ |=\\S* )(?:\\./)?sandtable ((?:[a-z]|--)(?:[^`#<\\n]|\\n +(?=\\[))*?)(?: {2,}[a-z].*)?(?=[`#<]|$(?!\\n +\\[))");

    private static final Pattern OPTION = Pattern.compile("--[a-z][a-z-]*");

    /** The launcher and {@link Main#run} answer these before any parser. */
    private static final Pattern UNPARSED = Pattern.compile("(test|--version)\\b.*");

    private final CommandLine main = new CommandLine(Main.class).setCaseInsensitiveEnumValuesAllowed(true);

    @Test
    void everyCommandLineParses() throws IOException {
        var lines = new ArrayList<String>();
        try (Stream<Path> docs = Files.list(Installation.home().resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(Installation.home().resolve("README.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                COMMAND.matcher(Files.readString(page))
                        .results()
                        .forEach(found -> lines.add(found.group(1).strip()));
            }
        }

        assertThat(lines).hasSizeGreaterThan(80);
        assertThat(lines.stream().filter(UNPARSED.asMatchPredicate().negate()).flatMap(line -> fault(line).stream()))
                .isEmpty();
    }

    @Test
    void theTableOfCommandsHasEachWithOptionsThatItTakes() throws IOException {
        String page = Files.readString(Installation.home().resolve("docs/scripting.md"));
        List<String> rows = Pattern.compile("(?m)^\\| `([^`]+)`")
                .matcher(page.substring(0, page.indexOf("## Scripts")))
                .results()
                .map(found -> found.group(1).replace("sandtable [edit]", "edit"))
                .toList();

        assertThat(rows.stream().map(row -> row.split(" ", 2)[0]))
                .containsExactlyInAnyOrderElementsOf(main.getSubcommands().keySet());
        assertThat(rows.stream().flatMap(row -> fault(row).stream())).isEmpty();
    }

    @Test
    void aStaleLineIsAFault() {
        assertThat(List.of("bake", "cook PROJECT [--wait]", "play my-game --ticks many", "simulate my-game"))
                .allMatch(line -> fault(line).isPresent());
    }

    /** Of a bare name or a synopsis, which has capitals or brackets, only the command and the options' names are judged. */
    private Optional<String> fault(String line) {
        String[] words = line.split("\\s+");
        CommandLine command = main;
        int named = 0;
        while (named < words.length && command.getSubcommands().get(words[named]) instanceof CommandLine inner) {
            command = inner;
            named++;
        }
        if (named == 0) {
            return Optional.of(line + ": no such command");
        }
        if (named == words.length || line.matches("(?s).*(\\[| [A-Z]+\\b).*")) {
            var options = command.getCommandSpec().optionsMap().keySet();
            return OPTION.matcher(line)
                    .results()
                    .map(MatchResult::group)
                    .filter(option -> !options.contains(option))
                    .findFirst()
                    .map(option -> line + ": no option " + option);
        }
        try {
            main.parseArgs(words);
            return Optional.empty();
        } catch (CommandLine.ParameterException e) {
            return Optional.of(line + ": " + e.getMessage());
        }
    }
}
