package dev.sandtable.ui.form;

import dev.sandtable.ui.kit.Widgets;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Where a field's value comes from. */
public enum Origin {
    /** There is nothing for it to inherit from. */
    PLAIN,
    INHERITED,
    OVERRIDDEN;

    /** Dims an inherited control. An override's caption is coloured, and has a button that runs {@code reset}. */
    void mark(Label caption, Node control, Runnable reset) {
        control.getStyleClass().remove("inherited");
        if (this == INHERITED) {
            control.getStyleClass().add("inherited");
        }
        if (this == OVERRIDDEN && caption.getGraphic() == null) {
            caption.setGraphic(
                    Widgets.styled(Widgets.iconButton("Inherit this again", MaterialDesignR.RESTORE, reset), "reset"));
            caption.setContentDisplay(ContentDisplay.RIGHT);
            caption.setGraphicTextGap(1);
            caption.getStyleClass().add("overridden");
        } else if (this != OVERRIDDEN && caption.getGraphic() != null) {
            caption.setGraphic(null);
            caption.getStyleClass().remove("overridden");
        }
    }
}
