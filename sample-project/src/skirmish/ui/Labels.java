package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import dev.sandtable.api.Unit;
import skirmish.data.Deposit;
import skirmish.state.Rally;

/** What is drawn at places in the world: rally points, and the name of what the pointer is over. */
final class Labels {
    private Labels() {}

    static void draw(Frame frame, Seat seat) {
        Ui ui = frame.ui();
        for (Unit unit : seat.selection()) {
            unit.get(Rally.class)
                    .flatMap(rally -> seat.locate(rally.place(), 0))
                    .ifPresent(foot -> Parts.icon(
                            ui, foot.part(-10, -33, 36, 36), frame.world().type("command_rally"), "Rally"));
        }
        seat.hovered().filter(unit -> !unit.owner().equals(seat.player())).ifPresent(unit -> {
            String text = unit.type().title()
                    + unit.get(Deposit.class)
                            .map(deposit -> ": " + deposit.amount())
                            .orElse("");
            ui.pointer()
                    .ifPresent(pointer ->
                            note(ui, pointer, text, unit.owner().isEnemyOf(seat.player()) ? Tone.BAD : Tone.PLAIN));
        });
    }

    /** Beside the pointer. */
    static void note(Ui ui, Rect pointer, String text, Tone tone) {
        Rect box = pointer.part(20, 20, ui.textWidth(text, 13) + 14, 22);
        ui.fill(box, 0xb8000000);
        ui.text(box, text, 13, tone, Align.CENTRE);
    }
}
