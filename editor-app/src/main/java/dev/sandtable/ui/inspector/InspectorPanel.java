package dev.sandtable.ui.inspector;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.State;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Selected;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.preview.EffectPreview;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Shows and edits the selection, its type and weapon, a file, or the level when nothing is selected. */
public final class InspectorPanel extends VBox {
    /** A larger selection is summed up on another thread. */
    private static final int MOST_READ_AT_ONCE = 1000;

    private static final String LIVE = "Live";

    private final Session session;
    private final Thumbnails thumbnails;
    private final Viewpoint viewport;
    private final Forms forms;
    private final Label title = Widgets.label("", "inspector-title");
    private final Label detail = Widgets.label("", "muted");
    private final ImageView picture = new ImageView();
    private final FontIcon icon = new FontIcon();
    private final PageStack stack;
    /** Holds an effect's preview, which stays in sight while its fields scroll. */
    private final StackPane pinned = new StackPane();

    private String previewed = "";

    /** Null while the selection is empty, or is still being summed up. */
    private @Nullable Selected selected;

    private boolean reading;

    public InspectorPanel(Session session, Thumbnails thumbnails, Viewpoint viewport) {
        this.session = session;
        this.thumbnails = thumbnails;
        this.viewport = viewport;
        this.forms = new Forms(session);
        setId("inspector");
        picture.setFitWidth(40);
        picture.setFitHeight(40);
        picture.setPreserveRatio(true);
        icon.visibleProperty().bind(picture.imageProperty().isNull());
        var names = new VBox(title, detail);
        names.setAlignment(Pos.CENTER_LEFT);
        var head = new HBox(Widgets.styled(new StackPane(icon, picture), "inspector-picture"), names);
        stack = new PageStack(List.of(Widgets.styled(head, "row")), List.of(pinned));
        setVgrow(stack, Priority.ALWAYS);
        getChildren().add(stack);
        pinned.setManaged(false);
        show();
        session.state().subscribe((before, now) -> {
            boolean reselected = !before.selection().equals(now.selection());
            if (reselected || isAnotherStep(before, now) || !before.levelName().equals(now.levelName())) {
                if (reselected) {
                    stack.dropFocus();
                }
                selected = reselected ? null : selected;
                read();
            } else if (!before.module().equals(now.module())
                    || before.play().isPresent() != now.play().isPresent()) {
                show();
                if (before.play().isEmpty() && now.play().isPresent()) {
                    turnTo(LIVE);
                }
            }
        });
        Stream.of(session.art(), session.findings(), session.usages())
                .forEach(news -> news.subscribe((_, _) -> show()));
        session.subject().subscribe((_, _) -> show());
        session.tools().cameras.key.listen(_ -> show());
    }

    /** Turns to the page with this tab, now and whenever there is one. */
    public void turnTo(String name) {
        stack.turnTo(name);
    }

    private static boolean isAnotherStep(State before, State now) {
        return !before.history().current().time().equals(now.history().current().time());
    }

    private void read() {
        State state = session.state().getValue();
        if (state.selection().size() <= MOST_READ_AT_ONCE) {
            selected = state.selection().isEmpty() ? null : Selected.of(state);
        } else if (!reading) {
            reading = true;
            var _ = CompletableFuture.supplyAsync(() -> Selected.of(state))
                    .thenAcceptAsync(
                            summary -> {
                                reading = false;
                                State now = session.state().getValue();
                                if (isAnotherStep(state, now)
                                        || !state.selection().equals(now.selection())) {
                                    read();
                                } else {
                                    selected = summary;
                                    show();
                                }
                            },
                            Platform::runLater);
        }
        show();
    }

    private void show() {
        Catalog catalog = session.document().catalog();
        List<Page> pages = switch (session.subject().getValue()) {
            case Subject.Type(String name)
            when catalog.entry(name).isPresent() ->
                typePages(catalog.entry(name).orElseThrow());
            case Subject.Files files when exists(files) -> assetPages(files);
            case Subject.Place(EntityId id)
            when MarkerPages.find(session.state().getValue(), id).orElse(null) instanceof Mission.Item item -> {
                head(item.name(), MarkerPages.about(item), Icons.of(item), Thumbnails.NONE);
                yield List.of(new MarkerPages(session, forms).page(item));
            }
            case Subject.Selection _, Subject.Place _, Subject.Type _, Subject.Files _ ->
                session.state().getValue().selection().isEmpty() ? levelPages() : selectionPages();
        };
        pin(
                session.subject().getValue() instanceof Subject.Type(String name)
                                && catalog.find(name, EffectType.class).isPresent()
                        ? name
                        : "");
        State state = session.state().getValue();
        stack.show(
                state.play().isEmpty()
                        ? pages
                        : Stream.concat(
                                        pages.stream(),
                                        Stream.of(new Page(LIVE, "", () -> List.of(new LiveUnit(session)))))
                                .toList());
    }

