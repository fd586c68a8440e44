package dev.sandtable.bench;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.Pcg32;
import dev.sandtable.match.Match;
import dev.sandtable.match.Observer;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** As {@link Muster}, but through a match's recorded orders, so that the match can be rewound. */
final class Reinforcements implements Observer {
    private static final int FILES = 24;
    private static final int SPACING = Fixed.of(1.2);
    private static final int TICKS_BETWEEN_MARCHES = 30;
    private static final int FIGHTING_TICKS = 2 * Sim.TICKS_PER_SECOND;

    private final Match match;
    private final List<Front.Company> companies;
    private final Map<Long, Front.Company> companyOf = new HashMap<>();
    private final Map<Front.Company, List<Long>> fresh = new LinkedHashMap<>();
    private final Set<Long> strikers = new HashSet<>();
    private final IntSummaryStatistics fighting = new IntSummaryStatistics();

    private boolean dismissed;

    Reinforcements(Front front, Match match) {
        this.match = match;
        companies = front.companies;
        for (Front.Company company : companies) {
            for (int i = 0; i < company.swordsmen() + company.archers(); i++) {
                enlist(company, i < company.swordsmen() ? "swordsman" : "archer", i / FILES, i % FILES);
            }
        }
    }

    /** The mean number who strike a blow within two seconds. */
    double fighting() {
        return fighting.getAverage();
    }

    /** An order given after a rewind would drop the rest of the match. */
    void dismiss() {
        dismissed = true;
        fresh.clear();
    }

    @Override
    public void happened(Events event, String typeName) {
        if (dismissed) {
            return;
        }
        if (event.kind() == Events.Kind.STRUCK) {
            strikers.add(event.unit());
        } else if (event.kind() == Events.Kind.DIED
                && companyOf.remove(event.unit()) instanceof Front.Company company) {
            enlist(company, typeName, 0, Pcg32.draw(event.tick(), event.slot(), FILES));
        } else if (event.kind() == Events.Kind.SPAWNED) {
            Front.Company company = companies.stream()
                    .filter(each -> each.player() == event.player())
                    .min(Comparator.comparingDouble(each ->
                            Math.hypot(each.x() - Fixed.toFloat(event.x()), each.z() - Fixed.toFloat(event.z()))))
                    .orElseThrow();
            companyOf.put(event.unit(), company);
            fresh.computeIfAbsent(company, _ -> new ArrayList<>()).add(event.unit());
        }
    }

    @Override
    public void ticked(Match unused) {
        if (match.tick() % TICKS_BETWEEN_MARCHES == 0) {
            fresh.forEach((company, units) -> match.submit(Order.attackMove(
                    company.player(),
                    units.stream().mapToLong(Long::longValue).toArray(),
                    company.goalX() * Fixed.ONE,
                    company.z() * Fixed.ONE)));
            fresh.clear();
        }
        if (!dismissed && match.tick() % FIGHTING_TICKS == 0) {
            fighting.accept(strikers.size());
            strikers.clear();
        }
    }

    private void enlist(Front.Company company, String type, int rank, int file) {
        match.submit(Order.test(
                Order.Test.SPAWN,
                company.player(),
                new long[0],
                company.x() * Fixed.ONE + Integer.signum(company.x() - company.goalX()) * rank * SPACING,
                company.z() * Fixed.ONE + (2 * file + 1 - FILES) * SPACING / 2,
                type));
    }
}
