package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.Comparator;
import java.util.List;

/** Picks a mission, and shows its picture and briefing. */
final class MissionChoice {
    private static final double ROW = 50;
    private static final double LETTERS = 15;

    private String chosen = "";
    private double listOffset;
    private double briefingOffset;

    static List<Shell.Level> listed(Shell shell) {
        return shell.levels().stream()
                .filter(level -> level.isMission() && !level.isHidden())
                .sorted(Comparator.comparingInt(Shell.Level::order))
                .toList();
    }

    /** Returns whether the player went back. */
    boolean draw(Frame frame) {
        Ui ui = frame.ui();
        List<Shell.Level> missions = listed(frame.shell());
        Shell.Level shown = missions.stream()
                .filter(level -> level.name().equals(chosen))
                .findFirst()
                .orElse(missions.getFirst());
        Rect room = Parts.dialog(ui, "Missions", 800, 516);
        listOffset = ui.scroll(room.part(0, 0, 240, room.height() - 54), missions.size() * ROW, listOffset, list -> {
            for (int i = 0; i < missions.size(); i++) {
                Shell.Level mission = missions.get(i);
                boolean lit = mission.name().equals(shown.name());
                Rect row = list.part(0, i * ROW, list.width(), ROW - 4);
                if (ui.button(row, "", lit ? State.CHOSEN : State.NORMAL)) {
                    chosen = mission.name();
                    briefingOffset = 0;
                }
                ui.text(
                        row.inset(14, 2, 8, 2),
                        (i + 1) + ".  " + mission.title(),
                        16,
                        lit ? Tone.ACCENT : Tone.PLAIN,
                        Align.LEFT);
            }
        });
        return brief(frame, shown, room, room.inset(260, 0, 0, 54));
    }

    /** One mission alone, such as the one that a victory leads to. Returns as {@link #draw} does. */
    boolean drawOne(Frame frame, Shell.Level level) {
        Rect room = Parts.dialog(frame.ui(), level.title(), 560, 516);
        return brief(frame, level, room, room.inset(0, 0, 0, 54));
    }

    private boolean brief(Frame frame, Shell.Level level, Rect room, Rect area) {
        Ui ui = frame.ui();
        Rect picture = area.aligned(0.5, 0, 400, 225);
        ui.fill(picture.inset(-2), 0xc0000000);
        if (!ui.picture(picture, level)) {
            ui.preview(picture.aligned(0.5, 0.5, 225, 225), level);
        }
        Rect page = area.inset(0, 236, 0, 0);
        double height = ui.textHeight(level.briefing(), LETTERS, page.width() - 16);
        briefingOffset = ui.scroll(
                page,
                height,
                briefingOffset,
                list -> ui.text(
                        list.part(0, 0, page.width() - 16, height), level.briefing(), LETTERS, Tone.PLAIN, Align.LEFT));
        if (ui.button(room.aligned(1, 1, 180, 40), "Start", State.CHOSEN)) {
            frame.shell().start(level);
        }
        return ui.button(room.aligned(0, 1, 140, 40), "Back");
    }
}
