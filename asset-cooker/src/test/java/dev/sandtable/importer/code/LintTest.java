package dev.sandtable.importer.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.Compiled;
import dev.sandtable.core.Problem;
import java.util.*;
import org.junit.jupiter.api.Test;

class LintTest {
    /** Each becomes one line of a class that nothing reaches, after the refusal that it must get. */
    private static final String REFUSED = """
            STATIC static int count;
            STATIC static final int[] STEPS = {1, 2};
            STATIC static final List<String> NAMES = new ArrayList<>();
            STATIC static final List<int[]> PAIRS = List.of(new int[2], new int[2]);
            STATIC static final StringBuilder TEXT = new StringBuilder();
            STATIC static final Box BOX = new Box(); static final class Box { int held; }
            STATIC static final Bag BAG = new Bag(new ArrayList<>()); record Bag(List<String> items) {}
            STATIC static final List<String> LATE; static { LATE = new ArrayList<>(); }
            STATIC static final IntSupplier NEXT = new Random(1)::nextInt;
            STATIC enum Mood { CALM; int anger; }
            STATIC enum Log { ONE; final List<String> lines = new ArrayList<>(); }
            STATIC enum Held { ONE(new ArrayList<>()); final List<String> l; Held(List<String> l) { this.l = l; } }
            FIELD abstract static class Mine implements Rules { int ticks; }
            CLOCK { System.nanoTime(); }
            CLOCK LongSupplier clock = System::currentTimeMillis;
            CLOCK { java.time.Instant.now(); }
            THREAD { new Thread().start(); }
            THREAD static class Worker extends Thread {}
            THREAD { List.of(1).parallelStream(); }
            THREAD { IntStream.range(0, 9).parallel(); }
            THREAD { java.util.concurrent.CompletableFuture.runAsync(() -> {}); }
            OUTSIDE { new java.io.File("x").exists(); }
            OUTSIDE { java.nio.file.Path.of("x"); }
            OUTSIDE { java.net.URI.create("x"); }
            OUTSIDE { System.out.println(); }
            OUTSIDE { Runtime.getRuntime(); }
            OUTSIDE { Integer.getInteger("x"); }
            REFLECTION { Probe.class.getDeclaredFields(); }
            LOCALE { "i".toUpperCase(); }
            LOCALE { "%f".formatted(1.5); }
            LOCALE { String.format("%f", 1.5); }
            LOCALE { "i".getBytes(); }
            CHANCE { Math.random(); }
            CHANCE { StrictMath.random(); }
            CHANCE { new Random(); }
            CHANCE { Collections.shuffle(new ArrayList<>()); }
            IDENTITY { System.identityHashCode(this); }
            IDENTITY { hashCode(); }
            IDENTITY { Side.LEFT.hashCode(); }
            IDENTITY { new int[0].hashCode(); }
            IDENTITY { new Tagged(Side.LEFT).hashCode(); }
            IDENTITY { Objects.hash(1, Side.LEFT); }
            IDENTITY { List.of(Side.LEFT).hashCode(); }
            IDENTITY Comparator<Side> order = Comparator.comparingInt(Object::hashCode);
            TEXT String self = "" + this;
            TEXT { String.valueOf(new int[0]); }
            TEXT { new StringBuilder().append(List.of(new Object())); }
            TEXT { Stream.of(this).map(String::valueOf); }
            HASH_ORDER { new HashMap<String, String>(); }
            HASH_ORDER Supplier<Set<String>> sets = HashSet::new;
            HASH_ORDER { Set.of(1, 2); }
            HASH_ORDER { Map.of(1, 2, 3, 4); }
            HASH_ORDER { Stream.of(1).collect(Collectors.toSet()); }
            HASH_ORDER { Stream.of(1).collect(Collectors.toMap(a -> a, a -> a)); }
            HASH_ORDER { Stream.of(1).collect(Collectors.groupingBy(a -> a)); }
            PROCESSOR { Math.sin(1); }
            PROCESSOR DoubleBinaryOperator power = Math::pow;
            CATCH { try { toString(1); } catch (Throwable t) {} }
            CATCH { try { toString(1); } catch (RuntimeException | StackOverflowError e) {} }
            UNKNOWN { ServiceLoader.load(Runnable.class); }
            EXIT { System.exit(1); }
            ANNOTATION @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Mark { Side value(); }
            """;

