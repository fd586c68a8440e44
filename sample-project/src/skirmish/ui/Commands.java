package skirmish.ui;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Frame;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import skirmish.data.Ability;
import skirmish.data.Produces;
import skirmish.order.Cancel;
import skirmish.order.Cast;
import skirmish.order.Produce;
import skirmish.query.Offers;
import skirmish.query.WhyNot;

/** What the selected can be told to do. */
final class Commands {
    /** The engine answers the keys of these itself. */
    static final List<String> ENGINES = List.of("move", "stop", "hold", "patrol", "attackMove");

    private final Frame frame;
    private final Seat seat;
    private final Aiming aiming;
    private final World world;

    Commands(Frame frame, Seat seat, Aiming aiming) {
        this.frame = frame;
        this.seat = seat;
        this.aiming = aiming;
        world = frame.world();
    }

    List<Command> all() {
        List<Command> all = new ArrayList<>();
        if (seat.selection().stream().anyMatch(unit -> unit.type().isUnit())) {
            for (String name : ENGINES) {
                Controls.Action action = frame.controls().action(name);
                all.add(plain(name.toLowerCase(Locale.ROOT), Optional.of(action), () -> {
                    aiming.stop();
                    action.perform();
                }));
            }
        }
        offered(Offers::products).forEach((type, buildings) -> all.add(product(type, buildings)));
        offered(Offers::abilities).forEach((type, casters) -> all.add(ability(type, casters)));
        offered(Offers::buildings)
                .forEach((type, _) ->
                        all.add(typed(type, WhyNot.buy(world, seat.player(), type), 0, () -> aiming.build(type))));
        if (seat.selection().stream()
                .anyMatch(unit -> unit.has(Produces.class)
                        && !unit.getOrDefault(Produces.class).units().isEmpty())) {
            all.add(plain("rally", Optional.of(frame.controls().action(Keys.RALLY)), aiming::rally));
        }
        List<Unit> unfinished =
                seat.selection().stream().filter(unit -> unit.built() < 1).toList();
        if (!unfinished.isEmpty()) {
            all.add(plain("cancel", Optional.empty(), () -> seat.order(unfinished, new Cancel(0), false)));
        }
        return all;
    }

    private Command product(Type type, List<Unit> buildings) {
        Unit freest = buildings.stream()
                .min(Comparator.comparingInt(unit -> Offers.queue(unit).size()))
                .orElseThrow();
        return typed(
                type, WhyNot.produce(world, freest, type), 0, () -> seat.order(buildings, new Produce(type), false));
    }

    private Command ability(Type type, List<Unit> casters) {
        Unit readiest = casters.stream()
                .min(Comparator.comparingDouble(unit -> Offers.cooldown(world, unit, type)))
                .orElseThrow();
        Ability ability = type.getOrDefault(Ability.class);
        return typed(
                type,
                WhyNot.cast(world, readiest, type),
                Offers.cooldown(world, readiest, type) / Math.max(1, ability.cooldown()),
                ability.isAimed()
                        ? () -> aiming.cast(type)
                        : () -> seat.order(casters, new Cast(type, readiest.position()), false));
    }

    /** Each type that any of the selected offers, with those that do. */
    private Map<Type, List<Unit>> offered(Function<Unit, List<Type>> offers) {
        Map<Type, List<Unit>> takers = new LinkedHashMap<>();
        for (Unit unit : seat.selection()) {
            offers.apply(unit)
                    .forEach(type ->
                            takers.computeIfAbsent(type, _ -> new ArrayList<>()).add(unit));
        }
        return takers;
    }

    private Command typed(Type type, Optional<String> refusal, double waiting, Runnable run) {
        return new Command(type, Optional.of(Keys.of(frame, type)), refusal, waiting, run);
    }

    private Command plain(String name, Optional<Controls.Action> key, Runnable run) {
        return new Command(world.type("command_" + name), key, Optional.empty(), 0, run);
    }
}
