package dev.sandtable.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import org.junit.jupiter.api.Test;

class TomlTextTest {
    private static final String WRITTEN = """
            # A foot soldier.
            kind = "unit"
            health = 100  # two blows more than an archer

            [look]
            model = "a#b.glb" # the art
            hiddenNodes = [
              "Cape",
            ]
            """;

    private static String changed(String text, String patch) {
        TomlFile file = TomlFile.parse(text, "a.toml");
        Fields wanted = file.fields().patched((Fields) Json.parse(patch.replace('\'', '"')));
        String result = TomlText.update(file, wanted);
        assertThat(TomlFile.parse(result, "a.toml").fields()).isEqualTo(wanted);
        return result;
    }

    @Test
    void commentsAndOrderSurviveChanges() {
        assertThat(
                        changed(
                                WRITTEN,
                                "{'health':80,'speed':2.5,'look':{'model':'c.glb','hiddenNodes':null,'scale':2,'clips':{'idle':'Idle'}}}"))
                .isEqualTo("""
                        # A foot soldier.
                        kind = "unit"
                        health = 80  # two blows more than an archer
                        speed = 2.5

                        [look]
                        model = "c.glb" # the art
                        scale = 2

                        [look.clips]
                        idle = "Idle"
                        """);
    }

    @Test
    void windowsLineEndsStay() {
        assertThat(changed(WRITTEN.replace("\n", "\r\n"), "{'health':1}"))
                .isEqualTo(WRITTEN.replace("100", "1").replace("\n", "\r\n"));
    }

    @Test
    void inlineTablesAndDottedKeysStillEndUpRight() {
        assertThat(changed("# kept\nlook = { scale = 1, turn = 2 }\n", "{'look':{'turn':3}}"))
                .contains("# kept");
        assertThat(changed("# kept\nlook.scale = 1\n", "{'look':{'turn':3}}")).contains("# kept");
    }

    @Test
    void anyTextStaysText() {
        Fields fields = Fields.of("na me", "\"q\" \\ \n\t\u0001\u007f Ö # = [x]");

        assertThat(TomlFile.parse(TomlText.write(fields), "a.toml").fields()).isEqualTo(fields);
    }
}
