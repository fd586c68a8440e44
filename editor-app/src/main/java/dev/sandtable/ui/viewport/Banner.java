package dev.sandtable.ui.viewport;

import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** A line of text that floats over the viewport, for a while or until it is cleared. */
final class Banner extends Label {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

    private static final double WIDEST = 520;

    private final PauseTransition timer = new PauseTransition();

    Banner(Pos place) {
        getStyleClass().add("banner");
        setMnemonicParsing(false);
        setWrapText(true);
        setMaxWidth(USE_PREF_SIZE);
        setMouseTransparent(true);
        visibleProperty().bind(textProperty().isNotEmpty());
        StackPane.setAlignment(this, place);
        StackPane.setMargin(this, new Insets(10));
        timer.setOnFinished(_ -> setText(""));
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.min(super.computePrefWidth(height), WIDEST);
    }

    void flash(String text, boolean error) {
        setText(text);
        pseudoClassStateChanged(ERROR, error);
        timer.setDuration(javafx.util.Duration.seconds(error ? 8 : 2.5));
        timer.playFromStart();
    }
}
