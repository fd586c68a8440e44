package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Level;
import dev.sandtable.nav.Land;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A simulation of one level and catalog, with what follows it for the picture's sake. */
final class Engine {
    final Level level;
    final Catalog catalog;
    final Scenario scenario;
    final Sim sim;
    final Events events;
    final Trails trails;
    final Heights heights;
    final ViewWriter viewWriter;
    private final long seed;
    private final Land land;

    /** {@code catalog} has the level's overrides. */
    Engine(Level level, Catalog catalog, long seed) {
        this(Land.of(level, catalog), Scenario.of(level, catalog), seed, null);
    }

    private Engine(Land land, Scenario scenario, long seed, @Nullable Engine sharing) {
        this.land = land;
        this.scenario = scenario;
        this.seed = seed;
        level = land.level();
        catalog = land.catalog();
        sim = sharing == null ? new Sim(scenario, seed) : sharing.sim;
        events = sharing == null ? sim.events() : sharing.events;
        trails = new Trails(scenario, catalog);
        heights = new Heights(level, catalog, scenario);
        viewWriter = new ViewWriter(level, scenario, trails, heights);
    }

    /** The living units, without buildings. */
    int units() {
        int living = 0;
        for (int type = 0; type < scenario.types().size(); type++) {
            living += scenario.types().get(type).building() ? 0 : sim.living(type);
        }
        return living;
    }

    /** Throws {@link BadInput} if the match cannot go on under an edit. */
    void check(Amendment edit) {
        scenarioOf(Land.of(edit.level(), edit.catalog()));
        int cap = edit.level().settings().match().unitCap();
        if (cap < scenario.settings().unitCap() && cap < sim.mostUnits()) {
            throw new BadInput(
                    "",
                    "the match has had " + sim.mostUnits() + " units and buildings, and the unit cap is now " + cap,
                    "Raise the cap, or restart the match");
        }
    }

    /** One with the same state under an edit's ground and types. Its units have yet to be recast. It may take this one's simulation. */
    Engine amended(Amendment edit, boolean mayShare) {
        Engine next = moved(edit, mayShare);
        if (!next.sharesSimWith(this)) {
            next.sim.adopt(sim.namedState().renamedBy(next.catalog), false);
        }
        next.trails.restore(trails.save());
        return next;
    }

    /** One that is ready to restore a snapshot from the time of an edit. It may take this one's simulation. */
    Engine rewound(Amendment edit) {
        Engine next = moved(edit, true);
        next.sim.layOutAs(sim);
        return next;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean sharesSimWith(Engine other) {
        return sim == other.sim;
    }

    private Engine moved(Amendment edit, boolean mayShare) {
        Land nextLand = Land.of(edit.level(), edit.catalog());
        Scenario next = scenarioOf(nextLand);
        if (!mayShare || !next.hasTablesOf(scenario)) {
            return new Engine(nextLand, next, seed, null);
        }
        sim.become(next);
        return new Engine(nextLand, next, seed, this);
    }

    private Scenario scenarioOf(Land next) {
        if (next.level().size() != level.size()) {
            throw new BadInput("", "the map has been resized, which a match cannot follow", "Restart the match");
        }
        return scenario.after(land, next);
    }

    /** Whether the types differ in what the simulation or a game's rules can tell of them. */
    boolean hasOtherDataThan(Engine other) {
        return !scenario.types().equals(other.scenario.types())
                || (!catalog.equals(other.catalog) && !components().equals(other.components()));
    }

    private List<String> components() {
        return catalog.entries().stream()
                .map(type -> type.name() + Json.write(type.components()))
                .toList();
    }
}
