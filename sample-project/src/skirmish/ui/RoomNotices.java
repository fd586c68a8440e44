package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.List;
import java.util.function.Consumer;

/** Strips at the top of a match, which say what holds it up or who has fallen behind. The game stays playable under them. */
final class RoomNotices {
    private static final double ROW = 32;

    private RoomNotices() {}

    static void draw(Frame frame, Room room, Rect area, Consumer<Question> ask) {
        Ui ui = frame.ui();
        switch (room.state()) {
            case CONNECTING, RECONNECTING ->
                say(ui, strip(ui, area, 1), "The connection is lost. Reconnecting…", Tone.BAD);
            case CATCHING_UP -> {
                Rect row = strip(ui, area, 1);
                ui.text(row, "Catching up…", 15, Tone.ACCENT, Align.LEFT);
                ui.bar(row.inset(110, 8, 48, 8), room.progress(), Parts.GOLD);
                ui.text(row, Math.round(room.progress() * 100) + "%", 14, Tone.DIM, Align.RIGHT);
            }
            case HALTED -> say(ui, strip(ui, area, 1), "The match was halted.", Tone.BAD);
            case CLOSED -> say(ui, strip(ui, area, 1), "You are no longer connected.", Tone.DIM);
            case LOBBY, PLAYING -> others(frame, room, area, ask);
        }
    }

    private static void others(Frame frame, Room room, Rect area, Consumer<Question> ask) {
        Ui ui = frame.ui();
        boolean hasSay = !Rooms.isObserving(frame);
        Rect rest = area;
        if (room.pausedBy().isPresent()) {
            Room.Member who = room.pausedBy().get();
            Rect row = strip(ui, rest, 1);
            ui.text(
                    row.inset(0, 0, hasSay ? 100 : 0, 0),
                    who.isMe() ? "You paused the match" : "Paused by " + who.name(),
                    16,
                    Tone.ACCENT,
                    hasSay ? Align.LEFT : Align.CENTRE);
            if (hasSay && ui.button(row.aligned(1, 0, 92, row.height()), "Resume")) {
                room.setPaused(false);
            }
            rest = rest.inset(0, ROW + 22, 0, 0);
        }
        List<Room.Member> late = room.members().stream()
                .filter(member -> member.side() != 0 && !member.isMe())
                .filter(member -> member.presence() == Room.Presence.LAGGING || member.presence() == Room.Presence.GONE)
                .filter(member ->
                        room.isWaiting() || frame.world().player(member.side()).outcome() == Player.Outcome.PLAYING)
                .toList();
        if (late.isEmpty() || !Rooms.winners(frame).isEmpty()) {
            return;
        }
        Rect row = strip(ui, rest, late.size() + 1);
        for (Room.Member member : late) {
            String trouble = member.presence() == Room.Presence.GONE ? "has lost the connection" : "is lagging";
            double width = Math.min(ui.textWidth(member.name(), 15) + 1, row.width() - 108 - ui.textWidth(trouble, 15));
            ui.text(row.part(0, 0, width, row.height()), member.name(), 15, Tone.ACCENT, Align.LEFT);
            ui.text(row.inset(width + 4, 0, 0, 0), trouble, 15, Tone.PLAIN, Align.LEFT);
            if (hasSay && ui.button(row.aligned(1, 0, 92, row.height()), "Drop")) {
                ask.accept(Question.beforeDropping(member));
            }
            row = row.part(0, ROW, row.width(), row.height());
        }
        ui.text(
                row,
                room.isWaiting() ? "The match waits for them." : "The match goes on meanwhile.",
                13,
                Tone.DIM,
                Align.LEFT);
        if (hasSay
                && ui.button(
                        row.aligned(1, 0, 92, row.height()), room.isWaiting() ? "Play on" : "Wait", State.CHOSEN)) {
            room.setWaiting(!room.isWaiting());
        }
    }

    /** A panel with room for some rows. Returns the first. */
    private static Rect strip(Ui ui, Rect area, int rows) {
        Rect panel = area.aligned(0.5, 0, 440, rows * ROW + 18);
        ui.panel(panel);
        return panel.part(16, 11, panel.width() - 30, ROW - 4);
    }

    private static void say(Ui ui, Rect row, String text, Tone tone) {
        ui.text(row, text, 15, tone, Align.CENTRE);
    }
}
