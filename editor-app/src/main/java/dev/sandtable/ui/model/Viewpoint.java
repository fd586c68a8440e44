package dev.sandtable.ui.model;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Point;

/** The viewport's camera, as the panels steer it. */
public interface Viewpoint {
    /** The view, as a level's camera fields. */
    Fields view();

    void lookAt(Point point);

    void setBookmark(int slot);

    void goToBookmark(int slot);

    void requestFocus();
}
