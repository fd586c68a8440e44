package skirmish.ui;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import dev.sandtable.api.Unit;
import java.util.List;
import skirmish.query.Ledger;

/** The minimap, and the button that finds idle workers. */
final class MapPanel {
    private int turn;

    void draw(Frame frame, Seat seat, Rect area, boolean commanding) {
        Ui ui = frame.ui();
        ui.panel(area);
        ui.minimap(area.inset(8));

        List<Unit> idle = Ledger.idleWorkers(seat.player());
        if (idle.isEmpty() || !commanding) {
            return;
        }
        Controls.Action key = frame.controls().action(Keys.IDLE_WORKER);
        Rect button = area.part(0, -50, 46, 46);
        if (ui.button(button, "") || key.pressed()) {
            Unit worker = idle.get(turn++ % idle.size());
            seat.select(List.of(worker));
            seat.lookAt(worker.position());
        }
        ui.picture(button.inset(3), idle.getFirst().type());
        ui.text(
                button.inset(5, 3, 5, 3).aligned(1, 1, 30, 16),
                Integer.toString(idle.size()),
                14,
                Tone.ACCENT,
                Align.RIGHT);
        ui.tooltip(button, "Next idle worker  " + key.binding());
    }
}
