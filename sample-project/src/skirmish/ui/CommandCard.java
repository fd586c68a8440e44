package skirmish.ui;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Frame;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skirmish.data.Amount;
import skirmish.data.Cost;
import skirmish.query.Ledger;

/** The buttons for what is selected, with their hotkeys and what they cost. */
final class CommandCard {
    private static final int COLUMNS = 5;

    private final Aiming aiming;

    CommandCard(Aiming aiming) {
        this.aiming = aiming;
    }

    void draw(Frame frame, Seat seat, Rect least, boolean commanding, Messages messages) {
        List<Command> commands = new Commands(frame, seat, aiming).all();
        if (commands.isEmpty() || seat.isWatching()) {
            return;
        }
        Ui ui = frame.ui();
        int rows = Math.max(3, Math.ceilDiv(commands.size(), COLUMNS));
        Rect area = least.aligned(0, 1, least.width(), least.height() + (rows - 3) * 52);
        ui.panel(area);
        // Where two share a key, the first has it.
        List<String> taken = new ArrayList<>();
        for (int i = 0; i < rows * COLUMNS; i++) {
            Rect tile = area.inset(10).cell(i, COLUMNS, rows, 3);
            if (i >= commands.size()) {
                ui.fill(tile.inset(1), 0x38000000);
                continue;
            }
            Command command = commands.get(i);
            Optional<Controls.Action> key = command.key().filter(action -> !taken.contains(action.binding()));
            String binding = key.map(Controls.Action::binding).orElse("");
            taken.add(binding);
            boolean keyed = commanding
                    && key.filter(action -> !Commands.ENGINES.contains(action.name()) && action.pressed())
                            .isPresent();
            if (button(ui, tile, command, binding) || keyed) {
                command.refusal().ifPresentOrElse(reason -> messages.refuse(frame, reason), command.run());
            }
            if (ui.hovered(tile)) {
                explain(frame, seat.player(), command, binding, area);
            }
        }
    }

    private boolean button(Ui ui, Rect tile, Command command, String binding) {
        boolean clicked = ui.button(tile, "", aiming.isFor(command.type()) ? State.CHOSEN : State.NORMAL);
        Parts.icon(ui, tile.inset(4), command.type(), command.type().title());
        Rect face = tile.inset(2);
        if (command.refusal().isPresent()) {
            ui.fill(face, 0x88101010);
            ui.fill(face.aligned(0, 1, face.width(), face.height() * command.waiting()), 0x5058b4ff);
        }
        if (!binding.isEmpty()) {
            Rect corner = face.part(0, 0, Math.min(face.width(), ui.textWidth(binding, 10) + 6), 13);
            ui.fill(corner, 0xa0000000);
            ui.text(corner, binding, 10, Tone.ACCENT, Align.CENTRE);
        }
        return clicked;
    }

    private static void explain(Frame frame, Player player, Command command, String binding, Rect card) {
        Ui ui = frame.ui();
        Type type = command.type();
        Cost cost = type.getOrDefault(Cost.class);
        double words = ui.textHeight(type.description(), 13, card.width() - 28);
        double height = 50
                + words
                + (type.has(Cost.class) ? 26 : 0)
                + (command.refusal().isPresent() ? 20 : 0);
        Rect panel = card.part(0, -height - 4, card.width(), height);
        ui.panel(panel);
        Rect rest = panel.inset(14, 11, 14, 11);
        Rect heading = rest.part(0, 0, rest.width(), 22);
        ui.text(heading, type.title(), 16, Tone.ACCENT, Align.LEFT);
        ui.text(heading, binding, 13, Tone.DIM, Align.RIGHT);
        rest = rest.inset(0, 26, 0, 0);
        if (type.has(Cost.class)) {
            Rect row = rest.part(0, 0, rest.width(), 20);
            ui.text(row, cost.seconds() > 0 ? Parts.number(cost.seconds()) + " s" : "", 13, Tone.DIM, Align.RIGHT);
            for (Amount part : cost.price()) {
                boolean enough = Ledger.stock(player, part.resource()) >= part.amount();
                row = Parts.amount(
                        ui, row, part.resource(), Integer.toString(part.amount()), enough ? Tone.PLAIN : Tone.BAD);
            }
            if (cost.supply() > 0) {
                Parts.amount(ui, row, frame.world().type("supply"), Integer.toString(cost.supply()), Tone.PLAIN);
            }
            rest = rest.inset(0, 26, 0, 0);
        }
        ui.text(rest.part(0, 0, rest.width(), words), type.description(), 13, Tone.PLAIN, Align.LEFT);
        ui.text(rest.inset(0, words, 0, 0), command.refusal().orElse(""), 13, Tone.BAD, Align.LEFT);
    }
}
