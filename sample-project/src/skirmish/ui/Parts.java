package skirmish.ui;

import dev.sandtable.api.Api;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import dev.sandtable.api.Unit;

/** Small things that several panels draw. */
final class Parts {
    static final int GOLD = 0xfff2c65a;
    static final int BLUE = 0xff58b4ff;
    static final int SHADE = 0x60000000;

    private Parts() {}

    /** Its picture, or its title where it has none. */
    static void icon(Ui ui, Rect area, Type type, String title) {
        if (!ui.picture(area, type)) {
            ui.text(area.inset(-2), title, 10, Tone.PLAIN, Align.CENTRE);
        }
    }

    static void health(Ui ui, Rect area, Unit unit) {
        double share = unit.health() / unit.stat(Stat.HEALTH);
        ui.bar(area, share, share > 0.6 ? 0xff3c9a42 : share > 0.3 ? 0xffc08a1e : 0xffd0402f);
    }

    /** A picture and a number; or with no picture, a word and a number. Returns what is left of the row. */
    static Rect amount(Ui ui, Rect row, Type type, String number, Tone tone) {
        double side = row.height();
        boolean pictured = ui.picture(row.part(0, 0, side, side), type);
        String text = pictured ? number : type.title() + " " + number;
        Rect rest = row.inset(pictured ? side + 4 : 0, 0, 0, 0);
        double size = pictured ? side * 0.68 : side * 0.56;
        ui.text(rest, text, size, tone, Align.LEFT);
        return rest.inset(ui.textWidth(text, size) + 12, 0, 0, 0);
    }

    /** A panel in the middle of the screen, with a heading. Returns the room under that. */
    static Rect dialog(Ui ui, String heading, double width, double height) {
        Rect panel = ui.bounds().aligned(0.5, 0.5, width, height);
        ui.panel(panel);
        ui.text(panel.part(0, 14, width, 40), heading, 24, Tone.ACCENT, Align.CENTRE);
        return panel.inset(24, 64, 24, 22);
    }

    /** One that shows a hint while it is empty. */
    static String field(Ui ui, Rect area, String text, String hint) {
        String next = ui.field(area, text);
        ui.text(area.inset(12, 0, 8, 0), next.isEmpty() ? hint : "", 15, Tone.DIM, Align.LEFT);
        return next;
    }

    static String cut(String text, int letters) {
        return text.substring(0, text.offsetByCodePoints(0, Math.min(letters, text.codePointCount(0, text.length()))));
    }

    static String clock(int tick) {
        int seconds = tick / Api.TICKS_PER_SECOND;
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    /** With no fraction unless it has one. */
    static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
    }
}
