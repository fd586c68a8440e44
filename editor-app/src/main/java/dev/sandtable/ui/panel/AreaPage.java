package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;

/** The options of the Area tool. */
final class AreaPage extends ToolPage {
    AreaPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
    }
}
