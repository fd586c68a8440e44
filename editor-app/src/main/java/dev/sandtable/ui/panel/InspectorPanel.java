package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TypeVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Selected;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.preview.EffectPreview;
import dev.sandtable.ui.preview.Listening;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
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

    private final Session session;
    private final Thumbnails thumbnails;
    private final Viewpoint viewport;
    private final Pages forms;
    private final Label title = Widgets.label("", "inspector-title");
    private final Label detail = Widgets.label("", "muted");
    private final ImageView picture = new ImageView();
    private final FontIcon icon = new FontIcon();
    private final StackPane tabs = new StackPane();
    private final VBox body = Widgets.styled(new VBox(), "inspector-body");
    private final ScrollPane scroll = new ScrollPane(body);
    /** Holds an effect's preview, which stays in sight while its fields scroll. */
    private final StackPane pinned = new StackPane();

    private String previewed = "";
    private String tab = "";
    private Object tabsKey = "";
    private Object bodyKey = "";
    /** Null while the selection is empty, or is still being summed up. */
    private @Nullable Selected selected;

    private boolean reading;

    public InspectorPanel(Session session, Thumbnails thumbnails, Viewpoint viewport) {
        this.session = session;
        this.thumbnails = thumbnails;
        this.viewport = viewport;
        this.forms = new Pages(session);
        setId("inspector");
        picture.setFitWidth(40);
        picture.setFitHeight(40);
        picture.setPreserveRatio(true);
        icon.visibleProperty().bind(picture.imageProperty().isNull());
        var names = new VBox(title, detail);
        names.setAlignment(Pos.CENTER_LEFT);
        var head = new HBox(Widgets.styled(new StackPane(icon, picture), "inspector-picture"), names);
        scroll.setFitToWidth(true);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(Widgets.styled(new VBox(Widgets.styled(head, "row"), tabs, pinned), "inspector-head"), scroll);
        pinned.setManaged(false);
        show();
        session.state().subscribe((before, now) -> {
            boolean reselected = !before.selection().equals(now.selection());
            if (reselected || isAnotherStep(before, now) || !before.levelName().equals(now.levelName())) {
                if (reselected && body.isFocusWithin()) {
                    scroll.requestFocus();
                }
                selected = reselected ? null : selected;
                read();
            }
        });
        Stream.of(session.art(), session.findings(), session.usages())
                .forEach(news -> news.subscribe((_, _) -> show()));
        session.subject().subscribe((_, _) -> show());
    }

    /** Turns to the page with this tab, now and whenever there is one. */
    public void turnTo(String name) {
        tab = name;
        show();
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
            case Subject.Selection _, Subject.Type _, Subject.Files _ ->
                session.state().getValue().selection().isEmpty() ? levelPages() : selectionPages();
        };
        pin(
                session.subject().getValue() instanceof Subject.Type(String name)
                                && catalog.find(name, EffectType.class).isPresent()
                        ? name
                        : "");
        List<String> names = pages.stream().map(Page::tab).toList();
        Page page = pages.get(Math.max(0, names.indexOf(tab)));
        if (!tabsKey.equals(List.of(names, page.tab()))) {
            tabsKey = List.of(names, page.tab());
            var chosen = new SimpleStringProperty(page.tab());
            chosen.subscribe((_, name) -> turnTo(name));
            tabs.getChildren().setAll(Widgets.segments(Widgets.toggles(names, chosen, ToggleButton::new)));
            tabs.setVisible(names.size() > 1);
            tabs.setManaged(names.size() > 1);
        }
        if (bodyKey.equals(List.of(page.tab(), page.key()))) {
            body.getChildren().stream().filter(Form.class::isInstance).forEach(form -> ((Form) form).refresh());
        } else {
            bodyKey = List.of(page.tab(), page.key());
            if (body.isFocusWithin()) {
                scroll.requestFocus(); // Hands over any typing before its field goes.
            }
            List<Node> content = page.content().get();
            getChildren().remove(1, getChildren().size() - 1);
            getChildren().addAll(1, content.subList(0, page.pinned()));
            body.getChildren().setAll(content.subList(page.pinned(), content.size()));
        }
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
        head(
                type.title(),
                (type.kind() == Kind.EFFECT ? "An " : "A ") + type.kind().word() + " type",
                Icons.of(type.kind()),
                thumbnails.of(type));
        if (type.value() instanceof PrefabType prefab) {
            return List.of(new Page("Type", type, () -> new SelectionPages(session, forms).parts(type.name(), prefab)));
        } else if (type.name().equals(Entity.START)) {
            return List.of(new Page(
                    "Type",
                    type,
                    () -> List.of(
                            Widgets.note("Marks where its player begins. A match opens with the camera there."))));
        }
        var pages = new ArrayList<>(List.of(typePage("Type", type, "Changes apply wherever this type is used.")));
        if (type.kind().placeable()) {
            pages.add(new LookPage(session, thumbnails.renderer(), forms).of(type));
        }
        if (type.fields().get("weapon") instanceof String name) {
            session.document()
                    .catalog()
                    .entry(name)
                    .ifPresent(weapon ->
                            pages.add(typePage("Weapon", weapon, "Changes apply to all that carry " + name + ".")));
        }
        return pages;
    }

    private Page typePage(String name, TypeEntry type, String note) {
        return new Page(name, List.of(type.name(), type.kind(), Pages.needless(type)), () -> {
            var nodes = new ArrayList<Node>(List.of(Widgets.note(note)));
            if (type.kind() == Kind.SOUND) {
                nodes.add(new Listening(
                        session, () -> session.document().catalog().entry(type.name())));
            }
            if (type.kind().placeable()) {
                nodes.add(kindSwitch(type));
            }
            nodes.add(forms.type(type));
            if ((type.kind() == Kind.BUILDING || type.kind() == Kind.PROP)
                    && !((Placeable) type.value()).look().model().isEmpty()) {
                Button fit = Widgets.button(
                        "Fit the footprint to the model",
                        MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                        () -> session.run(new TypeVerbs.Fit(type.name())));
                nodes.add(2, fit);
            }
            return nodes;
        });
    }

    private Node kindSwitch(TypeEntry type) {
        var kind = new SimpleObjectProperty<>(type.kind());
        kind.subscribe((_, next) -> session.run(new TypeVerbs.SetKind(type.name(), next)));
        return Widgets.segments(Widgets.toggles(
                Arrays.stream(Kind.values()).filter(Kind::placeable).toList(),
                kind,
                choice -> new ToggleButton(Widgets.capitalised(choice.word()), new FontIcon(Icons.of(choice)))));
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
