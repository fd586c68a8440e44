package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;

/** The options of the Path tool. */
final class PathPage extends ToolPage {
    PathPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
    }
}
