package dev.sandtable.ui.trigger;

import dev.sandtable.core.Log;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.Block;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Choices;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A {@link Line} as it shows: a sentence whose blanks can be clicked, with its note and its problems beneath. */
final class LineRow extends HBox {
    /** All that decides how a row looks, so that an edit rebuilds only the rows that it changed. */
    record Content(Line line, List<Sentences.Piece> pieces, List<Finding> findings, String hint) {}

    private static final int LONGEST_CHIP = 34;
    /** A problem starts by saying where it is, which goes without saying beneath the statement. */
    private static final Pattern WHERE = Pattern.compile("^in \\w+ \".*?\", (at \".*?\", )?");
    /** A box measures its child's height at no more than the width that the child prefers. */
    private static final double WIDER_THAN_ANY_ROW = 2000;

    final Line line;
    final StackPane gutter = Widgets.styled(new StackPane(), "gutter");
    private final Workshop shop;
    private final List<Finding> findings;
    private final Map<Sentences.Slot, Node> blanks = new LinkedHashMap<>();
    private final VBox body = Widgets.styled(new VBox(), "line-body");

    LineRow(Workshop shop, Content content, BiConsumer<LineRow, Sentences.Slot> edit) {
        this.shop = shop;
        line = content.line();
        findings = content.findings();
        getStyleClass().addAll("line", "line-" + Choices.word(line.kind()));
        mark("off", line.off());
        getChildren().add(gutter);
        for (int i = 0; i < line.depth(); i++) {
            getChildren().add(Widgets.styled(new Region(), "indent"));
        }
        setHgrow(body, Priority.ALWAYS);
        body.setMinWidth(0);
        body.setPrefWidth(WIDER_THAN_ANY_ROW);
        getChildren().add(body);
        Trigger.Section section = line.place().section();
        switch (line.kind()) {
            case HEADING ->
                body.getChildren()
                        .add(Widgets.styled(
                                new HBox(
                                        Widgets.label(
                                                List.of("When", "If", "Do").get(section.ordinal()),
                                                "strong",
                                                "section"),
                                        Widgets.label(content.hint(), "muted")),
                                "row"));
            case ELSE -> body.getChildren().add(Widgets.label("Else"));
            case ADD -> {
                Label add = Widgets.label("Add " + Line.noun(section), "muted");
                add.setGraphic(Widgets.styled(new FontIcon(MaterialDesignP.PLUS), "muted"));
                add.setId(line.depth() == 0 ? "add-" + Choices.word(section) : null);
                body.getChildren().add(add);
            }
            case STATEMENT -> {
                Block block = Objects.requireNonNull(line.block());
                mark("comment", block.word().equals("comment"));
                var sentence = Widgets.styled(new TextFlow(), "sentence");
                write(content.pieces(), null, sentence.getChildren(), edit);
                body.getChildren().add(sentence);
                if (!block.comment().isEmpty()) {
                    body.getChildren().add(Widgets.note(block.comment()));
                }
                findings.forEach(finding -> body.getChildren().add(complaint(finding)));
            }
        }
    }

    static Label complaint(Finding finding) {
        return Widgets.styled(
                Widgets.note(Widgets.capitalised(
                        WHERE.matcher(finding.problem().message()).replaceFirst(""))),
                finding.severity() == Log.Severity.ERROR ? "complaint" : "caution");
    }

    void mark(String state, boolean on) {
        pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    /** In reading order, each word that gives a value before its own blanks. */
    List<Sentences.Slot> slots() {
        return List.copyOf(blanks.keySet());
    }

    Node nodeOf(Sentences.Slot slot) {
        return blanks.getOrDefault(slot, body);
    }

    Node body() {
        return body;
    }

    private void write(
            List<Sentences.Piece> pieces,
            Sentences.@Nullable Slot within,
            List<Node> into,
            BiConsumer<LineRow, Sentences.Slot> edit) {
        for (Sentences.Piece piece : pieces) {
            switch (piece) {
                case Sentences.Plain(String text) ->
                    into.add(
                            within == null
                                    ? Widgets.styled(new Text(text), "plain")
                                    : blank(Widgets.styled(new Text(text), "nested"), within, edit));
                case Sentences.Slot slot
                when slot.inner().stream().anyMatch(Sentences.Slot.class::isInstance) -> {
                    into.add(blank(Widgets.styled(new Text("("), "nested"), slot, edit));
                    write(slot.inner(), slot, into, edit);
                    into.add(blank(Widgets.styled(new Text(")"), "nested"), slot, edit));
                }
                case Sentences.Slot slot ->
                    into.add(blank(
                            slot.text().length() > LONGEST_CHIP
                                    ? Widgets.styled(new Text(slot.text()), "nested")
                                    : chip(slot),
                            slot,
                            edit));
            }
        }
    }

    private Node chip(Sentences.Slot slot) {
        Label chip = Widgets.label(slot.text(), "blank");
        if ((slot.value() != null ? slot.value() : slot.blank().fallback()) instanceof Value.Literal(Object value)) {
            if (slot.blank().type() == ValueType.TYPE) {
                shop.session.document().catalog().entry(value.toString()).ifPresent(type -> {
                    chip.setText(type.title());
                    chip.setGraphic(type.kind().placeable() ? Looks.picture(shop.thumbnails.of(type), 15) : null);
                });
            } else if (slot.blank().type() == ValueType.PLAYER && value instanceof Long number && number >= 0) {
                chip.setGraphic(
                        Widgets.dot(shop.level().player(number.intValue()).colour()));
            }
        }
        return chip;
    }

    private Node blank(Node node, Sentences.Slot slot, BiConsumer<LineRow, Sentences.Slot> edit) {
        node.setFocusTraversable(blanks.putIfAbsent(slot, node) == null);
        node.getStyleClass().addAll(Looks.colour(slot.blank().type()), "blank-" + String.join("-", slot.path()));
        boolean faulty = slot.fill() == Sentences.Fill.EMPTY
                || slot.fill() == Sentences.Fill.LOST
                || findings.stream()
                        .anyMatch(finding -> finding.spot()
                                .filter(spot -> spot.path().equals(slot.path()))
                                .isPresent());
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass("faulty"), faulty);
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass("unset"), slot.fill() == Sentences.Fill.DEFAULT);
        node.setOnMouseEntered(
                _ -> shop.picking.show(slot.value() instanceof Value value ? List.of(value) : List.of()));
        node.setOnMouseExited(_ -> shop.picking.show(List.of()));
        node.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY
                    && event.isStillSincePress()
                    && !event.isShiftDown()
                    && !event.isShortcutDown()) {
                edit.accept(this, slot);
            }
        });
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                edit.accept(this, slot);
                event.consume();
            }
        });
        return node;
    }
}
