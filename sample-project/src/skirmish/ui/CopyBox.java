package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;

/** A text under a caption, with a button that puts it on the clipboard. It is 50 high. */
final class CopyBox {
    private double copiedUntil;

    void draw(Frame frame, Rect area, String caption, String text) {
        Ui ui = frame.ui();
        ui.text(area.part(0, 0, area.width(), 20), caption, 12, Tone.DIM, Align.LEFT);
        Rect well = area.part(0, 22, area.width() - 84, 28);
        ui.fill(well, Parts.SHADE);
        ui.text(well.inset(8, 0, 6, 0), text, 13, Tone.PLAIN, Align.LEFT);
        if (ui.button(area.part(area.width() - 80, 22, 80, 28), frame.seconds() < copiedUntil ? "Copied" : "Copy")) {
            frame.shell().copy(text);
            copiedUntil = frame.seconds() + 2;
        }
    }
}
