package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;

/** Why a room has ended for the player: a refusal, a drop, a lost connection, or a halt with its report. */
final class EndedPage {
    private static final double WIDTH = 620;

    private final CopyBox report = new CopyBox();
    private double offset;

    /** Returns whether the player would rather look around. */
    boolean draw(Frame frame, Room room) {
        Ui ui = frame.ui();
        Shell shell = frame.shell();
        boolean halted = room.state() == Room.State.HALTED;
        boolean inMatch = frame.seat().isPresent();
        String text = (halted
                        ? "The players' games no longer agree, so the match cannot go on.\nNobody has won or lost.\n\n"
                        : "")
                + room.reason();
        double needed = ui.textHeight(text, 15, WIDTH - 64) + 2;
        double height = Math.clamp(needed, 44, 270);
        Rect page = Parts.dialog(
                ui,
                halted
                        ? "The match was halted"
                        : inMatch
                                ? "You are out of the match"
                                : Rooms.me(room).isPresent() ? "You are out of the lobby" : "Could not join",
                WIDTH,
                height + (halted ? 208 : 144));
        offset = ui.scroll(
                page.part(0, 0, page.width(), height),
                Math.max(needed, height),
                offset,
                all -> ui.text(all, text, 15, Tone.PLAIN, halted ? Align.LEFT : Align.CENTRE));
        Rect under = page.part(0, height + 12, page.width(), 50);
        if (halted) {
            room.reportPath()
                    .ifPresentOrElse(
                            path -> report.draw(
                                    frame,
                                    under,
                                    "The game's makers will want the report and the replay in this folder",
                                    path),
                            () -> ui.text(under, "Writing the report…", 13, Tone.DIM, Align.LEFT));
        }
        boolean again = !halted
                && inMatch
                && shell.multiplayer().filter(Multiplayer::canRejoin).isPresent();
        int buttons = again ? 3 : inMatch ? 2 : 1;
        Rect row = page.aligned(0.5, 1, 180 * buttons, 40);
        if (ui.button(row.cell(inMatch ? 1 : 0, buttons, 1, 12), inMatch ? "Main menu" : "Back")) {
            shell.leave();
        }
        if (again && ui.button(row.cell(2, 3, 1, 12), "Rejoin", State.CHOSEN)) {
            shell.multiplayer().ifPresent(Multiplayer::rejoin);
        }
        return inMatch && ui.button(row.cell(0, buttons, 1, 12), "Look around");
    }
}
