package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;

/** The options of the Cliff tool. */
final class CliffPage extends ToolPage {
    CliffPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
    }
}
