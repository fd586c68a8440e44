package dev.sandtable.level;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What differs between two versions of a level. Finding it costs in proportion to the change. */
public record Patch(
        Map<LayerKind, List<ChunkAt>> layers,
        List<Entities.Change> entities,
        List<Mission.Change> mission,
        boolean grounds,
        boolean rules,
        boolean splines,
        boolean players,
        boolean settings,
        boolean conflicts) {
    public static Patch between(Level before, Level after) {
        Terrain old = before.terrain();
        Terrain next = after.terrain();
        var layers = new EnumMap<LayerKind, List<ChunkAt>>(LayerKind.class);
        for (LayerKind kind : LayerKind.values()) {
            layers.put(kind, next.layer(kind).changedSince(old.layer(kind)));
        }
        return new Patch(
                Collections.unmodifiableMap(layers),
                after.entities().changedSince(before.entities()),
                after.mission().changedSince(before.mission()),
                !next.grounds().equals(old.grounds()),
                !next.rules().equals(old.rules()),
                !next.splines().equals(old.splines()),
                !after.players().equals(before.players()),
                !after.settings().equals(before.settings()),
                !after.conflicts().equals(before.conflicts()));
    }

    public List<ChunkAt> chunks(LayerKind kind) {
        return layers.getOrDefault(kind, List.of());
    }
}
