package dev.sandtable.importer.code;

import dev.sandtable.api.Api;
import dev.sandtable.code.Compiled;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles the files that changed and, where their signatures changed, the files that can see them. A file sees the classes that
 * it names, and whatever their signatures name in turn; going by names covers inlined constants and shadowing too.
 */
final class Incremental {
    private static final Pattern WORD = Pattern.compile("[\\p{javaJavaIdentifierPart}&&[^$]]+");

    /**
     * One source file, compiled.
     *
     * @param names of its top-level classes
     * @param exposes the words of its signature
     */
    private record Built(String text, Javac.Output output, String signature, Set<String> names, Set<String> exposes) {
        static Built of(String text, Javac.Output output) {
            String signature =
                    output.classes().values().stream().map(Bytecode::signature).collect(Collectors.joining());
            Set<String> names = output.classes().keySet().stream()
                    .flatMap(name -> WORD.matcher(name.substring(name.lastIndexOf('.') + 1))
                            .results()
                            .limit(1))
                    .map(MatchResult::group)
                    .collect(Collectors.toSet());
            // In a descriptor, an L runs into the name of a class that has no package.
            return new Built(
                    text,
                    output,
                    signature,
                    names,
                    words(signature + signature.replaceAll("([(;<\\[):+-])[BCDFIJSZ]*L", "$1 ")));
        }
    }

    private final Javac javac = new Javac();
    private final Map<String, Bytecode.Finished> finished = new HashMap<>();
    private Map<String, Built> files = Map.of();
    private SortedSet<String> lastCompiled = new TreeSet<>();

    /** The paths that went through javac the last time. */
    SortedSet<String> lastCompiled() {
        return lastCompiled;
    }

    /** Empty if it added to {@code problems}, which starts empty. */
    Optional<Compiled> compile(SortedMap<String, String> sources, List<Problem> problems) {
        sources.keySet().stream()
                .filter(path -> path.endsWith("/module-info.java"))
                .forEach(path -> problems.add(new Problem(path, 1, "a game is not a Java module", "Delete this file")));
        var stale = new TreeSet<>(sources.keySet());
        stale.removeIf(path -> files.get(path) instanceof Built built && built.text.equals(sources.get(path)));
        while (problems.isEmpty()) {
            Map<String, Built> next = attempt(sources, stale, problems);
            lastCompiled = stale;
            if (!problems.isEmpty()) {
                // The cause may be a class that was about to be compiled again.
                if (stale.addAll(sources.keySet())) {
                    problems.clear();
                }
            } else if (!stale.addAll(dependents(next))) {
                files = next;
                stale.forEach(path -> Objects.requireNonNull(next.get(path))
                        .output
                        .classes()
                        .keySet()
                        .forEach(finished::remove));
                return link(problems);
            }
        }
        return Optional.empty();
    }

    private Map<String, Built> attempt(SortedMap<String, String> sources, Set<String> stale, List<Problem> problems) {
        var next = new TreeMap<>(files);
        next.keySet().removeIf(path -> stale.contains(path) || !sources.containsKey(path));
        var texts = new TreeMap<>(sources);
        texts.keySet().retainAll(stale);
        Map<String, Javac.Output> outputs = javac.compile(texts, classesOf(next), problems);
        if (problems.isEmpty()) {
            outputs.forEach((path, output) -> next.put(path, Built.of(texts.getOrDefault(path, ""), output)));
        }
        return next;
    }

    private Set<String> dependents(Map<String, Built> next) {
        if (!packagesOf(next).containsAll(packagesOf(files))) {
            return next.keySet();
        }
        var changed = new HashSet<String>();
        Stream.concat(files.keySet().stream(), next.keySet().stream()).forEach(path -> {
            Built before = files.get(path);
            Built after = next.get(path);
            if (before == null || after == null || !before.signature.equals(after.signature)) {
                Stream.concat(Stream.ofNullable(before), Stream.ofNullable(after))
                        .forEach(built -> changed.addAll(built.names));
            }
        });
        for (int known = 0; known < changed.size(); ) {
            known = changed.size();
            next.values().stream()
                    .filter(built -> !Collections.disjoint(built.exposes, changed))
                    .forEach(built -> changed.addAll(built.names));
        }
        return changed.isEmpty()
                ? Set.of()
                : next.entrySet().stream()
                        .filter(file -> !Collections.disjoint(words(file.getValue().text), changed))
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet());
    }

    private Optional<Compiled> link(List<Problem> problems) {
        var sides = new Sides(files.values().stream()
                .flatMap(built -> built.output.reports().stream())
                .toList());
        problems.addAll(sides.problems());
        if (!problems.isEmpty()) {
            return Optional.empty();
        }
        Map<String, byte[]> plain = classesOf(files);
        finished.keySet().retainAll(plain.keySet());
        var classes = new TreeMap<String, byte[]>();
        var sources = new HashMap<String, String>();
        var rules = new ArrayList<String>();
        files.forEach((path, built) -> built.output.classes().forEach((name, bytes) -> {
            Bytecode.Finished done = finished.computeIfAbsent(name, _ -> Bytecode.finish(bytes, plain));
            classes.put(name, done.bytes());
            sources.put(name, path);
            if (sides.decidesMatches(name)) {
                rules.add(done.behaviour().hex());
            }
        }));
        Collections.sort(rules);
        String fingerprint =
                rules.isEmpty() ? "" : Hash.of(String.join("", rules)).hex();
        return Optional.of(new Compiled(Api.VERSION, fingerprint, classes, sources));
    }

    private static Map<String, byte[]> classesOf(Map<String, Built> files) {
        var classes = new HashMap<String, byte[]>();
        files.values().forEach(built -> classes.putAll(built.output.classes()));
        return classes;
    }

    private static Set<String> packagesOf(Map<String, Built> files) {
        return classesOf(files).keySet().stream().map(Javac::packageOf).collect(Collectors.toSet());
    }

    private static Set<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }
}
