package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import dev.sandtable.api.Vec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import skirmish.data.Rulebook;

/** What the rules have lately told the player. */
final class Messages {
    private static final int MOST = 5;
    private static final double SECONDS = 6;

    private record Line(String text, boolean alert, double until) {}

    private final List<Line> lines = new ArrayList<>();
    private final Set<Integer> sidesLeft = new HashSet<>();
    private Optional<Vec> lastAlert = Optional.empty();

    /** For an order that the screen can tell would be refused. */
    void refuse(Frame frame, String reason) {
        add(frame, reason, false);
        frame.shell().sound(Rulebook.of(frame.world()).refusal());
    }

    void draw(Frame frame, Seat seat, Rect area) {
        for (Seat.Message message : seat.messages()) {
            add(frame, message.text(), message.place().isPresent());
            message.place().ifPresent(place -> seat.ping(place, Parts.GOLD));
            lastAlert = message.place().or(() -> lastAlert);
        }
        Rooms.of(frame).ifPresent(room -> noteLeavers(frame, room));
        if (lastAlert.isPresent() && frame.controls().action(Keys.LAST_ALERT).pressed()) {
            seat.lookAt(lastAlert.get());
        }
        lines.removeIf(line -> line.until() < frame.seconds());
        Ui ui = frame.ui();
        double up = 0;
        for (Line line : lines.reversed()) {
            double width = Math.min(ui.textWidth(line.text(), 15), 420);
            double height = ui.textHeight(line.text(), 15, width) + 6;
            Rect box = area.inset(0, 0, 0, up).aligned(0, 1, width + 16, height);
            ui.fill(box, 0x98000000);
            ui.text(box.inset(8, 0, 8, 0), line.text(), 15, line.alert() ? Tone.ACCENT : Tone.PLAIN, Align.LEFT);
            up += height + 3;
        }
    }

    private void noteLeavers(Frame frame, Room room) {
        for (Room.Member member : room.members()) {
            if (member.presence() == Room.Presence.LEFT
                    && member.side() != 0
                    && !member.isMe()
                    && sidesLeft.add(member.side())) {
                add(frame, member.name() + " has left the match", true);
            }
        }
    }

    private void add(Frame frame, String text, boolean alert) {
        lines.removeIf(line -> line.text().equals(text));
        lines.add(new Line(text, alert, frame.seconds() + SECONDS));
        if (lines.size() > MOST) {
            lines.removeFirst();
        }
    }
}
