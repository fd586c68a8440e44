package dev.sandtable.ui.manual;

import dev.sandtable.project.Installation;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The manual's contents beside one of its pages. It is made when it is first shown. */
public final class ManualWindow implements AutoCloseable {
    private record Entry(String title, Manual.Place place) {}

    private record Visit(Manual.Place place, double scrolled) {}

    private final Window editor;
    private final Consumer<String> copy;
    private @Nullable Reader reader;

    /** {@code copy} puts text on the clipboard. */
    public ManualWindow(Window editor, Consumer<String> copy) {
        this.editor = editor;
        this.copy = copy;
    }

    /** {@code topic} is a page under {@code docs}, perhaps with an anchor, such as {@code placing.md#scatter}. */
    public void show(String topic) {
        if (reader == null) {
            reader = new Reader();
        }
        reader.stage.show();
        reader.stage.setIconified(false);
        reader.stage.toFront();
        reader.stage.requestFocus();
        reader.go(reader.manual.place(topic));
        reader.scroll.requestFocus();
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.stage.close();
        }
    }

    private final class Reader {
        // It has no owner, so that the editor can come in front of it.
        private final Stage stage = new Stage();
        private final Manual manual = new Manual(Installation.home());
        private final List<Manual.Page> pages = manual.pages();
        private final Deque<Visit> trail = new ArrayDeque<>();
        private final TextField search = Widgets.search("Search the manual");
        private final ListView<Entry> contents = new ListView<>();
        private final ScrollPane scroll = new ScrollPane();
        private final Button back = Widgets.iconButton("Back (Alt+Left)", MaterialDesignA.ARROW_LEFT, this::goBack);

        Reader() {
            var root = new BorderPane(scroll, null, null, null, side());
            scroll.setId("manual");
            scroll.setAccessibleText("Page");
            scroll.setFitToWidth(true);
            scroll.setFocusTraversable(true);
            scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
            var scene = new Scene(root, 1040, Math.clamp(editor.getHeight() - 110, 420, 900));
            scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);

            Bindings.bindContent(scene.getStylesheets(), editor.getScene().getStylesheets());
            stage.setScene(scene);
            stage.getIcons().add(Theme.icon());
            stage.setMinWidth(700);
            stage.setMinHeight(360);
        }

        private VBox side() {
            contents.setId("manual-contents");
            contents.setAccessibleText("Contents");
            contents.setPlaceholder(Widgets.note("No page has all those words."));
            contents.setCellFactory(Widgets.cells((cell, entry) -> {
                boolean page = entry.place().anchor().isEmpty();
                Label title = Widgets.label(entry.title(), page ? "branch" : "muted");
                title.setPadding(new Insets(0, 0, 0, page ? 0 : 14));
                cell.setGraphic(title);
            }));
            contents.setOnMouseClicked(_ -> openChosen());
            contents.setOnKeyPressed(key -> {
                if (key.getCode() == KeyCode.ENTER) {
                    openChosen();
                }
            });
            search.setId("manual-search");
            search.textProperty().subscribe((_, _) -> list());
            search.setOnAction(_ -> {
                contents.getSelectionModel().selectFirst();
                openChosen();
            });
            VBox.setVgrow(contents, Priority.ALWAYS);
            VBox side =
                    Widgets.styled(new VBox(Widgets.styled(new HBox(back, search), "bar"), contents), "manual-side");
            side.setPrefWidth(260);
            return side;
        }

        private void pressed(KeyEvent key) {
            if (key.getCode() == KeyCode.LEFT && key.isAltDown() && !search.isFocused()) {
                goBack();
            } else if (key.getCode() == KeyCode.F && key.isShortcutDown() && !key.isAltDown()) {
                search.requestFocus();
            } else if (key.getCode() == KeyCode.ESCAPE && (!search.isFocused() || search.getLength() == 0)) {
                stage.close();
            } else {
                return;
            }
            key.consume();
        }

        /** Every page, with the open one's sections; or the headings that match the search, then the pages that do. */
        private void list() {
            String words = search.getText().strip();
            Stream<Entry> headings = pages.stream()
                    .flatMap(page -> page.sections().stream()
                            .skip(1)
                            .filter(section -> !words.isEmpty() && Widgets.matches(section.title(), words))
                            .map(section -> new Entry(section.title() + " · " + page.title(), section.place())));
            Stream<Entry> whole = pages.stream()
                    .filter(page -> Widgets.matches(page.source(), words))
                    .flatMap(page -> Stream.concat(
                            Stream.of(new Entry(page.title(), new Manual.Place(page.file(), ""))),
                            page.sections().stream()
                                    .skip(1)
                                    .filter(_ -> words.isEmpty() && isOpen(page.file()))
                                    .map(section -> new Entry(section.title(), section.place()))));
            contents.getItems().setAll(Stream.concat(headings, whole).toList());
        }

        private boolean isOpen(java.nio.file.Path file) {
            return scroll.getContent() instanceof PageView view
                    && view.page().file().equals(file);
        }

        private void openChosen() {
            if (contents.getSelectionModel().getSelectedItem() instanceof Entry entry) {
                go(entry.place());
            }
        }

        private void follow(Manual.Place from, String link) {
            if (Manual.isOnTheWeb(link)) {
                Desktops.browse(link);
            } else if (from.follow(link).isPage()) {
                go(from.follow(link));
                scroll.requestFocus();
            } else {
                Desktops.open(from.follow(link).file());
            }
        }

        private void go(Manual.Place place) {
            if (scroll.getContent() instanceof PageView view) {
                trail.push(new Visit(new Manual.Place(view.page().file(), ""), scroll.getVvalue()));
            }
            open(place);
        }

        private void goBack() {
            if (trail.poll() instanceof Visit visit) {
                open(visit.place());
                scroll.setVvalue(visit.scrolled());
                scroll.requestFocus();
            }
        }

        private void open(Manual.Place place) {
            if (!isOpen(place.file())) {
                scroll.setContent(new PageView(Manual.read(place.file()), link -> follow(place, link), copy));
                list();
            }
            var view = (PageView) scroll.getContent();
            stage.setTitle(view.page().title() + " – Manual");
            back.setDisable(trail.isEmpty());
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            double hidden = view.getHeight() - scroll.getViewportBounds().getHeight();
            scroll.setVvalue(view.heading(place.anchor())
                    .filter(_ -> hidden > 0)
                    .map(heading -> Math.min(1, heading.getLayoutY() / hidden))
                    .orElse(0.0));
            int row = contents.getItems().stream().map(Entry::place).toList().indexOf(place);
            contents.getSelectionModel().select(row);
            if (!contents.isFocused()) {
                contents.scrollTo(Math.max(0, row - 8));
            }
        }
    }
}
