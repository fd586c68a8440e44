package dev.sandtable.ui.kit;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The editor's dialogs. None blocks: each calls back with the decision, and not at all if it is cancelled. */
public final class Dialogs {
    /** One answer to a question. */
    public record Choice(String label, Runnable action) {}

    private Dialogs() {}

    /** The first choice is the default; Cancel is added. */
    public static void ask(Window owner, String question, String detail, Choice... choices) {
        Dialog<ButtonType> dialog = frame(owner, question, Widgets.note(detail));
        for (Choice choice : choices) {
            boolean first = dialog.getDialogPane().getButtonTypes().isEmpty();
            Button button = add(
                    dialog,
                    new ButtonType(choice.label(), first ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT));
            button.addEventHandler(ActionEvent.ACTION, _ -> Platform.runLater(choice.action()));
        }
        add(dialog, ButtonType.CANCEL);
        dialog.show();
    }

    /** A form whose button works only while {@code problem} is empty. Its first text field gets the focus. */
    public static void form(Window owner, String title, Node content, ObservableValue<String> problem, Choice confirm) {
        Label complaint = Widgets.styled(Widgets.note(""), "complaint");
        complaint.textProperty().bind(problem);
        Dialog<ButtonType> dialog = frame(owner, title, new VBox(10, content, complaint));
        Button button = add(dialog, new ButtonType(confirm.label(), ButtonBar.ButtonData.OK_DONE));
        button.disableProperty().bind(problem.map(text -> !text.isEmpty()));
        button.addEventHandler(ActionEvent.ACTION, _ -> Platform.runLater(confirm.action()));
        add(dialog, ButtonType.CANCEL);
        dialog.show();
        if (content.lookup(".text-field") instanceof TextField field) {
            field.requestFocus();
            field.selectAll();
        }
    }

    public static void tell(Window owner, String title, Node content) {
        Dialog<ButtonType> dialog = frame(owner, title, content);
        add(dialog, ButtonType.CLOSE);
        dialog.show();
    }

    /** An empty dialog with a heading, for the caller to give buttons and show. */
    public static Dialog<ButtonType> frame(Window owner, String title, Node content) {
        var dialog = new Dialog<ButtonType>();
        dialog.initOwner(owner);
        dialog.setTitle("Sandtable");
        Label heading = Widgets.label(title, "dialog-title");
        heading.setWrapText(true);
        heading.setMinHeight(Region.USE_PREF_SIZE);
        VBox body = Widgets.styled(new VBox(heading, content), "dialog-body");
        if (content instanceof Region wide && wide.getPrefWidth() > 0) {
            body.setStyle("-fx-pref-width: " + (wide.getPrefWidth() + 32));
            dialog.getDialogPane().setStyle("-fx-max-width: -1");
        }
        dialog.getDialogPane().setContent(body);
        return dialog;
    }

    public static Button add(Dialog<ButtonType> dialog, ButtonType type) {
        dialog.getDialogPane().getButtonTypes().add(type);
        Button button = (Button) dialog.getDialogPane().lookupButton(type);
        ButtonBar.setButtonUniformSize(button, false);
        return button;
    }

    /** Two columns, from alternating captions and controls. */
    public static GridPane rows(Object... captionsAndControls) {
        GridPane grid = Widgets.styled(new GridPane(), "dialog-rows");
        var stretching = new ColumnConstraints();
        stretching.setHgrow(Priority.ALWAYS);
        var captions = new ColumnConstraints();
        captions.setMinWidth(Region.USE_PREF_SIZE);
        grid.getColumnConstraints().addAll(captions, stretching);
        for (int i = 0; i < captionsAndControls.length; i += 2) {
            Node control = (Node) captionsAndControls[i + 1];
            Label caption = Widgets.label(captionsAndControls[i].toString());
            caption.setLabelFor(
                    control instanceof Pane row && row.lookup(".text-field") instanceof Node field ? field : control);
            grid.addRow(i / 2, caption, control);
        }
        return grid;
    }
}
