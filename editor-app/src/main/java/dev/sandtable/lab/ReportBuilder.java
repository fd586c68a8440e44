package dev.sandtable.lab;

import dev.sandtable.api.Rules;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Gathers results, in any order, into a {@link Report}. Any thread. */
final class ReportBuilder {
    static final int VERSION = 1;

    private final Study study;
    private final int planned;
    private final List<Totals> totals;
    private final SortedMap<Integer, Report.Row> rows = new TreeMap<>();

    ReportBuilder(Study study, int planned) {
        this.study = study;
        this.planned = planned;
        totals = study.values().stream().map(_ -> new Totals(study)).toList();
    }

    /** Leaves out a match that it has, or that is beyond the plan. */
    synchronized void add(Played played) {
        int match = played.match();
        if (match <= planned && !has(match)) {
            totals.get(study.variantOf(match)).add(played);
            rows.put(
                    match,
                    new Report.Row(
                            match,
                            study.values().get(study.variantOf(match)),
                            study.seedOf(match),
                            study.seatsOf(match),
                            played.sides().stream()
                                    .filter(Played.Side::won)
                                    .map(Played.Side::start)
                                    .toList(),
                            played.ticks(),
                            played.checksums(),
                            played.fault()));
        }
    }

    synchronized boolean has(int match) {
        return rows.containsKey(match);
    }

    synchronized int count() {
        return rows.size();
    }

    synchronized Report report() {
        Level level = study.level();
        List<Report.Start> starts = study.starts().stream()
                .map(number -> Entity.startOf(number, level.entities()).orElseThrow())
                .map(start -> new Report.Start(
                        start.player(),
                        level.player(start.player()).name(),
                        level.player(start.player()).colour(),
                        start.x(),
                        start.z()))
                .toList();
        var groups = new ArrayList<Report.Group>();
        for (String value : study.values()) {
            groups.add(totals.get(groups.size())
                    .group(
                            value,
                            rows.values().stream()
                                    .filter(row -> row.value().equals(value))
                                    .toList(),
                            starts));
        }
        var notes = new ArrayList<String>();
        if (!study.renumbers()) {
            notes.add(
                    "The level has triggers, which name players by number, so each start kept its number. An advantage of the number would show as the start's.");
        }
        if (!study.module().has(Rules.class)) {
            notes.add("The project has no rules, so no computer gave orders.");
        }
        return new Report(
                "sandtable-balance",
                VERSION,
                study.name(),
                study.settings(),
                planned,
                starts,
                1.0 / study.teams(),
                notes,
                Cells.over(level.size()),
                groups,
                List.copyOf(rows.values()),
                study.map());
    }
}
