package dev.sandtable.render;

import dev.sandtable.ground.Footing;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Labels for the editor: the player of each start location, and the selected entities that have names. */
final class NameTags {
    private static final int MOST = 100;
    private static final double SIZE = 14;

    private final Sites starts = new Sites();

    List<Sketch.Label> of(Scene scene, View view, LookCache<Rig> rigs) {
        Level level = scene.level();
        starts.update(level, scene.catalog(), Set.of(Entity.START));
        Set<Long> selected = scene.overlay().selected();
        Stream<Entity> named = selected.size() > MOST
                ? Stream.empty()
                : selected.stream()
                        .sorted()
                        .map(id -> level.entities().get(new EntityId(id)))
                        .filter(entity -> entity != null
                                && !entity.name().isBlank()
                                && !entity.type().equals(Entity.START));
        Footing footing = Footing.of(level, scene.catalog());
        return Stream.concat(
                        starts.near(view, 8, Float.POSITIVE_INFINITY)
                                .limit(MOST)
                                .map(Sites.Site::entity),
                        named)
                .map(entity -> {
                    boolean start = entity.type().equals(Entity.START);
                    Player player = level.player(entity.player());
                    double top = footing.heightOf(entity)
                            + rigs.get(entity.type()).bounds.maxY() * entity.scale();
                    return new Sketch.Label(
                            start ? player.name() : entity.name(),
                            entity.x(),
                            top,
                            entity.z(),
                            start ? paler(player.colour().rgb()) : 0xffffff,
                            SIZE);
                })
                .toList();
    }

    /** Halfway to white, so that a dark colour stands out from the outline. */
    private static int paler(int rgb) {
        return (rgb >> 1 & 0x7f7f7f) + 0x808080;
    }
}
