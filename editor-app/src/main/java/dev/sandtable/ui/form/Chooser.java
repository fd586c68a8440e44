package dev.sandtable.ui.form;

import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.stage.Popup;

/** A drop-down whose options are asked for when it opens. A long list gets a search field. */
public final class Chooser extends Button {
    private static final double ROW_HEIGHT = 23;
    private static final int LONGEST_PLAIN_LIST = 14;
    private static final double WIDEST = 380;
    private static final double MARGINS = 36;

    private String chosen = "";

    public Chooser(Supplier<List<FormModel.Option>> options, Consumer<Object> choose) {
        getStyleClass().add("chooser");
        setMnemonicParsing(false);
        setOnAction(_ -> open(options.get(), choose));
    }

    /** What follows a caption's dot, such as a file's folder, is for the list alone. */
    void show(String caption) {
        chosen = caption;
        setText(caption.replaceFirst("  ·  .*", ""));
    }

    private double widthFor(List<FormModel.Option> options) {
        var text = new Text(options.stream().map(FormModel.Option::caption).collect(Collectors.joining("\n")));
        text.setFont(getFont());
        return Math.min(text.getLayoutBounds().getWidth() + MARGINS, WIDEST);
    }

    private void open(List<FormModel.Option> all, Consumer<Object> choose) {
        var popup = new Popup();
        var list = Keyboard.named(new ListView<FormModel.Option>(), "Choices");
        list.setCellFactory(Widgets.cells((cell, option) -> {
            cell.setText(option.caption());
        }));
        list.setPrefHeight(Math.clamp(all.size(), 1, LONGEST_PLAIN_LIST) * ROW_HEIGHT + 4);
        list.setPlaceholder(Widgets.note("Nothing matches"));
        TextField search = Widgets.search("Search");
        search.textProperty().subscribe(text -> {
            list.getItems()
                    .setAll(all.stream()
                            .filter(option -> Widgets.matches(option.caption(), text))
                            .toList());
            int current = list.getItems().stream()
                    .map(FormModel.Option::caption)
                    .toList()
                    .indexOf(chosen.isEmpty() ? getText() : chosen);
            list.getSelectionModel().select(Math.max(0, current));
            list.scrollTo(Math.max(0, current - LONGEST_PLAIN_LIST / 2));
        });
        Runnable finish = () -> {
            popup.hide();
            if (list.getSelectionModel().getSelectedItem() instanceof FormModel.Option option) {
                choose.accept(option.value());
            }
        };
        list.setOnMouseClicked(_ -> finish.run());
        VBox box = Widgets.styled(
                all.size() > LONGEST_PLAIN_LIST ? new VBox(search, list) : new VBox(list), "chooser-popup");
        box.setPrefWidth(Math.max(getWidth(), all.size() > LONGEST_PLAIN_LIST ? WIDEST : widthFor(all)));
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            switch (event.getCode()) {
                case ENTER -> finish.run();
                case ESCAPE -> popup.hide();
                case DOWN -> list.requestFocus();
                default -> {}
            }
            if (!popup.isShowing()) {
                // Otherwise the key goes on to this button, and Enter opens the list again.
                event.consume();
            }
        });
        popup.getContent().add(box);
        popup.setAutoHide(true);
        Point2D corner = localToScreen(getWidth() - box.getPrefWidth(), getHeight() + 2);
        popup.show(this, corner.getX(), corner.getY());
    }
}
