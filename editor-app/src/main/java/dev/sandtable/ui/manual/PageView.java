package dev.sandtable.ui.manual;

import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One page of the manual, as controls. */
final class PageView extends VBox {
    private static final double MARGINS = 64;

    private final Manual.Page page;
    private final Consumer<String> follow;
    private final Consumer<String> copy;
    private final Map<org.commonmark.node.Node, Node> headings = new HashMap<>();

    /** {@code follow} gets a link as it is written, and {@code copy} the text of an example. */
    PageView(Manual.Page page, Consumer<String> follow, Consumer<String> copy) {
        this.page = page;
        this.follow = follow;
        this.copy = copy;
        getStyleClass().add("manual-page");
        setMinWidth(0);
        getChildren().addAll(blocks(page.body()));
    }

    Manual.Page page() {
        return page;
    }

    Optional<Node> heading(String anchor) {
        return page.sections().stream()
                .filter(section -> section.place().anchor().equals(anchor))
                .findFirst()
                .map(section -> headings.get(section.heading()));
    }

    private Node[] blocks(org.commonmark.node.Node parent) {
        return Manual.children(parent).stream().map(this::block).toArray(Node[]::new);
    }

    private Node block(org.commonmark.node.Node block) {
        return switch (block) {
            case Heading heading -> {
                Label label = Widgets.label(Manual.words(heading), "strong", "h" + heading.getLevel());
                label.setWrapText(true);
                headings.put(heading, label);
                yield label;
            }
            case Paragraph _ -> flow(block);
            case FencedCodeBlock code -> example(code.getLiteral());
            case IndentedCodeBlock code -> example(code.getLiteral());
            case ListBlock list -> list(list);
            case TableBlock table -> table(table);
            default -> new VBox(8, blocks(block));
        };
    }

    private Node example(String code) {
        var text = new TextFlow(Widgets.styled(new Text(code.stripTrailing()), "words", "code"));
        HBox.setHgrow(text, Priority.ALWAYS);
        Button button = Widgets.iconButton("Copy the example", MaterialDesignC.CONTENT_COPY, () -> copy.accept(code));
        return Widgets.styled(new HBox(text, button), "example");
    }

    private Node list(ListBlock list) {
        var items = new VBox(4);
        for (org.commonmark.node.Node item : Manual.children(list)) {
            Label marker = Widgets.label(
                    list instanceof OrderedList ordered
                            ? (ordered.getMarkerStartNumber()
                                            + items.getChildren().size()) + "."
                            : "•",
                    "muted");
            marker.setMinWidth(24);
            var body = new VBox(6, blocks(item));
            HBox.setHgrow(body, Priority.ALWAYS);
            items.getChildren().add(new HBox(marker, body));
        }
        return items;
    }

    private Node table(TableBlock table) {
        GridPane grid = Widgets.styled(new GridPane(), "manual-table");
        List<List<org.commonmark.node.Node>> rows =
                Manual.all(table, TableRow.class).map(Manual::children).toList();
        var weights = new double[rows.getFirst().size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < weights.length; column++) {
                org.commonmark.node.Node cell = rows.get(row).get(column);
                TextFlow flow = row == 0 ? Widgets.styled(flow(cell, "strong"), "head") : flow(cell);
                grid.add(flow, column, row);
                // Long text wraps, so its column need not grow in proportion.
                weights[column] = Math.max(
                        weights[column], Math.pow(Math.clamp(Manual.words(cell).length(), 6, 120), 0.7));
            }
        }
        double total = java.util.Arrays.stream(weights).sum();
        for (double weight : weights) {
            var column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / total);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(org.commonmark.node.Node parent, String... styles) {
        var flow = new TextFlow(spans(parent, List.of(styles)).toArray(Node[]::new));
        flow.setMinWidth(0);
        return flow;
    }

    private Stream<Node> spans(org.commonmark.node.Node parent, List<String> styles) {
        return Manual.children(parent).stream().flatMap(span -> switch (span) {
            case org.commonmark.node.Text text -> words(text.getLiteral(), styles);
            case Code code -> words(code.getLiteral(), with(styles, "code"));
            case SoftLineBreak _ -> words(" ", styles);
            case HardLineBreak _ -> words("\n", styles);
            case HtmlInline html -> words(html.getLiteral().equals("<br>") ? "\n" : html.getLiteral(), styles);
            case StrongEmphasis _, Emphasis _ -> spans(span, with(styles, "strong"));
            case Link link -> Stream.of(link(link));
            case Image image -> Stream.of(picture(image));
            default -> spans(span, styles);
        });
    }

    private static List<String> with(List<String> styles, String style) {
        var more = new ArrayList<>(styles);
        more.add(style);
        return more;
    }

    private static Stream<Node> words(String words, List<String> styles) {
        return Stream.of(Widgets.styled(new Text(words), with(styles, "words").toArray(String[]::new)));
    }

    private Node link(Link link) {
        var control = new Hyperlink(Manual.words(link));
        control.setMnemonicParsing(false);
        control.setOnAction(_ -> follow.accept(link.getDestination()));
        return control;
    }

    private Node picture(Image image) {
        var picture = new javafx.scene.image.Image(
                page.file().resolveSibling(image.getDestination()).toUri().toString());
        var view = new ImageView(picture);
        view.setPreserveRatio(true);
        view.fitWidthProperty()
                .bind(javafx.beans.binding.Bindings.min(
                        picture.widthProperty(), widthProperty().subtract(MARGINS)));
        view.setAccessibleText(Manual.words(image));
        return view;
    }
}
