package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;

/** The saved games, to load, to replace or to delete. */
final class SavesPage {
    private String label = "";
    private double offset;

    /** Returns whether the player is done here. */
    boolean draw(Frame frame, boolean saving) {
        Ui ui = frame.ui();
        Shell shell = frame.shell();
        List<Shell.Save> saves = shell.saves();
        Rect room = Parts.dialog(ui, saving ? "Save game" : "Load game", 560, 460);
        Rect body = room.inset(0, saving ? 48 : 0, 0, 54);
        if (saves.isEmpty()) {
            ui.text(body, "No saved games yet", 16, Tone.DIM, Align.CENTRE);
        }
        offset = ui.scroll(body, saves.size() * 44, offset, list -> {
            for (int i = 0; i < saves.size(); i++) {
                entry(ui, list.part(0, i * 44, list.width(), 40), saves.get(i));
            }
        });
        Optional<Shell.Save> chosen = saves.stream()
                .filter(save -> save.label().equals(label.strip()))
                .findFirst();
        if (ui.button(room.aligned(0.5, 1, 140, 40), "Delete", chosen.isPresent() ? State.NORMAL : State.DISABLED)) {
            chosen.ifPresent(shell::delete);
            label = "";
        }
        Rect confirm = room.aligned(1, 1, 140, 40);
        boolean back = ui.button(room.aligned(0, 1, 140, 40), "Back");
        if (!saving) {
            if (ui.button(confirm, "Load", chosen.isPresent() ? State.CHOSEN : State.DISABLED)) {
                chosen.ifPresent(shell::load);
            }
            return back;
        }
        String usual = "Battle at " + Parts.clock(frame.world().tick());
        label = Parts.field(ui, room.part(0, 0, room.width(), 36), label, usual);
        boolean saved = ui.button(confirm, chosen.isPresent() ? "Replace" : "Save", State.CHOSEN);
        if (saved) {
            label = label.isBlank() ? usual : label.strip();
            shell.save(label);
        }
        return back || saved;
    }

    private void entry(Ui ui, Rect area, Shell.Save save) {
        boolean lit = save.label().equals(label.strip());
        if (ui.button(area, "", lit ? State.CHOSEN : State.NORMAL)) {
            label = save.label();
        }
        ui.text(area.inset(14, 10, 180, 10), save.label(), 15, lit ? Tone.ACCENT : Tone.PLAIN, Align.LEFT);
        String when = DateTimeFormatter.ofPattern("d MMM, HH:mm")
                .format(Instant.ofEpochMilli(save.time()).atZone(ZoneId.systemDefault()));
        ui.text(area.inset(0, 0, 14, 0), Parts.clock(save.tick()) + "  ·  " + when, 13, Tone.DIM, Align.RIGHT);
    }
}
