package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Order;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui.Tone;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.List;
import java.util.Optional;
import skirmish.data.Produces;
import skirmish.order.Build;
import skirmish.order.Cast;
import skirmish.order.SetRally;
import skirmish.query.Offers;
import skirmish.query.WhyNot;

/** An order that waits for a click on the ground: a building's site, an ability's target or a rally point. */
final class Aiming {
    private enum Purpose {
        NONE,
        BUILD,
        CAST,
        RALLY
    }

    private Purpose purpose = Purpose.NONE;
    private Optional<Type> subject = Optional.empty();

    void build(Type building) {
        begin(Purpose.BUILD, Optional.of(building));
    }

    void cast(Type ability) {
        begin(Purpose.CAST, Optional.of(ability));
    }

    void rally() {
        begin(Purpose.RALLY, Optional.empty());
    }

    void stop() {
        begin(Purpose.NONE, Optional.empty());
    }

    boolean isOn() {
        return purpose != Purpose.NONE;
    }

    boolean isFor(Type type) {
        return subject.equals(Optional.of(type));
    }

    void follow(Frame frame, Seat seat, Messages messages) {
        Optional<Seat.Click> click = seat.aim();
        List<Unit> takers = seat.selection().stream().filter(this::takes).toList();
        if (takers.isEmpty()
                || seat.rightClick().isPresent()
                || frame.controls().action("cancel").pressed()) {
            stop();
        } else if (click.isPresent()) {
            land(frame, seat, takers, click.get(), messages);
        } else if (purpose == Purpose.BUILD) {
            seat.ground().ifPresent(place -> preview(frame, seat, site(place)));
        }
    }

    private void begin(Purpose next, Optional<Type> type) {
        purpose = next;
        subject = type;
    }

    private boolean takes(Unit unit) {
        return switch (purpose) {
            case BUILD -> Offers.buildings(unit).contains(subject.orElseThrow());
            case CAST -> Offers.abilities(unit).contains(subject.orElseThrow());
            case RALLY, NONE -> unit.has(Produces.class);
        };
    }

    private void preview(Frame frame, Seat seat, Vec site) {
        Optional<String> refusal = refusal(frame, seat, site);
        seat.ghost(subject.orElseThrow(), site, 0, refusal.isEmpty());
        refusal.ifPresent(reason ->
                frame.ui().pointer().ifPresent(pointer -> Labels.note(frame.ui(), pointer, reason, Tone.BAD)));
    }

    private void land(Frame frame, Seat seat, List<Unit> takers, Seat.Click click, Messages messages) {
        Vec place = purpose == Purpose.BUILD ? site(click.place()) : click.place();
        Optional<String> refusal = purpose == Purpose.BUILD ? refusal(frame, seat, place) : Optional.empty();
        if (refusal.isPresent()) {
            messages.refuse(frame, refusal.get());
            return;
        }
        Order order = switch (purpose) {
            case BUILD -> new Build(subject.orElseThrow(), place);
            case CAST -> new Cast(subject.orElseThrow(), place);
            case RALLY, NONE -> new SetRally(place);
        };
        seat.order(takers, order, click.queued());
        seat.mark(place, Parts.GOLD);
        if (purpose == Purpose.BUILD) {
            frame.shell().sound(frame.world().type("place"));
        }
        if (!click.queued()) {
            stop();
        }
    }

    private Optional<String> refusal(Frame frame, Seat seat, Vec site) {
        Type building = subject.orElseThrow();
        return WhyNot.buildAt(frame.world(), seat.player(), building, site)
                .or(() -> WhyNot.buy(frame.world(), seat.player(), building));
    }

    /** The nearest place at which the building's edges lie on the tiles'. */
    private Vec site(Vec place) {
        Vec half = subject.orElseThrow().size().times(0.5);
        return new Vec(Math.rint(place.x() - half.x()), Math.rint(place.z() - half.z())).plus(half);
    }
}
