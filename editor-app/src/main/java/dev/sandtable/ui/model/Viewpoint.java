package dev.sandtable.ui.model;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;

/** The viewport's camera, as the panels steer it. */
public interface Viewpoint {
    /** The view, as a level's camera fields. */
    Fields view();

    void lookAt(Point point);

    /** Lights something up and flies to it. */
    void goTo(Value value);

    void setBookmark(int slot);

    void goToBookmark(int slot);

    void requestFocus();
}
