package dev.sandtable.edit.entity;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Kind;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.verb.Verb;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Questions about the level that no panel asks. */
public final class QueryVerbs {
    private QueryVerbs() {}

    @Verb(
            name = "entity.find",
            label = "Find entities",
            doc = "Answers as entity.list does, for those that meet every condition given.")
    public record Find(
            @Doc("[x, z, width, depth], edges included.") @Nullable
            Area area,

            @Doc("[x, z]: only those within radius of it, nearest first.") @Nullable
            Point near,

            @Doc("Metres from near.") @Range(min = 0, max = 100_000) @Default("10")
            double radius,

            @Doc("Types' names. Default: all.") @Default("[]")
            List<String> types,

            @Doc("Their owner; 0 is neutral.") @Range(min = 0, max = Player.HOSTILE) @Nullable
            Integer player)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Set<String> wanted = types.stream()
                    .map(name -> Lookup.type(
                                    desk.document().catalog(), name, Kind::placeable, "unit, building or prop type")
                            .name())
                    .collect(Collectors.toSet());
            return desk.document().level().entities().stream()
                    .filter(entity -> wanted.isEmpty() || wanted.contains(entity.type()))
                    .filter(entity -> player == null || entity.player() == player)
                    .filter(entity -> area == null
                            || (entity.x() >= area.x()
                                    && entity.x() <= area.x() + area.width()
                                    && entity.z() >= area.z()
                                    && entity.z() <= area.z() + area.depth()))
                    .filter(entity -> distance(entity) <= radius)
                    .sorted(Comparator.comparingDouble(this::distance))
                    .toList();
        }

        private double distance(Entity entity) {
            return near == null ? 0 : near.distanceTo(new Point(entity.x(), entity.z()));
        }
    }
}
