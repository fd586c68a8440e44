package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.Map;

/** The menus that are only a column of buttons, each with what it does. */
final class FirstPage {
    private FirstPage() {}

    static void drawMain(Frame frame, Map<String, Runnable> entries) {
        Ui ui = frame.ui();
        Type game = frame.world().type("main_menu");
        Rect panel = ui.bounds().inset(64, 0, 0, 0).aligned(0, 0.5, 320, 528);
        ui.panel(panel);
        Rect inside = panel.inset(32, 24, 32, 32);
        boolean crested = ui.picture(inside.aligned(0.5, 0, 134, 134), game);
        Rect words = inside.inset(0, crested ? 134 : 62, 0, 0);
        ui.text(words.part(-16, 0, words.width() + 32, 48), game.title(), 36, Tone.ACCENT, Align.CENTRE);
        ui.text(words.part(0, 46, words.width(), 24), game.description(), 14, Tone.DIM, Align.CENTRE);
        column(ui, inside.aligned(0, 1, inside.width(), 254), entries);
    }

    /** Beside the main menu, where one whose game stopped in a match sees it at once. */
    static void drawRejoin(Ui ui, Multiplayer multiplayer) {
        Rect panel = ui.bounds().inset(400, 0, 0, 0).aligned(0, 0.5, 300, 124);
        ui.panel(panel);
        Rect inside = panel.inset(24, 20, 24, 24);
        ui.text(inside.inset(0, 0, 0, 48), "Your last match was cut off.", 16, Tone.PLAIN, Align.CENTRE);
        if (ui.button(inside.aligned(0, 1, inside.width(), 40), "Rejoin", Ui.State.CHOSEN)) {
            multiplayer.rejoin();
        }
    }

    static void drawInMatch(Ui ui, String heading, Map<String, Runnable> entries) {
        column(ui, Parts.dialog(ui, heading, 300, 78 + 48 * entries.size()), entries);
    }

    private static void column(Ui ui, Rect area, Map<String, Runnable> entries) {
        int index = 0;
        for (Map.Entry<String, Runnable> entry : entries.entrySet()) {
            if (ui.button(area.cell(index++, 1, entries.size(), 8), entry.getKey())) {
                entry.getValue().run();
            }
        }
    }
}
