package dev.sandtable.ui;

import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.panel.Legend;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Rings one of the window's controls at a time, beside a card that says what it is for. The window works meanwhile. */
final class Tour extends Pane {
    /** {@code target} is a selector, and {@code text} names commands in braces for their shortcuts. */
    record Step(String target, String title, String text) {}

    static final List<Step> STEPS = List.of(
            new Step(
                    "#viewport",
                    "Look around",
                    "Right-drag orbits, the wheel zooms, and W A S D pan. {Show the whole map} shows the whole map. Try it now: the editor works during the tour."),
            new Step(
                    ".tool-rail",
                    "Shape the map",
                    "Take a tool and drag on the ground. Paths draws roads and rivers, and Scatter plants forests. The status bar says what the mouse does, and {Undo} undoes."),
            new Step(
                    "#symmetry",
                    "Keep it fair",
                    "With a symmetry, every edit is repeated for the other players. {New level…} starts a map of your own, and Level › Generate a map makes a whole one."),
            new Step(
                    "#open-triggers",
                    "Script a mission",
                    "Triggers are sentences, such as: when a unit enters a region, spawn an ambush. The data editor beside them changes what units cost and do."),
            new Step(
                    ".transport",
                    "Play and rewind",
                    "{Play} plays the level as it stands. Drag along the Timeline panel to rewind the match. Level › Balance lab plays many matches, and says whether a start is favoured."),
            new Step(
                    "#open-package",
                    "Ship it",
                    "Package makes a game that needs no Java. {" + Legend.PALETTE
                            + "} finds any other command, and Help has this tour and the manual."));

    private static final double CARD_WIDTH = 330;
    private static final double GAP = 12;

    private final StackPane over;
    private final Runnable giveFocusBack;
    private final Region ring = Widgets.styled(new Region(), "tour-ring");
    private final Label title = Widgets.label("", "dialog-title");
    private final Label count = Widgets.label("", "muted");
    private final Label text = Widgets.note("");
    private final Button skip = Widgets.styled(new Button("Skip the tour"), "quiet");
    private final Button back = new Button("Back");
    private final Button next = Widgets.styled(new Button(), "accent");
    private final VBox card = Widgets.styled(new VBox(), "guide-card");
    private final Runnable follow = this::place;
    private int step;

    private Tour(StackPane over, Runnable giveFocusBack) {
        this.over = over;
        this.giveFocusBack = giveFocusBack;
        setId("tour");
        setPickOnBounds(false);
        ring.setMouseTransparent(true);
        ring.setManaged(false);
        card.setPrefWidth(CARD_WIDTH);
        card.getChildren()
                .addAll(
                        Widgets.styled(new HBox(title, Widgets.spacer(), count), "row"),
                        text,
                        Widgets.styled(new HBox(skip, Widgets.spacer(), back, next), "row"));
        getChildren().addAll(ring, card);
        setMinSize(0, 0);
        skip.setOnAction(_ -> end());
        back.setOnAction(_ -> turnTo(step - 1));
        next.setOnAction(_ -> turnTo(step + 1));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                end();
            }
        });
        // The controls move when the window or a dock is resized, and the scene outlives this project.
        sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removePostLayoutPulseListener(follow);
            }
            if (now != null) {
                now.addPostLayoutPulseListener(follow);
            }
        });
    }

    static void start(StackPane over, Runnable giveFocusBack) {
        Preferences.update(Preferences::afterTour);
        over.getChildren().removeIf(Tour.class::isInstance);
        var tour = new Tour(over, giveFocusBack);
        over.getChildren().add(tour);
        tour.turnTo(0);
    }

    private void turnTo(int wanted) {
        if (wanted == STEPS.size()) {
            end();
            return;
        }
        step = wanted;
        boolean last = step == STEPS.size() - 1;
        title.setText(STEPS.get(step).title());
        count.setText((step + 1) + " of " + STEPS.size());
        text.textProperty().bind(Shortcuts.within(STEPS.get(step).text()));
        next.setText(last ? "Done" : "Next");
        next.accessibleHelpProperty().bind(text.textProperty());
        next.requestFocus();
        back.setVisible(step > 0);
        skip.setVisible(!last);
    }

    /** The card goes under a control in the top bar, beside a tall one, and inside one that fills the window. */
    private void place() {
        if (!(over.lookup(STEPS.get(step).target()) instanceof Node target)) {
            return;
        }
        Bounds at = sceneToLocal(target.localToScene(target.getLayoutBounds()));
        ring.resizeRelocate(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight());
        boolean low = at.getHeight() < card.getHeight();
        double x = !low && at.getWidth() < CARD_WIDTH ? at.getMaxX() + GAP : at.getCenterX() - CARD_WIDTH / 2;
        double y = low ? at.getMaxY() + GAP : at.getMinY() + 4 * GAP;
        card.relocate(Math.rint(Math.max(GAP, Math.min(x, getWidth() - CARD_WIDTH - GAP))), Math.rint(y));
    }

    private void end() {
        over.getChildren().remove(this);
        giveFocusBack.run();
    }
}
