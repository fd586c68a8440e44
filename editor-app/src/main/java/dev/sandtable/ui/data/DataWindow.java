package dev.sandtable.ui.data;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.ui.inspector.ComponentForms;
import dev.sandtable.ui.inspector.Forms;
import dev.sandtable.ui.inspector.Page;
import dev.sandtable.ui.inspector.PageStack;
import dev.sandtable.ui.inspector.TypeForms;
import dev.sandtable.ui.inspector.TypePages;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.manual.Topics;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.preview.EffectPreview;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The data editor: every type, one at a time as forms beside its model, or all together as a table. */
public final class DataWindow implements AutoCloseable {
    private static final String FORM = "Form";
    private static final String TABLE = "Table";

    private final Session session;
    private final Thumbnails thumbnails;
    private final Window owner;
    private final List<Command> commands;
    private @Nullable Stage stage;

    /** {@code commands} get a button in it, and their shortcuts work there. */
    public DataWindow(Session session, Window owner, Thumbnails thumbnails, List<Command> commands) {
        this.session = session;
        this.owner = owner;
        this.thumbnails = thumbnails;
        this.commands = commands;
    }

    public void show() {
        if (stage != null) {
            stage.toFront();
            return;
        }
        var window = new Stage();
        stage = window;
        window.initOwner(owner);
        Topics.set(window, "data.md");
        window.setTitle("Data editor");
        window.getIcons().add(Theme.icon());
        var content = new Content(window);
        var scene = new Scene(
                content, Math.clamp(owner.getWidth() - 60, 980, 1400), Math.clamp(owner.getHeight() - 110, 520, 900));
        Bindings.bindContent(scene.getStylesheets(), owner.getScene().getStylesheets());
        window.setScene(scene);
        window.setMinWidth(900);
        window.setMinHeight(440);
        window.setOnHidden(_ -> {
            content.listening.unsubscribe();
            scene.setRoot(new Region()); // The previews stop as they leave the scene.
            stage = null;
        });
        window.show();
    }

    @Override
    public void close() {
        if (stage != null) {
            stage.close();
        }
    }

    private final class Content extends BorderPane {
        private final Forms forms = new Forms(session);
        private final TypePages pages = new TypePages(session, thumbnails, forms);
        private final StringProperty chosen = new SimpleStringProperty(first());
        private final StringProperty view = new SimpleStringProperty(FORM);
        private final Label title = Widgets.label("", "inspector-title");
        private final Label about = Widgets.label("", "muted");
        private final StackPane picture = Widgets.styled(new StackPane(), "inspector-picture");
        private final PageStack fields =
                new PageStack(List.of(Widgets.styled(new HBox(picture, new VBox(title, about)), "row")), List.of());
        private final PageStack game = new PageStack(List.of(), List.of());
        private final PageStack art = new PageStack(List.of(), List.of());
        private final TypeTree tree;
        private final TableTab table;
        private final Subscription listening;

        Content(Stage window) {
            tree = new TypeTree(session, window, thumbnails, chosen);
            tree.setMinWidth(230);
            tree.setPrefWidth(230);
            table = new TableTab(session, window, name -> {
                chosen.set(name);
                view.set(FORM);
            });
            var columns = new HBox(tree, fields, game, art);
            for (PageStack column : List.of(fields, game, art)) {
                column.getStyleClass().add("data-column");
                column.setMinWidth(0);
                column.setPrefWidth(1);
                HBox.setHgrow(column, Priority.ALWAYS);
            }
            HBox views = Widgets.segments(Widgets.toggles(List.of(FORM, TABLE), view, ToggleButton::new));
            views.setMinWidth(218);
            Label notice = Widgets.label("");
            HBox bar = Widgets.styled(new HBox(views), "bar", "data-bar");
            commands.forEach(command -> bar.getChildren().add(command.iconButton()));
            bar.getChildren().add(notice);
            setTop(bar);
            commands.forEach(command -> command.listenIn(this));
            listening = Subscription.combine(
                    session.state()
                            .map(state -> List.of(state.history().current().time(), state.module()))
                            .subscribe((_, _) -> {
                                notice.setText("");
                                refresh();
                            }),
                    session.art().subscribe((_, _) -> refresh()),
                    session.notice().subscribe((_, news) -> {
                        notice.setText(news == null ? "" : news.text());
                        notice.getStyleClass().setAll("label", news != null && news.error() ? "caution" : "muted");
                    }));
            chosen.subscribe((_, _) -> refresh());
            view.subscribe(name -> {
                setCenter(name.equals(FORM) ? columns : table);
                refresh();
            });
        }

        /** What the inspector shows, or else the first type. */
        private String first() {
            return session.subject().getValue() instanceof Subject.Type(String name)
                    ? name
                    : Stream.concat(
                                    session.state().getValue().selection().stream()
                                            .limit(1)
                                            .flatMap(id ->
                                                    Optional.ofNullable(session.document()
                                                                    .level()
                                                                    .entities()
                                                                    .get(id))
                                                            .stream())
                                            .map(dev.sandtable.level.Entity::type),
                                    Stream.of(Kind.values())
                                            .flatMap(kind -> session.document().catalog().names(kind::equals).stream()))
                            .findFirst()
                            .orElse("");
        }

        private void refresh() {
            if (view.get().equals(TABLE)) {
                table.refresh();
                return;
            }
            tree.refresh();
            TypeEntry type = session.document().catalog().all().get(chosen.get());
            List<Page> nothing = List.of(new Page("", "", List::of));
            title.setText(type == null ? "No type is chosen" : type.title());
            about.setText(type == null ? "Choose one in the list, or make a new one." : TypePages.about(type));
            picture.getChildren().setAll(type == null ? List.of() : List.of(TypeTree.picture(type, thumbnails, 40)));
            fields.show(
                    type == null
                            ? nothing
                            : List.of(new Page(
                                    "Type",
                                    TypePages.keyOf(type),
                                    () -> Stream.concat(
                                                    Stream.of(
                                                            new TypeForms(forms).identity(type.name()),
                                                            new Separator()),
                                                    pages.fields(type).stream())
                                            .toList())));
            game.show(
                    type == null
                            ? nothing
                            : Stream.concat(
                                            Stream.of(new Page(
                                                    "Game",
                                                    type.name(),
                                                    () -> List.of(
                                                            new ComponentForms(session, forms).type(type.name())))),
                                            pages.weapon(type).stream())
                                    .toList());
            art.show(type == null ? nothing : type.kind().placeable() ? pages.art(type) : List.of(portrait(type)));
        }

        private Page portrait(TypeEntry type) {
            return new Page(
                    "",
                    List.of(type.name(), type.icon(), type.isTemplate()),
                    () -> List.of(
                            type.kind() == Kind.EFFECT && !type.isTemplate()
                                    ? new EffectPreview(session, thumbnails.renderer(), type.name())
                                    : Widgets.styled(TypeTree.picture(type, thumbnails, 192), "preview-well")));
        }
    }
}
