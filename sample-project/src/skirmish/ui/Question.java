package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.Optional;
import java.util.function.Consumer;

/** Asked before a step that cannot be taken back. */
record Question(String verb, String warning, Consumer<Frame> step) {
    /** Empty if leaving costs nobody anything. */
    static Optional<Question> beforeLeaving(Frame frame) {
        Optional<Room> room = Rooms.of(frame).filter(present -> !Rooms.isOver(present));
        if (frame.seat().isEmpty()) {
            return room.filter(_ -> isServing(frame))
                    .map(_ -> leaving("This lobby runs on your computer. If you leave, it closes for everyone."));
        }
        return room.flatMap(_ -> frame.seat())
                .filter(seat -> !seat.isWatching() && seat.player().outcome() == Player.Outcome.PLAYING)
                .map(_ -> leaving("Leaving counts as surrender, and you cannot come back."));
    }

    static Optional<Question> beforeQuitting(Frame frame) {
        return Optional.of(new Question(
                        "Quit",
                        "Others are still playing through your computer. If you quit, their match ends.",
                        last -> last.shell().quit()))
                .filter(_ -> isServing(frame));
    }

    static Question beforeDropping(Room.Member member) {
        return new Question(
                "Drop",
                member.name() + " is put out of the match, as after a surrender, and cannot come back.",
                frame -> Rooms.of(frame).ifPresent(room -> room.drop(member)));
    }

    private static boolean isServing(Frame frame) {
        return frame.shell().multiplayer().filter(Multiplayer::isServing).isPresent();
    }

    private static Question leaving(String warning) {
        return new Question("Leave", warning, frame -> frame.shell().leave());
    }

    /** Returns whether the player has answered. */
    boolean draw(Frame frame) {
        Ui ui = frame.ui();
        ui.modal();
        Rect page = Parts.dialog(ui, verb + "?", 440, 200);
        ui.text(page.inset(0, 0, 0, 52), warning, 15, Tone.PLAIN, Align.CENTRE);
        Rect row = page.aligned(0, 1, page.width(), 40);
        boolean no = ui.button(row.cell(0, 2, 1, 12), "Cancel")
                || frame.controls().action("cancel").pressed();
        boolean yes = ui.button(row.cell(1, 2, 1, 12), verb, State.CHOSEN);
        if (yes) {
            step.accept(frame);
        }
        return yes || no;
    }
}
