package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.ArrayList;
import java.util.List;

/** What the people in a room say: in a box in the lobby, and over the field in a match. */
final class Chat {
    private static final int LETTERS = 200;
    private static final double SIZE = 14;
    private static final double SECONDS = 12;
    private static final int MOST_FRESH = 6;

    /** When each of the latest lines fades. */
    private final List<Double> fresh = new ArrayList<>();

    private String draft = "";
    private int seen = -1;
    private double offset;
    private boolean open;

    void drawBox(Frame frame, Room room, Rect area) {
        Ui ui = frame.ui();
        Rect well = area.inset(0, 0, 0, 34);
        ui.fill(well, Parts.SHADE);
        Rect inside = well.inset(8, 4, 4, 4);
        // Measured as if there were always a scroll bar, so that no line wraps anew when one appears.
        double width = inside.width() - 16;
        List<Room.Line> lines = room.chat();
        double total =
                lines.stream().mapToDouble(line -> height(ui, line, width)).sum();
        offset = seen == room.chatCount() ? offset : total;
        seen = room.chatCount();
        offset = ui.scroll(inside, total, offset, list -> {
            double down = 0;
            for (Room.Line line : lines) {
                double height = height(ui, line, width);
                draw(ui, line, list.part(0, down, width, height));
                down += height;
            }
        });
        Rect field = area.aligned(0, 1, area.width(), 30);
        if (frame.controls().action(Keys.CHAT).pressed()) {
            ui.focus(field);
        }
        write(ui, room, field, ui.hasFocus(field) ? "Say something" : "Click here to chat");
        if (ui.entered(field)) {
            ui.focus(field);
        }
    }

    /** From the bottom of the area upwards. Older lines show again while the player is typing. */
    void drawOverMatch(Frame frame, Room room, Rect area, boolean mayType) {
        Ui ui = frame.ui();
        Rect field = area.aligned(0, 1, area.width(), 30);
        if (mayType && !open && frame.controls().action(Keys.CHAT).pressed()) {
            open = true;
            ui.focus(field);
        }
        if (open) {
            write(ui, room, field, "Say to everyone");
            open = ui.hasFocus(field);
        }
        for (int count = seen < 0 ? 0 : Math.min(room.chatCount() - seen, MOST_FRESH); count > 0; count--) {
            fresh.add(frame.seconds() + SECONDS);
        }
        seen = room.chatCount();
        fresh.removeIf(until -> until < frame.seconds());

        double up = 34;
        for (Room.Line line : room.chat().reversed().stream()
                .limit(open ? 2 * MOST_FRESH : Math.min(fresh.size(), MOST_FRESH))
                .toList()) {
            double width = Math.min(area.width() - 16, indent(ui, line) + ui.textWidth(line.text(), SIZE) + 1);
            double height = height(ui, line, width);
            if (up + height > area.height()) {
                return;
            }
            Rect box = area.inset(0, 0, 0, up).aligned(0, 1, width + 16, height);
            ui.fill(box, 0xb0000000);
            draw(ui, line, box.inset(8, 0, 8, 0));
            up += height + 2;
        }
    }

    private void write(Ui ui, Room room, Rect field, String hint) {
        draft = Parts.cut(Parts.field(ui, field, draft, hint), LETTERS);
        if (ui.entered(field)) {
            if (!draft.isBlank()) {
                room.say(draft.strip());
            }
            draft = "";
        }
    }

    /** The name has a column and a colour of its own, so that no text can pass for another person's line. */
    private static void draw(Ui ui, Room.Line line, Rect area) {
        double indent = indent(ui, line);
        ui.text(area.part(0, 2, indent - 8, SIZE * 1.3), line.name(), SIZE, Tone.ACCENT, Align.LEFT);
        ui.text(area.inset(indent, 0, 0, 0), line.text(), SIZE, Tone.PLAIN, Align.LEFT);
    }

    private static double height(Ui ui, Room.Line line, double width) {
        return ui.textHeight(line.text(), SIZE, width - indent(ui, line)) + 4;
    }

    private static double indent(Ui ui, Room.Line line) {
        return Math.min(ui.textWidth(line.name(), SIZE), 130) + 9;
    }
}
