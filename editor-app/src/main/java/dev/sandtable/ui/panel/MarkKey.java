package dev.sandtable.ui.panel;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.diff.Highlight;
import dev.sandtable.diff.Mark;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.ChangeReview;
import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Says, in a corner of the viewport, whose changes are highlighted and what their colours mean. */
public final class MarkKey extends VBox {
    public MarkKey(Session session) {
        super(2);
        ChangeReview audit = session.audit();
        Label title = Widgets.label("");
        var marks = new GridPane(10, 3);
        Button close = Widgets.iconButton("Hide the highlight (Esc)", MaterialDesignC.CLOSE, audit::clear);
        getChildren().addAll(Widgets.styled(new HBox(title, Widgets.spacer(), close), "row"), marks);
        setId("highlight-key");
        setStyle(
                "-fx-background-color: -color-bg-default; -fx-background-radius: 6; -fx-padding: 2 4 6 10; -fx-opacity: 0.92;");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        title.setMaxWidth(220);
        addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        StackPane.setMargin(this, new Insets(8));
        audit.answer().subscribe(answer -> {
            title.setText(answer.title());
            marks.getChildren().clear();
            for (Mark mark : answer.highlight().map(Highlight::legend).orElse(List.of())) {
                Label entry = Widgets.label(mark.meaning(), "caption");
                entry.setGraphic(swatch(mark));
                marks.add(
                        entry,
                        marks.getChildren().size() % 3,
                        marks.getChildren().size() / 3);
            }
        });
        visibleProperty()
                .bind(audit.answer()
                        .flatMap(answer -> session.commanding()
                                .map(on -> !on && answer.highlight().isPresent())));
    }

    /** A square of the ground's colour, or an entity's symbol on a dark one, which suits either theme. */
    static Node swatch(Mark mark) {
        Color colour = Widgets.color(new Colour(mark.rgb()));
        var square = new Rectangle(13, 13, mark.isGround() ? colour : Color.gray(0.12));
        square.setStroke(Color.gray(0.5, 0.6));
        var symbol = new Text(ChangeReview.symbol(mark));
        symbol.setBoundsType(TextBoundsType.VISUAL);
        symbol.setStyle("-fx-font-size: 14px; -fx-font-weight: bold; -fx-fill: " + Widgets.hex(colour));
        return new StackPane(square, symbol);
    }
}
