package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;

/** The options of the Water tool. */
final class WaterPage extends ToolPage {
    WaterPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
    }
}
