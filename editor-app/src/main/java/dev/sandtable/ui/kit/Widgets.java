package dev.sandtable.ui.kit;

import dev.sandtable.core.schema.Colour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.util.Callback;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Small controls in the editor's style. */
public final class Widgets {
    private Widgets() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    /** An underscore in the text stays an underscore. */
    public static Label label(String text, String... classes) {
        var label = styled(new Label(text), classes);
        label.setMnemonicParsing(false);
        return label;
    }

    /** Quiet text that wraps. */
    public static Label note(String text) {
        Label note = label(text, "note");
        note.setWrapText(true);
        note.setMinHeight(Region.USE_PREF_SIZE);
        return note;
    }

    public static Label heading(String text) {
        return label(text.toUpperCase(Locale.ROOT), "heading");
    }

    public static Region spacer() {
        var spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static Tooltip tip(String text) {
        var tip = new Tooltip(text);
        tip.setShowDelay(javafx.util.Duration.millis(450));
        tip.setWrapText(true);
        tip.setMaxWidth(360);
        return tip;
    }

    public static Button button(String text, Ikon icon, Runnable action) {
        var button = new Button(text, new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Button iconButton(String tip, Ikon icon, Runnable action) {
        Button button = styled(button("", icon, action), "quiet");
        button.setTooltip(tip(tip));
        button.setAccessibleText(tip);
        return button;
    }

    /** {@code verb} is what it runs, at once or at the end of its dialog. */
    public static MenuItem item(Class<? extends Record> verb, String text, Runnable action) {
        var item = new MenuItem(text);
        item.getProperties().put(Command.class, Command.of(verb, text, null, "", action));
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    public static TextField search(String prompt) {
        var field = new atlantafx.base.controls.CustomTextField();
        field.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        field.setPromptText(prompt);
        Keyboard.named(field, prompt);
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && !field.getText().isEmpty()) {
                field.clear();
                event.consume();
            }
        });
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }

    /** Whether {@code text} holds every word of a search, in any case. */
    public static boolean matches(String text, String search) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Arrays.stream(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(lower::contains);
    }

    /** What an empty list shows in place of its rows. */
    public static Node empty(Ikon icon, String text) {
        return styled(new VBox(new FontIcon(icon), note(text)), "empty-state");
    }

    public static Color color(Colour colour) {
        return Color.rgb(colour.red(), colour.green(), colour.blue());
    }

    /** As "#rrggbb". */
    public static String hex(Color color) {
        return "#" + color.toString().substring(2, 8);
    }

    public static Node dot(Colour colour) {
        return styled(new Circle(5, color(colour)), "dot");
    }

    /** One toggle for each choice, of which exactly one is down: the one in {@code chosen}. */
    public static <T> List<ToggleButton> toggles(List<T> choices, Property<T> chosen, Function<T, ToggleButton> make) {
        var buttons = new ArrayList<ToggleButton>();
        for (T choice : choices) {
            ToggleButton button = make.apply(choice);
            if (button.getAccessibleText() == null
                    && Objects.requireNonNullElse(button.getText(), "").isEmpty()
                    && button.getTooltip() instanceof Tooltip tip) {
                button.accessibleTextProperty().bind(tip.textProperty());
            }
            button.setMnemonicParsing(false);
            button.setOnAction(_ -> {
                chosen.setValue(choice);
                button.setSelected(choice.equals(chosen.getValue()));
            });
            buttons.add(button);
        }
        chosen.subscribe(value -> IntStream.range(0, choices.size())
                .forEach(i -> buttons.get(i).setSelected(choices.get(i).equals(value))));
        return buttons;
    }

    /** Toggles joined in a row of equal widths. */
    public static HBox segments(List<ToggleButton> buttons) {
        for (ToggleButton button : buttons) {
            button.setMaxWidth(Double.MAX_VALUE);
            button.setPrefWidth(1);
            HBox.setHgrow(button, Priority.ALWAYS);
        }
        return styled(new HBox(buttons.toArray(Node[]::new)), "segments");
    }

    /** Cells that {@code fill} draws, and that are blank when they have no item. */
    public static <T> Callback<ListView<T>, ListCell<T>> cells(BiConsumer<ListCell<T>, T> fill) {
        return _ -> new ListCell<>() {
            {
                setPrefWidth(0); // Long text is cut short; it does not widen the list.
            }

            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(null);
                setGraphic(null);
                if (!empty && item != null) {
                    fill.accept(this, item);
                    // A list fills its cells as it is laid out, which is after the frame's styling.
                    if (getGraphic() != null) {
                        applyCss();
                    }
                }
            }
        };
    }

    /** "SMOOTH" or "smooth" as "Smooth"; a sentence keeps the case of all but its first letter. */
    public static String capitalised(String text) {
        String rest = text.equals(text.toUpperCase(Locale.ROOT)) ? text.toLowerCase(Locale.ROOT) : text;
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + rest.substring(1);
    }

    /** From rows of 0xAARRGGBB. */
    public static Image image(int width, int height, int[] argb) {
        var image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return image;
    }
}
