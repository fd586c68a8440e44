package dev.sandtable.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Mangler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MissionFileTest {
    private static String text() throws IOException {
        return Files.readString(Path.of(System.getProperty("sandtable.home"), "fixtures/level-1-mission.level"));
    }

    /** Without those that are written with all their defaults. */
    private static List<String> missionLines(String text) {
        return text.lines()
                .filter(line -> !line.matches("(settings|player|camera) .*"))
                .toList();
    }

    private static void assertRefused(String text, int line, String cause) {
        assertThatThrownBy(() -> LevelFile.read(text, "a.level"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("a.level:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void unknownFieldsAndWordsSurviveAndIndentationMeansNothing() throws IOException {
        Level level = LevelFile.read(text().replaceAll("(?m)^ +", ""), "a.level");
        assertThat(missionLines(LevelFile.write(level))).isEqualTo(missionLines(text()));
    }

    @Test
    void anIdThatTheFileWouldRefuseCannotBeGivenTwice() {
        Mission one = Mission.EMPTY.with(Trigger.of(Phrase.BRIEFING, "Opening"));

        assertThatThrownBy(() -> one.with(Phrase.of(Phrase.BRIEFING, "Briefing", "Hold the ford.")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("two things would have the id");
    }

    @Test
    void movingATriggerChangesOneLineAndIsOneChangeOfThePatch() throws IOException {
        Level before = LevelFile.read(text(), "a.level");
        Trigger moved = before.mission().triggers().getLast().with("order", 500);
        Level after = before.withMission(before.mission().with(moved));

        assertThat(after.mission().triggers().getFirst()).isEqualTo(moved);

        assertThat(LevelFile.write(after))
                .isEqualTo(LevelFile.write(before).replace("\"order\":2000", "\"order\":500"));
        assertThat(Patch.between(before, after).mission())
                .extracting(Mission.Change::after)
                .containsExactly(moved);
    }

    @Test
    void whatIsDamagedOrPastALimitIsRefusedAtItsLine() throws IOException {
        String text = text();
        assertRefused(text.replace("do.then {", "if.else.then {"), 17, "nothing above this statement can hold it");
        assertRefused(text.replace("0104", "0103"), 17, "two statements have the id");
        assertRefused(text.replace("00a2", "00a1"), 8, "two things have the id");
        assertRefused(text.replace("[[20,16],[28,24]]", "[[20,16]]"), 7, "Give a rectangle 2");
        assertRefused(text.replace("{\"entity\":", "{\"thing\":"), 15, "\"unit\" is {\"thing\"");
        assertRefused(
                text.replace("To arms!", "!".repeat(MissionLimits.LONGEST_TEXT + 1)), 12, "at most 10000 characters");
        assertRefused(
                text.replace(":9}", ":" + "{\"do\":\"not\",\"with\":{\"a\":".repeat(17) + "1" + "}}".repeat(17) + "}"),
                19,
                "values lie at most 16 deep");
        assertRefused(withLines(text, 13, i -> "do" + ".then".repeat(i)), 23 + 12, "statements lie at most 12 deep");
        assertRefused(
                withLines(text, MissionLimits.MOST_STATEMENTS, _ -> "do"),
                22 + MissionLimits.MOST_STATEMENTS,
                "at most 5000 statements");
    }

    private static String withLines(String text, int count, IntFunction<String> head) {
        return text.replace(
                "entity {",
                IntStream.range(0, count)
                        .mapToObj(i -> head.apply(i) + " {\"id\":\"" + new EntityId(9000 + i) + "\",\"do\":\"if\"}\n")
                        .collect(Collectors.joining("", "", "entity {")));
    }

    @Test
    void aMangledMissionIsRefusedInItsFilesNameOrWritesBackEqual() throws IOException {
        String text = text();
        List<BadInput> refusals = Mangler.run(300, "a.level", mangler -> {
            Level level = LevelFile.read(mangler.text(text), "a.level");
            assertThat(LevelFile.read(LevelFile.write(level), "written")).isEqualTo(level);
        });
        assertThat(refusals).hasSizeBetween(30, 290);
    }
}
