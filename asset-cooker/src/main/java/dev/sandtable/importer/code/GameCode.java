package dev.sandtable.importer.code;

import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.project.Project;
import dev.sandtable.trigger.Vocabulary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds a project's code, again and again if asked, keeping its compiler warm. One thread at a time. */
public final class GameCode {
    /** There is a module exactly if there are no problems. */
    public record Build(Optional<GameModule> module, List<Problem> problems) {
        /** Throws the first problem as {@link BadInput}, after logging the others. */
        public GameModule orThrow() {
            problems.stream().skip(1).forEach(problem -> Log.error(problem.toString()));
            return module.orElseThrow(() -> new BadInput(problems.getFirst()));
        }
    }

    private static final long LIMIT_BYTES = 4 << 20;
    private static final Zone COMPILE = new Zone(Zone.Group.COMPILE, "Compile the game");

    private final Project project;
    private final CodeCache cache;
    private @Nullable Incremental compiler;
    private SortedMap<String, String> sources = new TreeMap<>();
    private Build last = new Build(Optional.of(GameModule.NONE), List.of());

    public GameCode(Project project) {
        this(project, UserFolders.cache().resolve("code"));
    }

    public GameCode(Project project, Path cache) {
        this.project = project;
        this.cache = new CodeCache(cache);
    }

    /** The project's code as it is saved, or {@link GameModule#NONE} if it has none. Throws {@link BadInput}. */
    public static GameModule of(Project project) {
        return new GameCode(project).build().orThrow();
    }

    /** Reads the sources again. While they are unchanged, it gives the same module. */
    public Build build() {
        SortedMap<String, String> now;
        try {
            now = read();
        } catch (BadInput e) {
            return failed(List.of(e.problem()));
        }
        if (!now.equals(sources)) {
            last = now.isEmpty() ? new Build(Optional.of(GameModule.NONE), List.of()) : build(now);
            sources = now;
        }
        return last;
    }

    /** As those of {@link #build}, but it loads nothing if the cache shows that there are none. */
    public List<Problem> problems() {
        try {
            SortedMap<String, String> now = read();
            return now.isEmpty() || cache.find(CodeCache.keyOf(now)).isPresent() ? List.of() : build().problems();
        } catch (BadInput e) {
            return List.of(e.problem());
        }
    }

    private SortedMap<String, String> read() {
        var texts = new TreeMap<String, String>();
        for (Path file : project.sourceFiles()) {
            String path = project.relative(file);
            texts.put(path, TextFile.read(file, path, LIMIT_BYTES).replace("\r\n", "\n"));
        }
        return texts;
    }

    /** After a build that came from the cache, does the slow first compile now rather than at the next save. */
    public void warmUp() {
        if (compiler == null && !sources.isEmpty()) {
            compile(sources, new ArrayList<>());
        }
    }

    private Build build(SortedMap<String, String> now) {
        Hash key = CodeCache.keyOf(now);
        var problems = new ArrayList<Problem>();
        Optional<Compiled> cached = cache.find(key);
        try {
            Optional<GameModule> module =
                    cached.or(() -> compile(now, problems)).map(GameModule::load);
            module.ifPresent(Vocabulary::of);
            module.filter(_ -> cached.isEmpty()).ifPresent(made -> cache.keep(key, made.compiled()));
            return new Build(module, List.copyOf(problems));
        } catch (BadInput e) {
            return failed(List.of(withLine(e.problem(), now)));
        }
    }

    /** A compiler that has failed, as javac can on very deep code, is not used again. */
    private Optional<Compiled> compile(SortedMap<String, String> texts, List<Problem> problems) {
        try (var _ = COMPILE.open()) {
            if (compiler == null) {
                compiler = new Incremental();
            }
            return compiler.compile(texts, problems);
        } catch (RuntimeException | StackOverflowError e) {
            compiler = null;
            problems.add(new Problem(
                    "src", 0, "the compiler failed (" + e + ")", "Simplify the code that was changed last"));
            return Optional.empty();
        }
    }

    private static Build failed(List<Problem> problems) {
        return new Build(Optional.empty(), problems);
    }

    /** Loading knows no lines, but names {@code word()}, a class or {@code Record.field}; failing that, the file's first class is meant. */
    private static Problem withLine(Problem problem, Map<String, String> sources) {
        String text = sources.getOrDefault(problem.file(), "");
        Matcher word = Pattern.compile("^(\\w+)\\(\\) ").matcher(problem.cause());
        if (word.find()) {
            Matcher method = Pattern.compile(
                            "@Trigger(?:[^;\"]|\"[^\"]*+\")*?[\\w>\\]]\\s+" + word.group(1) + "\\s*\\(")
                    .matcher(text);
            if (method.find()) {
                return new Problem(
                        problem.file(),
                        (int) text.substring(0, method.end()).lines().count(),
                        problem.cause(),
                        problem.fix());
            }
        }
        var wanted = new ArrayList<String>();
        Pattern.compile("(\\p{Lu}\\w*+)(?!\\$)(?:\\.(\\p{Ll}\\w*))?")
                .matcher(problem.cause())
                .results()
                .forEach(name -> wanted.add(
                        name.group(1) + "\\b" + (name.group(2) == null ? "" : ".*?\\b" + name.group(2) + "\\s*[,)]")));
        wanted.add("\\p{Lu}");
        for (String name : wanted) {
            Matcher found = Pattern.compile("(?s)\\b(?:class|record|enum|interface)\\s+" + name)
                    .matcher(text);
            if (found.find()) {
                int line = (int) text.substring(0, found.end()).lines().count();
                return new Problem(problem.file(), line, problem.cause(), problem.fix());
            }
        }
        return problem;
    }
}
