package dev.sandtable.game;

import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Declared;
import dev.sandtable.code.Words;
import dev.sandtable.sim.Stats;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class TypeRef implements Type {
    private final Stage stage;
    private final String name;
    private final Map<Class<?>, Optional<?>> read = new HashMap<>();
    private Map<String, Words> components = Map.of();
    private int number = -1;

    TypeRef(Stage stage, String name) {
        this.stage = stage;
        this.name = name;
    }

    void rebind(int nextNumber, Map<String, Words> nextComponents) {
        number = nextNumber;
        components = nextComponents;
        read.clear();
    }

    /** In the scenario; -1 unless it is a unit or building. */
    int number() {
        return number;
    }

    Optional<Stats> stats() {
        return number < 0
                ? Optional.empty()
                : Optional.of(stage.scenario.types().get(number));
    }

    boolean has(String component) {
        return components.containsKey(component);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <C extends Record> Optional<C> get(Class<C> component) {
        Optional<?> known = read.get(component);
        if (known == null) {
            Declared declared = stage.slot(component).declared();
            known = Optional.ofNullable(components.get(declared.name()))
                    .map(words -> declared.codec().read(words.written(), stage));
            read.put(component, known);
        }
        return (Optional<C>) known;
    }

    @Override
    public <C extends Record> C getOrDefault(Class<C> component) {
        return get(component).orElseGet(() -> stage.fresh(component));
    }

    @Override
    public boolean has(Class<? extends Record> component) {
        return get(component).isPresent();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean exists() {
        return stage.catalog.entry(name).isPresent();
    }

    @Override
    public String title() {
        return stage.catalog.entry(name).map(TypeEntry::title).orElse(name);
    }

    @Override
    public String description() {
        return stage.catalog.entry(name).map(TypeEntry::description).orElse("");
    }

    @Override
    public boolean isUnit() {
        return number >= 0 && !isBuilding();
    }

    @Override
    public boolean isBuilding() {
        return number >= 0 && stage.scenario.types().get(number).building();
    }

    @Override
    public double stat(Stat stat) {
        return stats().map(stats -> Numbers.read(stats, stat)).orElse(0.0);
    }

    @Override
    public Vec size() {
        return stats().map(stats -> new Vec(
                        2 * Stage.metres(stats.radius() + stats.site().halfWidth()),
                        2 * Stage.metres(stats.radius() + stats.site().halfDepth())))
                .orElse(Vec.ZERO);
    }

    @Override
    public double factorAgainst(Type other) {
        return stats().orElse(null) instanceof Stats mine
                        && ((TypeRef) other).stats().orElse(null) instanceof Stats theirs
                        && mine.weapon().hits(theirs)
                ? mine.weapon().percents().get(theirs.armourGroup()) / 100.0
                : 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TypeRef that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
