package skirmish.ui;

import dev.sandtable.api.Player.Control;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The lobby's table of who plays each side, and who observes. */
final class Slots {
    private static final double ROW = 31;
    private static final List<Optional<Control>> CONTROLS = List.of(
            Optional.of(Control.HUMAN),
            Optional.of(Control.WEAK),
            Optional.of(Control.NORMAL),
            Optional.of(Control.STRONG),
            Optional.empty());
    private static final List<String> WORDS = List.of("Open", "Weak", "Normal", "Strong", "Closed");

    private Slots() {}

    static boolean isOpen(Room.Slot slot) {
        return slot.member().isEmpty() && slot.control().equals(Optional.of(Control.HUMAN));
    }

    /** Returns the height that it took. */
    static double draw(Ui ui, Room room, Room.Member me, Rect area) {
        Rect heads = area.part(0, 0, area.width(), 20);
        ui.text(who(heads), "Player", 12, Tone.DIM, Align.LEFT);
        ui.text(team(heads), "Team", 12, Tone.DIM, Align.CENTRE);
        double down = 22;
        for (Room.Slot slot : room.slots()) {
            slot(ui, room, me, slot, area.part(0, down, area.width(), ROW - 3));
            down += ROW;
        }
        observers(ui, room, me, area.part(0, down, area.width(), ROW - 3));
        return down + ROW - 3;
    }

    private static void slot(Ui ui, Room room, Room.Member me, Room.Slot slot, Rect row) {
        boolean mine = slot.side() == me.side();
        ui.fill(row, mine ? 0x28000000 | (Parts.GOLD & 0xffffff) : 0x30000000);
        room.level().stream()
                .flatMap(level -> level.sides().stream())
                .filter(side -> side.number() == slot.side())
                .map(Shell.Side::colour)
                .forEach(colour -> ui.fill(row.part(7, 6, 16, 16), colour));
        ui.text(row.part(26, 0, 20, row.height()), Integer.toString(slot.side()), 14, Tone.PLAIN, Align.CENTRE);
        if (slot.member().isPresent()) {
            person(ui, room, slot.member().get(), row, me.isHost() && !mine);
        } else if (me.isHost()) {
            for (int i = 0; i < CONTROLS.size(); i++) {
                boolean lit = slot.control().equals(CONTROLS.get(i));
                Rect button = who(row).cell(i, CONTROLS.size(), 1, 3);
                if (ui.button(button, WORDS.get(i), lit ? State.CHOSEN : State.NORMAL)) {
                    room.setControl(slot.side(), CONTROLS.get(i));
                }
                ui.tooltip(
                        button,
                        CONTROLS.get(i).filter(Control::isComputer).isPresent() ? "The computer plays this side" : "");
            }
        } else {
            boolean computer = slot.control().filter(Control::isComputer).isPresent();
            String word = WORDS.get(Math.max(0, CONTROLS.indexOf(slot.control())));
            ui.text(who(row), computer ? word + " computer" : word, 15, computer ? Tone.PLAIN : Tone.DIM, Align.LEFT);
        }
        if (me.isHost() && slot.control().filter(Control::isComputer).isPresent()) {
            ui.text(status(row), "Computer", 14, Tone.DIM, Align.CENTRE);
        }
        if (isOpen(slot) && ui.button(status(row), "Sit here")) {
            room.sit(slot.side());
        }
        if (slot.control().isEmpty()) {
            return;
        }
        String team = Integer.toString(slot.team());
        if (!mine && !me.isHost()) {
            ui.text(team(row), team, 14, Tone.PLAIN, Align.CENTRE);
        } else if (ui.button(team(row), team)) {
            room.setTeam(slot.side(), slot.team() % room.slots().size() + 1);
        }
        ui.tooltip(team(row), mine || me.isHost() ? "Click for the next team" : "");
    }

    private static void person(Ui ui, Room room, Room.Member member, Rect row, boolean mayRemove) {
        ui.text(
                who(row).inset(0, 0, mayRemove ? 86 : 0, 0),
                member.name(),
                15,
                member.isMe() ? Tone.ACCENT : Tone.PLAIN,
                Align.LEFT);
        Rect remove = who(row).aligned(1, 0, 80, row.height());
        if (mayRemove && ui.button(remove, "Remove")) {
            room.drop(member);
        }
        ui.text(
                status(row),
                member.isHost() ? "Host" : member.isReady() ? "Ready" : "Not ready",
                14,
                member.isHost() || member.isReady() ? Tone.GOOD : Tone.DIM,
                Align.CENTRE);
    }

    private static void observers(Ui ui, Room room, Room.Member me, Rect row) {
        String names = room.members().stream()
                .filter(member -> member.side() == 0)
                .map(Room.Member::name)
                .collect(Collectors.joining(", "));
        ui.text(row.inset(7, 0, 0, 0), "Observers", 13, Tone.DIM, Align.LEFT);
        Rect list = row.inset(84, 0, 100, 0);
        ui.text(list, names.isEmpty() ? "None" : names, 14, names.isEmpty() ? Tone.DIM : Tone.PLAIN, Align.LEFT);
        ui.tooltip(list, ui.textWidth(names, 14) > list.width() ? names : "");
        if (me.side() != 0 && ui.button(status(row), "Observe")) {
            room.sit(0);
        }
    }

    private static Rect who(Rect row) {
        return row.inset(52, 0, 166, 0);
    }

    private static Rect team(Rect row) {
        return row.part(row.width() - 152, 0, 48, row.height());
    }

    private static Rect status(Rect row) {
        return row.aligned(1, 0, 92, row.height());
    }
}
