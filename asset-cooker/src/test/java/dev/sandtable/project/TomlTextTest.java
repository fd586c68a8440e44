package dev.sandtable.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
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

    private static final String STYLED = """
            armour = { group = "light", blocks = 1 } # inline
            look.scale = 2 # dotted
            'odd key' = '''a ] # "b"'''

            [game]
            hotkey.key = "R" # for worker
            price = [
                # What it takes.
                { resource = "gold", amount = 50 }, # dear
                { resource = "wood", amount = 5 } # cheap
            ]

            # Smoke.
            [[emitters]]
            rate = 8 # a second
            [emitters.life]
            size = 1 # small

            [[emitters]] # sparks
            rate = 2
            """;

    @Test
    void inlineTablesAndDottedKeysKeepTheirStyle() {
        assertThat(
                        changed(
                                STYLED,
                                "{'armour':{'group':null,'blocks':3,'x':1},'look':{'turn':3},'game':{'hotkey':{'key':'Q'},'cost':{'a':1}}}"))
                .isEqualTo(STYLED.replace("group = \"light\", blocks = 1", "blocks = 3, x = 1")
                        .replace("# dotted\n", "# dotted\nlook.turn = 3\n")
                        .replace("\"R\"", "\"Q\"")
                        .replace("\n]\n", "\n]\n\n[game.cost]\na = 1\n"));
    }

    @Test
    void theItemsOfAnArrayKeepTheirComments() {
        assertThat(
                        changed(
                                STYLED,
                                "{'game':{'price':[{'resource':'gold','amount':60},{'resource':'wood','amount':5},{'resource':'ore'}]}}"))
                .isEqualTo(STYLED.replace("50", "60").replace("} # cheap", "}, # cheap\n    { resource = \"ore\" }"));
        assertThat(changed(STYLED, "{'game':{'price':[{'resource':'wood','amount':5}]}}"))
                .isEqualTo(STYLED.replaceFirst(".*# dear\n", ""));
        assertThat(changed(STYLED, "{'emitters':[{'rate':9,'life':{'size':2}},{'rate':2},{'burst':4}]}"))
                .isEqualTo(
                        STYLED.replace("= 8", "= 9").replace("size = 1", "size = 2") + "\n[[emitters]]\nburst = 4\n");
    }

    @Test
    void noRunOfChangesLosesTheCommentOfAFieldThatStays() {
        var random = new Random(1);
        for (int run = 0; run < 150; run++) {
            String text = "kept = 1 # stays\n" + STYLED;
            for (int step = 0; step < 4; step++) {
                TomlFile file = TomlFile.parse(text, "a.toml");
                Fields wanted = ((Fields) mutated(file.fields(), random)).with("kept", 1);
                String next = TomlText.update(file, wanted);
                assertThat(next).as("%s into %s", text, wanted).contains("kept = 1 # stays");
                assertThat(TomlFile.parse(next, "a.toml").fields()).isEqualTo(wanted);
                text = next;
            }
        }
    }

    private static Object mutated(Object value, Random random) {
        Object fresh = List.of(
                        7, "t", Fields.EMPTY, Fields.of("n", Fields.of("m", 1)), List.of(), List.of(Fields.of("n", 1)))
                .get(random.nextInt(6));
        int choice = random.nextInt(6);
        if (value instanceof Fields table) {
            List<String> names = List.copyOf(table.asMap().keySet());
            String name = choice == 0 || names.isEmpty()
                    ? "new" + random.nextInt(3)
                    : names.get(random.nextInt(names.size()));
            return table.with(
                    name,
                    choice == 1
                            ? null
                            : choice > 2 && table.get(name) instanceof Object inner ? mutated(inner, random) : fresh);
        } else if (value instanceof List<?> items && !items.isEmpty()) {
            var next = new ArrayList<Object>(items);
            int at = random.nextInt(items.size());
            switch (choice) {
                case 0 -> next.remove(at);
                case 1, 2 -> next.add(at + choice - 1, Fields.of("added", 1));
                default -> next.set(at, mutated(items.get(at), random));
            }
            return next;
        }
        return fresh;
    }

    @Test
    void aMistakeInsideAListIsFoundOnItsLine() {
        TomlFile file = TomlFile.parse("kind = 'unit'\n[look]\nlights = [\n{ y = 1 },\n{ raduis = 2 },\n]\n", "a.toml");

        assertThat(TypeEntry.of("a", file.fields()).unknownFields())
                .map(error -> file.problem(error).toString())
                .containsExactly(
                        "a.toml:5: \"look.lights.2.raduis\" is not a known field. Perhaps you meant \"radius\".");
    }

    @Test
    void anyTextStaysText() {
        Fields fields = Fields.of("na me", "\"q\" \\ \n\t\u0001\u007f Ö # = [x]");

        assertThat(TomlFile.parse(TomlText.write(fields), "a.toml").fields()).isEqualTo(fields);
    }
}
