package dev.sandtable.ui.inspector;

import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Shows one of some pages, under tabs if there are several. It builds a page again only when its key changes. */
public final class PageStack extends VBox {
    /** Any more share the width by the lengths of their names. */
    private static final int MOST_EQUAL_TABS = 5;

    private final StackPane tabs = new StackPane();
    private final VBox body = Widgets.styled(new VBox(), "inspector-body");
    private final ScrollPane scroll = new ScrollPane(body);
    private List<Page> pages = List.of();
    private String tab = "";
    private String shownTab = "";
    private Object tabsKey = "";
    private Object bodyKey = "";

    /** The tabs go between {@code above} and {@code below}. */
    public PageStack(List<Node> above, List<Node> below) {
        VBox head = Widgets.styled(new VBox(), "inspector-head");
        head.getChildren().addAll(above);
        head.getChildren().add(tabs);
        head.getChildren().addAll(below);
        scroll.setFitToWidth(true);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(head, scroll);
    }

    /** Turns to the page with this tab, now and whenever there is one. */
    void turnTo(String name) {
        tab = name;
        show(pages);
    }

    /** Hands over any typing before its field goes. */
    void dropFocus() {
        if (body.isFocusWithin()) {
            scroll.requestFocus();
        }
    }

    public void show(List<Page> next) {
        pages = next;
        List<String> names = pages.stream().map(Page::tab).toList();
        Page page = pages.get(Math.max(0, names.indexOf(tab)));
        if (!tabsKey.equals(List.of(names, page.tab()))) {
            tabsKey = List.of(names, page.tab());
            var chosen = new SimpleStringProperty(page.tab());
            chosen.subscribe((_, name) -> turnTo(name));
            List<ToggleButton> buttons = Widgets.toggles(names, chosen, ToggleButton::new);
            tabs.getChildren().setAll(Widgets.segments(buttons));
            if (names.size() > MOST_EQUAL_TABS) {
                buttons.forEach(button -> {
                    button.setPrefWidth(USE_COMPUTED_SIZE);
                    button.setStyle("-fx-padding: 4 1");
                });
            }
            tabs.setVisible(names.size() > 1);
            tabs.setManaged(names.size() > 1);
        }
        if (bodyKey.equals(List.of(page.tab(), page.key()))) {
            body.getChildren().stream()
                    .filter(Refreshable.class::isInstance)
                    .forEach(form -> ((Refreshable) form).refresh());
        } else {
            if (!page.tab().equals(shownTab)) {
                shownTab = page.tab();
                scroll.setVvalue(0);
            }
            bodyKey = List.of(page.tab(), page.key());
            dropFocus();
            List<Node> content = page.content().get();
            getChildren().remove(1, getChildren().size() - 1);
            getChildren().addAll(1, content.subList(0, page.pinned()));
            body.getChildren().setAll(content.subList(page.pinned(), content.size()));
        }
    }
}
