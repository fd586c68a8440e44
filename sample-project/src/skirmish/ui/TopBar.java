package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.List;
import skirmish.query.Ledger;

/** Resources, supply, the clock and the way to the menu. */
final class TopBar {
    private static final double SLOT = 104;

    private TopBar() {}

    /** Returns whether the menu was asked for. */
    static boolean draw(Frame frame, Seat seat, Rect screen) {
        if (!Rooms.isObserving(frame)) {
            stock(frame, seat.player(), screen);
        }
        return corner(frame, screen);
    }

    private static void stock(Frame frame, Player player, Rect screen) {
        Ui ui = frame.ui();
        List<Type> resources = Ledger.resources(frame.world());
        int limit = Ledger.supplyLimit(frame.world(), player);
        Rect bar = screen.aligned(1, 0, SLOT * (resources.size() + (limit > 0 ? 1 : 0)) + 32, 40);
        ui.panel(bar);
        Rect slot = bar.part(14, 8, SLOT, 24);
        for (Type resource : resources) {
            Parts.amount(ui, slot, resource, Integer.toString(Ledger.stock(player, resource)), Tone.PLAIN);
            ui.tooltip(slot, resource.title() + "\n" + resource.description());
            slot = slot.part(SLOT, 0, SLOT + 10, 24);
        }
        // A mission may give a player a band of soldiers and no base.
        if (limit > 0) {
            int used = Ledger.supplyUsed(player);
            Type supply = frame.world().type("supply");
            Parts.amount(ui, slot, supply, used + "/" + limit, used >= limit ? Tone.BAD : Tone.PLAIN);
            ui.tooltip(slot, supply.title() + "\n" + supply.description());
        }
    }

    private static boolean corner(Frame frame, Rect screen) {
        Ui ui = frame.ui();
        Shell shell = frame.shell();
        String clock =
                Parts.clock(frame.world().tick()) + (shell.speed() == 1 ? "" : "  ×" + Parts.number(shell.speed()));
        Rect corner = screen.part(0, 0, shell.speed() == 1 ? 156 : 196, 40);
        ui.panel(corner);
        ui.text(corner.inset(84, 0, 8, 0), clock, 15, Tone.PLAIN, Align.CENTRE);
        if (shell.isPaused() && Rooms.of(frame).isEmpty()) {
            ui.text(screen.aligned(0.5, 0, 200, 40), "Paused", 22, Tone.ACCENT, Align.CENTRE);
        }
        Rooms.of(frame)
                .filter(room -> room.delay() > 0 && !Rooms.isOver(room) && !Rooms.isObserving(frame))
                .ifPresent(room -> {
                    Rect delay = corner.part(corner.width() + 4, 9, 104, 22);
                    ui.fill(delay, 0x98000000);
                    ui.text(delay, "Delay " + Math.round(room.delay() * 1000) + " ms", 13, Tone.PLAIN, Align.CENTRE);
                });
        Rect menu = corner.part(7, 7, 74, 26);
        boolean clicked = ui.button(menu, "Menu");
        ui.tooltip(menu, frame.controls().action(Keys.MENU).binding());
        return clicked;
    }
}
