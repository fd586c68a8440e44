package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.Optional;

/** Victory or defeat, and the way on from there. */
final class ResultPage {
    private final MissionChoice briefing = new MissionChoice();
    private boolean goingOn;

    /** Returns whether the player would rather look around. */
    boolean draw(Frame frame, Seat seat) {
        Ui ui = frame.ui();
        Shell shell = frame.shell();
        Narrative story = frame.world().narrative(seat.player());
        boolean won = seat.player().outcome() == Player.Outcome.WON;
        Optional<String> name = story.nextLevel().filter(_ -> won && !seat.isWatching());
        Optional<Shell.Level> next = name.flatMap(wanted -> shell.levels().stream()
                .filter(level -> level.name().equals(wanted))
                .findFirst());
        if (goingOn && next.isPresent()) {
            goingOn = !briefing.drawOne(frame, next.get());
            return false;
        }
        String message = story.ending()
                        .map(seat::translate)
                        .filter(said -> !said.isEmpty())
                        .orElse((won ? "The field is yours after " : "Your banner fell after ")
                                + Parts.clock(frame.world().tick()) + ".")
                + name.filter(_ -> shell.isEditor())
                        .map(wanted -> "\nNext level: " + wanted)
                        .orElse("");
        double height = Math.clamp(ui.textHeight(message, 16, 464), 44, 260);
        Rect panel = ui.bounds().aligned(0.5, 0.4, 520, 206 + height);
        ui.panel(panel);
        Rect inside = panel.inset(28);
        ui.text(
                inside.part(0, 0, inside.width(), 72),
                won ? "Victory" : "Defeat",
                52,
                won ? Tone.ACCENT : Tone.BAD,
                Align.CENTRE);
        ui.text(inside.part(0, 80, inside.width(), height), message, 16, Tone.PLAIN, Align.CENTRE);

        boolean again = !won && !shell.isEditor() && !seat.isWatching();
        int buttons = again || next.isPresent() ? 3 : 2;
        Rect row = inside.aligned(0, 1, inside.width(), 42);
        if (ui.button(row.cell(1, buttons, 1, 12), shell.isEditor() ? "Back to the editor" : "Main menu")) {
            shell.leave();
        }
        if (buttons == 3 && ui.button(row.cell(2, 3, 1, 12), again ? "Try again" : "Next mission", State.CHOSEN)) {
            if (again) {
                shell.restart();
            }
            goingOn = !again;
        }
        return ui.button(row.cell(0, buttons, 1, 12), "Look around");
    }
}
