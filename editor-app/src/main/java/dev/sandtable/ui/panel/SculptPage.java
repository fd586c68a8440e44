package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** The sculpting brushes. */
final class SculptPage extends ToolPage {
    SculptPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
        add(
                modes(
                        tools.sculpt.mode,
                        mode -> switch (mode) {
                            case RAISE -> MaterialDesignA.ARROW_UP_BOLD;
                            case LOWER -> MaterialDesignA.ARROW_DOWN_BOLD;
                            case SMOOTH -> MaterialDesignB.BLUR;
                            case FLATTEN -> MaterialDesignA.ARROW_COLLAPSE_VERTICAL;
                        },
                        _ -> "2 again takes the next brush"),
                new BrushControls(property(tools.sculpt.brush)));
    }
}
