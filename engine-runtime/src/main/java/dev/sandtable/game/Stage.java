package dev.sandtable.game;

import dev.sandtable.api.Player;
import dev.sandtable.api.Row;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Budget;
import dev.sandtable.code.Codec;
import dev.sandtable.code.Declared;
import dev.sandtable.code.FieldWords;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Words;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Units;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What the API's objects stand on. It outlasts a swap of code or data, so that they do too. */
final class Stage implements Codec.Referents {
    /** A component, its table, which of the scenario's types have it, and all the types that do. */
    record Slot(Declared declared, ComponentTable table, boolean[] types, List<Type> havers) {}

    Level level;
    final Cues cues = new Cues();

    /** What the triggers have yet to hear. It is empty between ticks. */
    final Queue<Record> raised = new ArrayDeque<>();

    final List<PlayerRef> sides;
    /** Those that take part. */
    List<dev.sandtable.api.Player> players = List.of();

    BiConsumer<dev.sandtable.sim.Order, Boolean> onOrder = (_, _) -> {};
    Catalog catalog;
    Scenario scenario;
    Sim sim;
    Units units;
    Levers levers;
    GameModule module = GameModule.NONE;
    Plots plots;
    Standings standings;
    Stories stories;
    Permits permits;
    Map<Class<?>, Slot> slots = Map.of();
    /** By the scenario's numbers. */
    List<TypeRef> bodies = List.of();

    /** In order of name. */
    private final Map<String, TypeRef> types = new LinkedHashMap<>();

    private final Map<Class<?>, Object> defaults = new HashMap<>();

    Stage(Level level, Catalog catalog, Scenario scenario, Sim sim) {
        this.level = level;
        this.catalog = catalog;
        this.scenario = scenario;
        this.sim = sim;
        units = sim.units();
        levers = sim.levers();
        plots = new Plots(level, catalog);
        permits = new Permits(level, catalog, levers);
        standings = new Standings(level, levers);
        stories = new Stories(levers);
        sides = IntStream.rangeClosed(0, Player.HOSTILE)
                .mapToObj(number -> new PlayerRef(this, number))
                .toList();
    }

    /** Throws {@link BadInput}, with nothing changed, if the types or the state do not fit the code. */
    @SuppressWarnings("ReferenceEquality")
    void bind(
            Level nextLevel, Catalog nextCatalog, Scenario nextScenario, Sim nextSim, GameModule next, Fields layouts) {
        Map<String, Map<String, Words>> data = new LinkedHashMap<>();
        nextCatalog
                .entries()
                .forEach(type ->
                        data.put(type.name(), Components.words(next, type.components(), "the type " + type.name())));
        Map<String, ComponentTable> tables = Migration.run(nextSim.levers(), layouts, next);
        plots = nextLevel == level && nextCatalog == catalog ? plots : new Plots(nextLevel, nextCatalog);
        level = nextLevel;
        sides.forEach(PlayerRef::forgetStart);
        players = IntStream.rangeClosed(1, level.players().size())
                .filter(number -> Standings.takesPart(level, number))
                .<dev.sandtable.api.Player>mapToObj(this::playerOf)
                .toList();
        catalog = nextCatalog;
        scenario = nextScenario;
        sim = nextSim;
        units = sim.units();
        levers = sim.levers();
        module = next;
        standings = new Standings(level, levers);
        stories = new Stories(levers);
        permits = new Permits(level, catalog, levers);
        rebindTypes(data);
        defaults.clear();
        slots = new HashMap<>();
        module.components().forEach((name, declared) -> {
            var having = new boolean[bodies.size()];
            for (int type = 0; type < having.length; type++) {
                having[type] = bodies.get(type).has(name);
            }
            List<Type> havers = List.copyOf(
                    types.values().stream().filter(type -> type.has(name)).toList());
            slots.put(declared.type(), new Slot(declared, Objects.requireNonNull(tables.get(name)), having, havers));
        });
        List<ComponentTable> all = List.copyOf(tables.values());
        levers.onGone(id -> all.forEach(table -> table.remove(new Key(Key.UNIT, id))));
    }

    private void rebindTypes(Map<String, Map<String, Words>> data) {
        var old = new HashMap<>(types);
        types.clear();
        old.values().forEach(type -> type.rebind(-1, Map.of()));
        Map<String, Integer> numbers = new HashMap<>();
        for (int type = 0; type < scenario.types().size(); type++) {
            numbers.putIfAbsent(scenario.types().get(type).name(), type);
        }
        data.forEach((name, components) -> {
            TypeRef type = old.getOrDefault(name, new TypeRef(this, name));
            type.rebind(numbers.getOrDefault(name, -1), components);
            types.put(name, type);
        });
        bodies = scenario.types().stream().map(type -> typeOf(type.name())).toList();
    }

    Slot slot(Class<?> component) {
        Slot slot = slots.get(component);
        if (slot == null) {
            throw new IllegalArgumentException(component.getSimpleName() + " is not marked @Component");
        }
        return slot;
    }

    <C> Optional<C> get(Key key, Class<C> component) {
        Slot slot = slot(component);
        int row = slot.table.rowOf(key);
        return row < 0
                ? Optional.empty()
                : Optional.of(component.cast(slot.table.record(row, slot.declared.codec(), this)));
    }

    <C> C fresh(Class<C> component) {
        Object known = defaults.get(component);
        if (known == null) {
            Declared declared = slot(component).declared;
            known = declared.codec()
                    .read(
                            FieldWords.write(declared.name(), declared.shape(), Fields.EMPTY, false)
                                    .written(),
                            this);
            defaults.put(component, known);
        }
        return component.cast(known);
    }

    /** The living, by their rows. */
    List<Unit> living(IntPredicate wanted) {
        Budget.spend(1 + units.count() / 4);
        var found = new ArrayList<Unit>();
        for (int row = 0; row < units.count(); row++) {
            if (wanted.test(row) && units.isAlive(row)) {
                found.add(unitAt(row));
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** A coordinate in {@code Fixed} metres, brought onto the map. */
    int onMap(double metres) {
        if (Double.isNaN(metres)) {
            throw new IllegalArgumentException("a place is NaN");
        }
        return Fixed.of(Math.clamp(metres, 0, scenario.side()));
    }

    static double metres(int fixed) {
        return fixed / (double) Fixed.ONE;
    }

    UnitRef unitAt(int row) {
        return new UnitRef(this, units.id(row), row);
    }

    @Override
    public UnitRef unitOf(long id) {
        return new UnitRef(this, id, -1);
    }

    @Override
    public Row rowOf(long id) {
        return new RowRef(this, id);
    }

    @Override
    public PlayerRef playerOf(int number) {
        return sides.get(number);
    }

    @Override
    public TypeRef typeOf(String name) {
        TypeRef known = types.get(name);
        if (known == null && catalog.entry(name).orElse(null) instanceof TypeEntry renamed) {
            known = types.get(renamed.name());
        }
        return known != null ? known : new TypeRef(this, name);
    }
}
