package dev.sandtable.rerun;

import dev.sandtable.api.Player;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Point;
import dev.sandtable.match.Insight;
import dev.sandtable.match.Match;
import dev.sandtable.match.Observer;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Notes, the first time that each tick is played, who died, when it was decided, and whom each order found. */
final class Witness implements Observer {
    /** A game's order names units by their ids. */
    private static final Pattern ID = Pattern.compile("\"([0-7][0-9a-f]{15})\"");

    /**
     * An order, with those of its units and targets that were alive as it was given.
     *
     * @param unseen the targets that its player could not see, where that voids it
     */
    record Given(
            int tick,
            Order order,
            Map<Long, Insight.Other> units,
            Map<Long, Insight.Other> targets,
            Set<Long> unseen) {}

    record Death(int tick, Point at) {}

    final Match match;
    final List<Given> given = new ArrayList<>();
    /** By lasting id, in order of time. */
    final SequencedMap<Long, Death> deaths = new LinkedHashMap<>();

    /** When a player last won or lost. */
    @Nullable
    Integer decided;

    private List<Player.Outcome> outcomes;
    private int heard;
    private boolean fresh;

    Witness(Match match) {
        this.match = match;
        outcomes = outcomes();
        match.observe(this);
    }

    @Override
    public void begin(int tick) {
        fresh = tick > heard;
    }

    @Override
    public void ordered(Order order, boolean recorded) {
        if (!fresh || !recorded || !order.kind().changesTheMatch()) {
            return;
        }
        Insight now = match.insight();
        boolean pursues = order.kind() == Order.Kind.ATTACK || order.kind() == Order.Kind.FOLLOW;
        Map<Long, Insight.Other> targets = living(
                now,
                pursues
                        ? LongStream.of(order.target())
                        : ID.matcher(order.words())
                                .results()
                                .mapToLong(id -> HexFormat.fromHexDigitsToLong(id.group(1))));
        boolean unseen = pursues && !targets.isEmpty() && !now.sees(order.player(), order.target());
        given.add(new Given(
                match.tick(),
                order,
                living(now, Arrays.stream(order.units())),
                targets,
                unseen ? targets.keySet() : Set.of()));
    }

    private static Map<Long, Insight.Other> living(Insight now, LongStream ids) {
        var found = new LinkedHashMap<Long, Insight.Other>();
        ids.forEach(id -> now.find(id).ifPresent(unit -> found.put(id, unit)));
        return found;
    }

    @Override
    public void happened(Events event, String typeName) {
        if (fresh && event.kind() == Events.Kind.DIED) {
            deaths.put(
                    event.unit(),
                    new Death(event.tick(), new Point(Fixed.toFloat(event.x()), Fixed.toFloat(event.z()))));
        }
    }

    @Override
    public void ticked(Match played) {
        if (fresh) {
            heard = played.tick();
            List<Player.Outcome> now = outcomes();
            if (!now.equals(outcomes)) {
                outcomes = now;
                decided = heard;
            }
        }
    }

    private List<Player.Outcome> outcomes() {
        return match.world().players().stream().map(Player::outcome).toList();
    }
}
