package dev.sandtable.importer.code;

import dev.sandtable.core.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Tells the classes that a match can run from those that only the Screen reaches, which the lint lets off. */
final class Sides {
    private final Map<String, Lint.Report> reports = new TreeMap<>();
    private final Set<String> match;
    private final Set<String> screen;

    Sides(List<Lint.Report> all) {
        all.forEach(report -> reports.put(report.name(), report));
        match = reach(Lint.Role.MATCH, report -> report.role() != Lint.Role.SCREEN);
        screen = reach(Lint.Role.SCREEN, report -> !match.contains(report.name()));
    }

    private Set<String> reach(Lint.Role start, Predicate<Lint.Report> through) {
        var reached = new HashSet<String>();
        var open = new ArrayDeque<>(reports.values().stream()
                .filter(report -> report.role() == start)
                .toList());
        while (!open.isEmpty()) {
            Lint.Report report = open.remove();
            if (through.test(report) && reached.add(report.name())) {
                report.uses().keySet().stream()
                        .filter(reports::containsKey)
                        .map(reports::get)
                        .forEach(open::add);
            }
        }
        return reached;
    }

    /** A local or anonymous class goes with the class that it is written in. */
    boolean decidesMatches(String binaryName) {
        return match.contains(reports.containsKey(binaryName) ? binaryName : binaryName.replaceFirst("\\$\\d.*", ""));
    }

    /** In order of file and line. */
    List<Problem> problems() {
        var problems = new ArrayList<Problem>();
        for (Lint.Report report : reports.values()) {
            problems.addAll(report.anywhere());
            if (!screen.contains(report.name())) {
                problems.addAll(report.inRules());
            }
            report.uses().forEach((name, line) -> {
                if (match.contains(report.name())
                        && reports.get(name) instanceof Lint.Report used
                        && used.role() == Lint.Role.SCREEN) {
                    problems.add(new Problem(
                            report.file(),
                            line,
                            "the rules use " + name + ", the Screen, which differs from player to player",
                            "Move what both need to a class of its own"));
                }
            });
        }
        return problems.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::file).thenComparingInt(Problem::line))
                .toList();
    }
}
