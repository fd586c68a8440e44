package skirmish.ui;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Shell.Option;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.List;

/** Sound, picture and keys. */
final class OptionsPage {
    private static final List<String> QUALITIES = List.of("Auto", "Low", "Medium", "High", "Highest");
    private static final List<Integer> SCALES = List.of(75, 100, 125, 150, 200);
    private static final double ROW = 38;

    private boolean showingKeys;
    private String rebinding = "";
    private double offset;

    /** Returns whether the player went back. */
    boolean draw(Frame frame) {
        Ui ui = frame.ui();
        Rect room = Parts.dialog(ui, "Options", 600, 516);
        Rect tabs = room.aligned(0.5, 0, 320, 34);
        if (ui.button(tabs.cell(0, 2, 1, 6), "General", showingKeys ? State.NORMAL : State.CHOSEN)) {
            showingKeys = false;
            rebinding = "";
        }
        if (ui.button(tabs.cell(1, 2, 1, 6), "Keys", showingKeys ? State.CHOSEN : State.NORMAL)) {
            showingKeys = true;
        }
        Rect body = room.inset(0, 48, 0, 54);
        if (showingKeys) {
            keys(frame, body);
            if (ui.button(room.aligned(1, 1, 160, 40), "Reset keys")) {
                frame.controls().resetBindings();
            }
        } else {
            general(ui, frame.shell(), body);
        }
        boolean back = ui.button(room.aligned(0, 1, 140, 40), "Back");
        rebinding = back ? "" : rebinding;
        return back;
    }

    private static void general(Ui ui, Shell shell, Rect body) {
        volume(ui, shell, row(ui, body, 0, "Volume"), Option.VOLUME);
        volume(ui, shell, row(ui, body, 1, "Effects"), Option.EFFECTS_VOLUME);
        volume(ui, shell, row(ui, body, 2, "Music"), Option.MUSIC_VOLUME);
        toggle(ui, shell, row(ui, body, 3, "Edge scrolling"), Option.EDGE_SCROLLING);
        Rect scales = row(ui, body, 4, "Interface size");
        for (int i = 0; i < SCALES.size(); i++) {
            choice(ui, shell, scales.cell(i, 5, 1, 4), SCALES.get(i) + "%", Option.UI_SCALE, SCALES.get(i) / 100.0);
        }
        language(ui, shell, row(ui, body, 5, "Missions' language"));
        if (!shell.isEditor()) {
            Rect qualities = row(ui, body, 6, "Quality");
            for (int i = 0; i < QUALITIES.size(); i++) {
                choice(ui, shell, qualities.cell(i, 5, 1, 4), QUALITIES.get(i), Option.QUALITY, i);
            }
            toggle(ui, shell, row(ui, body, 7, "Full screen"), Option.FULL_SCREEN);
            toggle(ui, shell, row(ui, body, 8, "Vertical sync"), Option.VSYNC);
        }
    }

    /** Each click goes on to the next. */
    private static void language(Ui ui, Shell shell, Rect area) {
        List<String> tags = shell.languages();
        String now = shell.language();
        int at = tags.contains(now) ? tags.indexOf(now) : tags.indexOf(now.split("-", 2)[0]);
        if (ui.button(area.aligned(0, 0, 230, area.height()), shell.languageName(at < 0 ? now : tags.get(at)))) {
            shell.setLanguage(tags.get((at + 1) % tags.size()));
        }
    }

    /** Returns the room beside the label. */
    private static Rect row(Ui ui, Rect body, int index, String label) {
        Rect row = body.part(0, index * ROW, body.width(), 30);
        ui.text(row, label, 15, Tone.PLAIN, Align.LEFT);
        return row.inset(160, 0, 0, 0);
    }

    private static void volume(Ui ui, Shell shell, Rect area, Option option) {
        shell.setOption(option, ui.slider(area.inset(0, 0, 52, 0), shell.option(option)));
        ui.text(area, Math.round(shell.option(option) * 100) + "%", 14, Tone.DIM, Align.RIGHT);
    }

    private static void toggle(Ui ui, Shell shell, Rect area, Option option) {
        boolean on = shell.option(option) > 0;
        shell.setOption(option, ui.toggle(area, on ? "On" : "Off", on) ? 1 : 0);
    }

    private static void choice(Ui ui, Shell shell, Rect area, String label, Option option, double value) {
        if (ui.button(area, label, shell.option(option) == value ? State.CHOSEN : State.NORMAL)) {
            shell.setOption(option, value);
        }
    }

    private void keys(Frame frame, Rect body) {
        Ui ui = frame.ui();
        if (!rebinding.isEmpty()) {
            frame.controls().capture().ifPresent(key -> {
                if (!key.equals("Escape")) {
                    frame.controls().action(rebinding).bind(key);
                }
                rebinding = "";
            });
        }
        List<Controls.Action> actions = frame.controls().actions();
        offset = ui.scroll(body, actions.size() * 32, offset, list -> {
            for (int i = 0; i < actions.size(); i++) {
                Controls.Action action = actions.get(i);
                Rect row = list.part(0, i * 32, list.width(), 30);
                ui.fill(row, i % 2 == 0 ? 0x30000000 : 0);
                ui.text(row.inset(10, 0, 190, 0), action.title(), 14, Tone.PLAIN, Align.LEFT);
                boolean waiting = action.name().equals(rebinding);
                String label = waiting ? "Press a key…" : action.binding().isEmpty() ? "None" : action.binding();
                if (ui.button(row.aligned(1, 0.5, 170, 28), label, waiting ? State.CHOSEN : State.NORMAL)) {
                    rebinding = waiting ? "" : action.name();
                }
            }
        });
    }
}