    private static final String ALLOWED = """
            static final int MOST = 3; static final String NAME = "a" + MOST; static final Vec HOME = new Vec(1, 2);
            static final List<Side> SIDES = List.of(Side.values()); static final List<List<Integer>> GRID = List.of(List.of(1));
            static final Comparator<Unit> BY_ID = Comparator.comparingLong(Unit::id).reversed();
            static final Predicate<String> BLANK = String::isBlank; static final Class<Vec> PLACE = Vec.class;
            @SuppressWarnings("unused") @Deprecated(since = "1") void old() { @SuppressWarnings({"a", "b"}) int n; }
            record Plan(List<String> steps) {} static final Plan PLAN = new Plan(List.of("dig"));
            enum Strength { WEAK(1, List.of("a")) { int twice() { return 2; } }; final int n; final List<String> l;
                Strength(int n, List<String> l) { this.n = n; this.l = l; } }
            int counter; int[] scratch = new int[4]; int size = scratch.length + scratch.clone().length;
            double maths = StrictMath.sin(1) + Math.sqrt(2) + Math.floorMod(3, 2) + Math.PI + new Random(7).nextInt();
            String text(Unit unit) { return "" + Side.LEFT + new Tagged(Side.LEFT) + List.of(1) + unit + "a".toUpperCase(Locale.ROOT); }
            String formatted = String.format(Locale.ROOT, "%d %s", 1, Side.LEFT) + Arrays.toString(new String[0]);
            int hashes = "a".hashCode() + Objects.hash(1, "b") + new Vec(1, 2).hashCode() + Long.hashCode(4);
            { var map = new LinkedHashMap<String, Integer>(); map.put("a", 1); map.entrySet().forEach(e -> e.getKey()); Set.of(); }
            { new TreeSet<>(List.of(1)).first(); new EnumMap<>(Side.class); EnumSet.of(Side.LEFT).contains(1); new ArrayDeque<>().poll(); }
            { Stream.of(1).collect(Collectors.groupingBy(a -> a, TreeMap::new, Collectors.counting())); Stream.of(1).map(String::valueOf); }
            { try { throw new IllegalStateException("x"); } catch (RuntimeException e) { toString(e.getMessage().length()); } }
            int pick(Object o) { return switch (o) { case Tagged(Side s) when s == Side.LEFT -> 1; default -> new int[] {1}[0]; }; }
            IntFunction<int[]> maker = int[]::new; Runnable local = new Runnable() { public void run() {} };
            """;

    private static final String HEAD =
            "import dev.sandtable.api.*; import java.util.*; import java.util.function.*; import java.util.stream.*;"
                    + " class Probe { enum Side { LEFT } record Tagged(Side side) {} void toString(int unused) {}\n";

    private static final String RULES =
            "class Play implements dev.sandtable.api.Rules { public void tick(dev.sandtable.api.Game game) {\n%s } }";
    private static final String SCREEN =
            "abstract class Hud implements dev.sandtable.api.Screen { static final int WIDE = 3; static int frames;\n"
                    + "record Ping() implements dev.sandtable.api.Order {} long now() { return Clock.now(); }\n%s }";
    private static final String CLOCK = "class Clock {\n\n static long now() { return System.nanoTime(); } }";

    private static final Incremental COMPILER = new Incremental();

    private static List<Problem> problems(Map<String, String> sources) {
        var problems = new ArrayList<Problem>();
        COMPILER.compile(new TreeMap<>(sources), problems);
        return problems;
    }

    private static Map<String, String> game(String rules, String screen) {
        return Map.of(
                "src/Play.java",
                RULES.replace("%s", rules),
                "src/Hud.java",
                SCREEN.replace("%s", screen),
                "src/Clock.java",
                CLOCK);
    }

    private static String fingerprint(Map<String, String> sources) {
        return COMPILER.compile(new TreeMap<>(sources), new ArrayList<>())
                .map(Compiled::fingerprint)
                .orElseThrow();
    }

    @Test
    void eachBreachIsRefusedOnItsLineForItsReason() {
        List<String> cases = REFUSED.lines().toList();
        List<Problem> found = problems(Map.of("src/Probe.java", HEAD + REFUSED.replaceAll("(?m)^\\w+ ", "") + "}"));

        for (int i = 0; i < cases.size(); i++) {
            int line = i + 2;
            String cause =
                    Refusal.valueOf(cases.get(i).substring(0, cases.get(i).indexOf(' '))).cause;
            assertThat(found)
                    .as(cases.get(i))
                    .filteredOn(problem -> problem.line() == line)
                    .anyMatch(problem -> problem.file().equals("src/Probe.java")
                            && problem.cause().endsWith(cause));
        }
    }

    @Test
    void ordinaryDeterministicJavaPasses() {
        assertThat(problems(Map.of("src/Probe.java", HEAD + ALLOWED + "}"))).isEmpty();
    }

    @Test
    void onlyWhatTheScreenAloneReachesIsLetOff() {
        assertThat(problems(game("int wide = Hud.WIDE; new Hud.Ping();", ""))).isEmpty();
        assertThat(problems(game("Clock.now();", "")))
                .extracting(Problem::place)
                .containsExactly("src/Clock.java:3");
        assertThat(problems(game("Hud.frames++;", "")))
                .extracting(Problem::place)
                .containsExactly("src/Play.java:2");
        assertThat(problems(game("", "{ System.exit(0); }")))
                .extracting(Problem::place)
                .containsExactly("src/Hud.java:3");
    }

    @Test
    void theFingerprintFollowsTheRulesAlone() {
        String first = fingerprint(game("int a = 1;", ""));

        assertThat(fingerprint(game("/* why */\n\n int b = 1;", "void more() {}")))
                .isEqualTo(first);
        assertThat(fingerprint(game("int a = 2;", ""))).isNotEqualTo(first);
    }

    @Test
    void theEngineIsHiddenBehindTheApi() {
        assertThat(problems(game("dev.sandtable.core.Log.info(\"\");", "javax.swing.JFrame frame;")))
                .extracting(Problem::place)
                .containsExactlyInAnyOrder("src/Play.java:2", "src/Hud.java:3");
        assertThat(problems(Map.of("src/Budget.java", "package dev.sandtable.code; class Budget {}")))
                .hasSize(1);
    }
}
