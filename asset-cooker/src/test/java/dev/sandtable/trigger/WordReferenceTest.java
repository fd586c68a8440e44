package dev.sandtable.trigger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Value;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps the reference of the built-in words true. Run with {@code -Dsandtable.writeDocs=true} to write it. */
class WordReferenceTest {
    private static String blank(Blank blank) {
        String value = blank.fallback() instanceof Value.Literal(Object literal)
                ? " = " + Json.write(literal)
                : blank.optional() ? "?" : "";
        String takes = switch (blank.takes()) {
            case CHOICE -> String.join(", ", blank.choices());
            case VARIABLE, FUNCTION -> Schema.plain(blank.takes()).toString();
            case VALUE ->
                blank.kinds().isEmpty() ? Schema.plain(blank.type()).toString() : String.join(" or ", blank.kinds());
        };
        return "`" + blank.name() + value + "` " + takes + (blank.doc().isEmpty() ? "" : ". " + blank.doc());
    }

    private static String row(Word word) {
        String blanks = word.blanks().stream()
                .map(blank -> List.of(Flow.SET, Flow.ADD, Flow.RETURN).contains(word.name())
                                && blank.name().equals("value")
                        ? "`value` of the matching type"
                        : blank(blank))
                .collect(Collectors.joining("<br>"));
        String result = word.result() == null ? "" : " → " + Schema.plain(word.result());
        String gives = word.provides().isEmpty() ? "" : " Gives `" + String.join("`, `", word.provides()) + "`.";
        return "| `" + word.name() + "` | " + word.sentence() + result + " | " + word.doc() + gives + " | " + blanks
                + " |\n";
    }

    private static String section(String title, Word.Role role) {
        var text = new StringBuilder("\n## " + title + "\n");
        Vocabulary.of(GameModule.NONE).words().stream()
                .filter(word -> word.role() == role)
                .collect(Collectors.groupingBy(
                        Word::category, TreeMap::new, Collectors.mapping(WordReferenceTest::row, Collectors.joining())))
                .forEach((category, rows) -> text.append(
                        "\n### " + category + "\n\n| Word | Sentence | Notes | Blanks |\n|---|---|---|---|\n" + rows));
        return text.toString();
    }

    @Test
    void theReferenceListsEveryBuiltInWordAsItIs() throws IOException {
        Path page = Installation.home().resolve("docs/trigger-words.md");
        String text = Files.readString(page);
        String wanted = text.substring(0, text.indexOf("\n## Events"))
                + section("Events", Word.Role.EVENT)
                + section("Conditions and values", Word.Role.VALUE)
                + section("Actions", Word.Role.ACTION);
        if (Boolean.getBoolean("sandtable.writeDocs")) {
            Files.writeString(page, wanted);
        }

        assertThat(page).content(StandardCharsets.UTF_8).isEqualTo(wanted);
    }
}
