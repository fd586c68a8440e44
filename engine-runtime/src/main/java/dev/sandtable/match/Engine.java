package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;

/** A simulation of one catalog, with what follows it for the picture's sake. */
final class Engine {

    final Scenario scenario;
    final Sim sim;
    final Events events;
    final Trails trails;
    final Heights heights;
    final ViewWriter viewWriter;

    Engine(Level level, Catalog catalog, Scenario scenario, long seed) {

        this.scenario = scenario;
        sim = new Sim(scenario, seed);
        events = sim.events();
        trails = new Trails(scenario, catalog);
        heights = new Heights(level, catalog, scenario);
        viewWriter = new ViewWriter(level, scenario, trails, heights);
    }
}