    private void pin(String effect) {
        if (!effect.equals(previewed)) {
            previewed = effect;
            pinned.setManaged(!effect.isEmpty());
            pinned.getChildren()
                    .setAll(
                            effect.isEmpty()
                                    ? List.of()
                                    : List.of(new EffectPreview(session, thumbnails.renderer(), effect)));
        }
    }

    private void head(String name, String about, Ikon symbol, ObservableValue<@Nullable Image> thumbnail) {
        title.setText(name);
        detail.setText(about);
        icon.setIconCode(symbol);
        picture.imageProperty().bind(thumbnail);
    }

    private List<Page> selectionPages() {
        State state = session.state().getValue();
        Selected now = selected;
        String count =
                String.format(Locale.ROOT, "%,d selected", state.selection().size());
        if (now == null) {
            head(count, "", MaterialDesignS.SELECT_GROUP, Thumbnails.NONE);
            return List.of(new Page("Placed", "", List::of));
        }
        var made = new SelectionPages(session, forms);
        var pages = new ArrayList<>(List.of(made.placed(() -> Objects.requireNonNullElse(selected, now))));
        if (!now.instances().isEmpty()) {
            pages.add(made.prefab(now.instances()));
        }
        Entity first = now.samples().getFirst();
        Optional<TypeEntry> type = state.document().catalog().entry(first.type());
        if (now.types().size() > 1) {
            boolean whole = now.instances().size() == 1
                    && now.instances().getFirst().members().size() == now.count();
            head(
                    whole ? TypeEntry.title(now.instances().getFirst().prefab()) : count,
                    whole ? "A prefab's instance" : "of " + now.types().size() + " types",
                    whole ? Icons.of(Kind.PREFAB) : MaterialDesignS.SELECT_GROUP,
                    Thumbnails.NONE);
        } else if (type.isPresent()) {
            pages.addAll(typePages(type.get()).stream()
                    .filter(_ -> !first.type().equals(Entity.START))
                    .toList());
            detail.setText(
                    now.count() > 1
                            ? count
                            : first.type().equals(Entity.START)
                                    ? "Where its player begins"
                                    : "Selected " + type.get().kind().word());
        } else {
            head(first.type(), "This type is missing", MaterialDesignA.ALERT_CIRCLE, Thumbnails.NONE);
        }
        return pages;
    }

    private List<Page> typePages(TypeEntry type) {
        head(type.title(), TypePages.about(type), Icons.of(type.kind()), thumbnails.of(type));
        return new TypePages(session, thumbnails, forms).all(type);
    }

    private List<Page> levelPages() {
        Level level = session.document().level();
        head(
                session.state().getValue().levelName(),
                level.size() + " × " + level.size() + " tiles",
                MaterialDesignM.MAP_OUTLINE,
                Thumbnails.NONE);
        return new LevelPages(session, forms, viewport).pages();
    }

    /** Files go away when they are moved, or when a move is undone. */
    private boolean exists(Subject.Files files) {
        return files.paths().stream()
                .limit(1)
                .allMatch(path -> Files.exists(session.project().root().resolve(path.text())));
    }

    private List<Page> assetPages(Subject.Files files) {
        if (files.paths().size() == 1) {
            AssetPath path = files.paths().getFirst();
            head(path.fileName(), path.folder(), Icons.of(AssetKind.of(path)), thumbnails.of(path));
        } else {
            head(
                    files.title(),
                    Numbers.count(files.paths().size(), "file"),
                    MaterialDesignF.FOLDER_OUTLINE,
                    Thumbnails.NONE);
        }
        return new AssetPages(session, thumbnails, forms, files.paths()).pages();
    }
}
