package dev.sandtable.edit.call;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.project.Installation;
import dev.sandtable.verb.Registry;
import dev.sandtable.verb.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps the verb reference true. Run with {@code -Dsandtable.writeDocs=true} to write it. */
class ManualTest {
    private static String parameter(Field field) {
        String value = field.fallback() == null ? field.nullable() ? "?" : "" : " = " + Json.write(field.fallback());
        return "`" + field.name() + value + "` " + field.doc();
    }

    private static String row(Class<? extends Record> verb) {
        Verb about = Registry.about(verb);
        String parameters =
                Schema.of(verb).fields().stream().map(ManualTest::parameter).collect(Collectors.joining("<br>"));
        String mark = WindowAction.class.isAssignableFrom(verb) ? " ▣" : about.reversible() ? "" : " †";
        return "| `" + about.name() + "`" + mark + " | " + about.doc() + " | " + parameters + " |\n";
    }

    @Test
    void theVerbReferenceListsEveryVerbAsItIs() throws IOException {
        Path page = Installation.home().resolve("docs/verbs.md");
        String text = Files.readString(page);
        String head = "| Verb | Does | Parameters |\n|---|---|---|\n";
        String wanted = text.substring(0, text.indexOf(head))
                + head
                + Verbs.ALL.verbs().stream().map(ManualTest::row).collect(Collectors.joining());
        if (Boolean.getBoolean("sandtable.writeDocs")) {
            Files.writeString(page, wanted);
        }

        assertThat(page).content(UTF_8).isEqualTo(wanted);
    }
}
