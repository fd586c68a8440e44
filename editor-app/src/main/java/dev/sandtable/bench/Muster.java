package dev.sandtable.bench;

import dev.sandtable.core.Fixed;
import dev.sandtable.core.Pcg32;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import java.util.List;

/** Keeps a front's companies at full strength: the dead are replaced where their company mustered, and march in squads. */
final class Muster {
    private static final int SQUAD = 4;
    private static final int FILES = 24;
    private static final int SPACING = Fixed.of(1.2);

    private final Sim sim;
    private final Events events;
    private final List<Front.Company> companies;
    private final int swordsman;
    private final int archer;
    /** By a unit's slot. */
    private final int[] companyOf;
    /** For each company, the types of those who are to be replaced. */
    private final int[][] fallen;

    private final int[] fallenCount;
    /** A simulation keeps no order, so each company's is filled again and again. */
    private final Order[] marches;

    Muster(Front front, Scenario scenario, Sim sim) {
        this.sim = sim;
        events = sim.events();
        companies = front.companies;
        swordsman = scenario.type("swordsman");
        archer = scenario.type("archer");
        companyOf = new int[sim.units().x.length];
        fallen = new int[companies.size()][SQUAD];
        fallenCount = new int[companies.size()];
        marches = companies.stream().map(company -> march(company, SQUAD)).toArray(Order[]::new);
        for (int index = 0; index < companies.size(); index++) {
            Front.Company company = companies.get(index);
            Order order = march(company, company.swordsmen() + company.archers());
            for (int i = 0; i < order.units().length; i++) {
                order.units()[i] = enlist(index, i < company.swordsmen() ? swordsman : archer, i / FILES, i % FILES);
            }
            sim.apply(order);
        }
    }

    /** Comes after each tick. */
    void reinforce() {
        while (events.poll()) {
            if (events.kind() == Events.Kind.DIED) {
                int company = companyOf[events.slot()];
                fallen[company][fallenCount[company]++] = events.type();
                if (fallenCount[company] == SQUAD) {
                    sendSquad(company);
                }
            }
        }
    }

    private void sendSquad(int company) {
        int file = Pcg32.draw(sim.ticks(), company, FILES - SQUAD + 1);
        for (int i = 0; i < SQUAD; i++) {
            marches[company].units()[i] = enlist(company, fallen[company][i], 0, file + i);
        }
        fallenCount[company] = 0;
        sim.apply(marches[company]);
    }

    private long enlist(int index, int type, int rank, int file) {
        Front.Company company = companies.get(index);
        int back = Integer.signum(company.x() - company.goalX());
        long id = sim.spawn(
                type,
                company.player(),
                company.x() * Fixed.ONE + back * rank * SPACING,
                company.z() * Fixed.ONE + (2 * file + 1 - FILES) * SPACING / 2,
                -back * Fixed.ONE / 4,
                index);
        companyOf[sim.units().slot(sim.units().count() - 1)] = index;
        return id;
    }

    private static Order march(Front.Company company, int count) {
        return Order.attackMove(
                company.player(), new long[count], company.goalX() * Fixed.ONE, company.z() * Fixed.ONE);
    }
}
