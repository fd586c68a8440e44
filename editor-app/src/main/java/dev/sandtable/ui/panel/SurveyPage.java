package dev.sandtable.ui.panel;

import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;

/** The options of the Survey tool. */
final class SurveyPage extends ToolPage {
    SurveyPage(Session session, Thumbnails thumbnails) {
        super(session, thumbnails);
    }
}
