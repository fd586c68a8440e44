package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Player.Control;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Picks a level, a side, and how strong each opponent is. */
final class LevelChoice {
    private static final List<Control> CONTROLS = List.of(Control.HUMAN, Control.WEAK, Control.NORMAL, Control.STRONG);
    private static final List<String> WORDS = List.of("You", "Weak", "Normal", "Strong");

    private final Map<Integer, Control> controls = new TreeMap<>();
    private int chosen;
    private double listOffset;
    private double sidesOffset;

    static List<Shell.Level> listed(Shell shell) {
        return shell.levels().stream().filter(level -> !level.isMission()).toList();
    }

    /** Returns whether the player went back. */
    boolean draw(Frame frame) {
        Ui ui = frame.ui();
        List<Shell.Level> levels = listed(frame.shell());
        Rect room = Parts.dialog(ui, "Skirmish", 800, 516);
        listOffset = ui.scroll(room.part(0, 0, 240, room.height() - 54), levels.size() * 56, listOffset, list -> {
            for (int i = 0; i < levels.size(); i++) {
                if (entry(ui, list.part(0, i * 56, list.width(), 52), levels.get(i), i == chosen)) {
                    chosen = i;
                    controls.clear();
                }
            }
        });
        Shell.Level level = levels.get(chosen);
        if (controls.isEmpty()) {
            for (Shell.Side side : level.sides()) {
                side.control()
                        .ifPresent(usual -> controls.put(
                                side.number(),
                                controls.isEmpty() ? Control.HUMAN : usual == Control.HUMAN ? Control.NORMAL : usual));
            }
        }
        Rect right = room.inset(260, 0, 0, 54);
        Rect map = right.aligned(1, 0, 228, 228);
        Rect about = right.part(0, 0, right.width() - 238, 228);
        double pictured =
                ui.picture(about.part(0, 0, about.width(), about.width() * 9 / 16), level) ? about.width() * 9 / 16 : 0;
        ui.text(about.inset(0, pictured + 4, 0, 0), level.briefing(), 13, Tone.DIM, Align.LEFT);
        ui.fill(map, 0xc0000000);
        ui.preview(map.inset(2), level);
        sidesOffset = ui.scroll(right.inset(0, 238, 0, 0), level.sides().size() * 34, sidesOffset, list -> {
            for (int i = 0; i < level.sides().size(); i++) {
                side(ui, list.part(0, i * 34, list.width(), 30), level.sides().get(i));
            }
        });
        boolean ready = controls.size() >= Math.min(2, level.sides().size());
        if (ui.button(room.aligned(1, 1, 180, 40), "Start", ready ? State.CHOSEN : State.DISABLED)) {
            frame.shell().start(level, controls);
        }
        return ui.button(room.aligned(0, 1, 140, 40), "Back");
    }

    private static boolean entry(Ui ui, Rect area, Shell.Level level, boolean lit) {
        boolean clicked = ui.button(area, "", lit ? State.CHOSEN : State.NORMAL);
        Rect words = area.inset(14, 6, 8, 6);
        ui.text(words.cell(0, 1, 2, 0), level.title(), 16, lit ? Tone.ACCENT : Tone.PLAIN, Align.LEFT);
        ui.text(
                words.cell(1, 1, 2, 0),
                level.sides().size() + " players  ·  " + level.size() + " m",
                12,
                Tone.DIM,
                Align.LEFT);
        return clicked;
    }

    private void side(Ui ui, Rect row, Shell.Side side) {
        ui.fill(row.part(0, 7, 16, 16), side.colour());
        ui.text(row.part(24, 0, 96, row.height()), side.number() + "  " + side.name(), 14, Tone.PLAIN, Align.LEFT);
        Rect choices = row.inset(124, 0, 0, 0);
        Optional<Control> now = Optional.ofNullable(controls.get(side.number()));
        // Your own side changes only when you take another, so that one is always yours.
        State other = now.equals(Optional.of(Control.HUMAN)) ? State.DISABLED : State.NORMAL;
        for (int i = 0; i < CONTROLS.size(); i++) {
            Control control = CONTROLS.get(i);
            if (ui.button(
                    choices.cell(i, 5, 1, 3), WORDS.get(i), now.equals(Optional.of(control)) ? State.CHOSEN : other)) {
                controls.replaceAll(
                        (_, old) -> control == Control.HUMAN && old == Control.HUMAN ? Control.NORMAL : old);
                controls.put(side.number(), control);
            }
        }
        if (ui.button(choices.cell(4, 5, 1, 3), "Closed", now.isEmpty() ? State.CHOSEN : other)) {
            controls.remove(side.number());
        }
    }
}
