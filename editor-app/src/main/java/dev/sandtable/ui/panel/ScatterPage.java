package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;

/** The options of the Scatter tool. */
final class ScatterPage extends ToolPage {
    ScatterPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
    }
}
