package dev.sandtable.importer.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.Compiled;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import java.util.*;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class IncrementalTest {
    private final Incremental warm = new Incremental();
    private final SortedMap<String, String> sources = new TreeMap<>();

    @BeforeEach
    void compileASmallGame() {
        put("Limits", "class Limits { static final int MOST = 3; }");
        put("Derived", "class Derived { static final int TWICE = 2 * Limits.MOST; }");
        put(
                "Chooser",
                "class Chooser { boolean full(int n) { switch (n) { case Derived.TWICE: return true; default: return false; } } }");
        put("Root", "class Root { int size() { return 1; } }");
        put("Middle", "class Middle extends Root {}");
        put("Leaf", "class Leaf extends Middle {}");
        put("Maker", "class Maker { static java.util.List<Leaf> all() { return null; } }");
        put(
                "Caller",
                "class Caller { String f(Object o) { return \"any\"; } String f(Runnable r) { return \"task\"; }"
                        + " String g() { return f(Maker.all().get(0)); } }");
        put("Apart", "import java.util.*; class Apart { Random dice; }");
        assertThat(warm.compile(sources, new ArrayList<>())).isPresent();
    }

    private void put(String name, String text) {
        sources.put("src/" + name + ".java", text);
    }

    private static Optional<String> digest(Optional<Compiled> code) {
        return code.map(made -> Hash.of(CompiledFormat.encode(made)).hex());
    }

    /** The names of the files that were compiled, once the result has been held to a clean compile's. */
    private List<String> compiledAgain() {
        var problems = new ArrayList<Problem>();
        var expected = new ArrayList<Problem>();
        assertThat(digest(warm.compile(sources, problems)))
                .isEqualTo(digest(new Incremental().compile(sources, expected)));
        assertThat(problems).isEqualTo(expected);
        return problems.isEmpty()
                ? warm.lastCompiled().stream()
                        .map(path -> path.replaceAll("src/|\\.java", ""))
                        .toList()
                : problems.stream().map(Problem::place).toList();
    }

    @Test
    void aBodyCostsOneFileAndAConstantThoseThatInlineIt() {
        put("Root", "class Root { int size() { return more(); } private int more() { return 2; } }");
        assertThat(compiledAgain()).containsExactly("Root");

        put("Limits", "class Limits { static final int MOST = 4; }");
        assertThat(compiledAgain()).containsExactly("Chooser", "Derived", "Limits");
    }

    @Test
    void aSupertypeReachesFilesThatNeverNameItAndANewClassThoseThatItShadows() {
        put("Root", "class Root implements Runnable { public void run() {} }");
        assertThat(compiledAgain()).containsExactly("Caller", "Leaf", "Maker", "Middle", "Root");

        put("Random", "class Random {}");
        assertThat(compiledAgain()).containsExactly("Apart", "Random");
    }

    @Test
    void aDeletedFileTakesItsClassesAndBreaksItsUsersUntilTheyAreMended() {
        sources.remove("src/Apart.java");
        assertThat(compiledAgain()).isEmpty();

        sources.remove("src/Limits.java");
        assertThat(compiledAgain()).contains("src/Derived.java:1");

        put("Derived", "class Derived { static final int TWICE = 5; }");
        assertThat(compiledAgain()).containsExactly("Chooser", "Derived");
    }
}
