package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Order;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Screen;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skirmish.query.Offers;

/** All that the player sees over the battlefield. Start reading here. */
public final class SkirmishScreen implements Screen {
    private final Menus menus = new Menus();
    private final Aiming aiming = new Aiming();
    private final CommandCard card = new CommandCard(aiming);
    private final Messages messages = new Messages();
    private final MapPanel map = new MapPanel();
    private final Chat chat = new Chat();

    @Override
    public void start(Frame frame) {
        Keys.declare(frame);
    }

    @Override
    public void draw(Frame frame) {
        frame.seat().ifPresent(seat -> drawMatch(frame, seat));
        menus.draw(frame);
    }

    private void drawMatch(Frame frame, Seat seat) {
        boolean commanding = !menus.isOpen() && !seat.isWatching();
        if (commanding && aiming.isOn()) {
            aiming.follow(frame, seat, messages);
        } else if (commanding) {
            seat.rightClick().ifPresent(click -> orderEach(seat, click));
        }
        Labels.draw(frame, seat);

        Rect screen = frame.ui().bounds().inset(6);
        Rect left = screen.aligned(0, 1, 172, 172);
        Rect right = screen.aligned(1, 1, 272, 172);
        Rect between = screen.inset(left.width() + 6, 0, right.width() + 6, 0);
        if (TopBar.draw(frame, seat, screen)) {
            menus.pause(frame);
        }
        messages.draw(frame, seat, screen.inset(6, 0, 0, left.height() + 58));
        map.draw(frame, seat, left, commanding);
        SelectionPanel.draw(frame, seat, between.aligned(0.5, 1, Math.min(between.width(), 620), 124));
        card.draw(frame, seat, right, commanding, messages);
        Rooms.of(frame).ifPresent(room -> {
            double taken = seat.isWatching() ? Standings.draw(frame, room, screen) : 0;
            Rect middle = screen.inset(0, 0, 0, 130).aligned(0.5, 1, 400, 220);
            chat.drawOverMatch(frame, room, middle, !menus.isOpen() && !Rooms.isOver(room));
            RoomNotices.draw(frame, room, screen.inset(0, 44, taken, 0), menus::ask);
        });
    }

    /** Those that get no order here get the engine's: a move or an attack. */
    private static void orderEach(Seat seat, Seat.Click click) {
        Map<Order, List<Unit>> takers = new LinkedHashMap<>();
        for (Unit unit : seat.selection()) {
            Offers.rightClick(unit, click.unit(), click.place())
                    .ifPresent(order -> takers.computeIfAbsent(order, _ -> new ArrayList<>())
                            .add(unit));
        }
        takers.forEach((order, units) -> seat.order(units, order, click.queued()));
        if (!takers.isEmpty()) {
            seat.mark(click.unit().map(Unit::position).orElse(click.place()), Parts.GOLD);
        }
    }
}
