package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.Log;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The files under {@code assets/}: a tree of folders, and a picture of each file in and below the chosen one. */
public final class ProjectPanel extends SplitPane {
    private record Filter(String name, Predicate<AssetPath> passes) {}

    private final Session session;
    private final Map<String, Runnable> filtering = new LinkedHashMap<>();
    private final TextField search = Widgets.search("Search files");
    private final FileMenu menu;
    private final FolderTree folders;
    private final TileGrid<AssetPath> tiles;
    private final Label emptyNote;
    private Filter filter = new Filter("All files", _ -> true);
    private List<AssetPath> files = List.of();
    private Set<String> faulty = Set.of();
    /** What to show once the watcher has seen it. */
    private Optional<String> awaited = Optional.empty();

    public ProjectPanel(Session session, Window owner, Thumbnails thumbnails, Drops drops, Command importFiles) {
        this.session = session;
        menu = new FileMenu(session, owner, this::reveal);
        folders = new FolderTree((row, folder) -> {
            row.setOnMouseClicked(
                    _ -> session.subject().setValue(new Subject.Files(folder.get(), under(folder.get()))));
            row.setOnContextMenuRequested(event -> menu.show(List.of(new AssetPath(folder.get())), event));
            drops.dragFrom(
                    row, () -> new Drops.Load(List.of(new AssetPath(folder.get())), under(folder.get())), () -> null);
            drops.moveInto(row, folder, menu::move);
        });
        Node empty = Widgets.empty(MaterialDesignT.TRAY_ARROW_DOWN, "");
        emptyNote = (Label) empty.lookup(".note");
        tiles = new TileGrid<>(76, empty, path -> tile(path, thumbnails), (node, path) -> {
            node.setOnMouseClicked(_ -> inspectSelection());
            node.setOnContextMenuRequested(event -> menu.show(selection(), event));
            drops.dragFrom(
                    node,
                    () -> new Drops.Load(selection(), selection()),
                    () -> thumbnails.of(path.get()).getValue());
        });
        tiles.setId("files");
        tiles.allowSeveral();
        tiles.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.F2 && selection().size() == 1) {
                menu.rename(selection().getFirst());
            }
        });
        // Delete must not reach the menu, where it would take whatever is selected in the level.
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE) {
                event.consume();
            }
        });
        search.setId("file-search");
        var side = new VBox(Widgets.styled(new HBox(search, filterButton(), importFiles.iconButton()), "bar"), folders);
        VBox.setVgrow(folders, Priority.ALWAYS);
        side.setMinWidth(190);
        side.setMaxWidth(300);
        setResizableWithParent(side, false);
        getItems().addAll(side, tiles);
        setDividerPositions(0.25);
        listen();
    }

    private void listen() {
        folders.show(files);
        folders.getSelectionModel().selectedItemProperty().subscribe((_, _) -> showFiles());
        search.textProperty().subscribe((_, _) -> showFiles());
        session.art().subscribe((before, now) -> {
            if (now.files().equals(before.files())) {
                tiles.redraw();
            } else {
                files = now.files().stream()
                        .filter(path -> path.text().startsWith(FolderTree.TOP + "/"))
                        .collect(Collectors.groupingBy(AssetKind::of, TreeMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .flatMap(List::stream)
                        .toList();
                folders.show(files);
                showFiles();
                awaited.ifPresent(this::reveal);
            }
        });
        session.findings().subscribe(findings -> {
            faulty = findings.stream()
                    .filter(finding -> finding.severity() == Log.Severity.ERROR)
                    .map(finding -> finding.problem().file())
                    .collect(Collectors.toSet());
            showFiles();
        });
    }

    /** Shows a file, or a folder's files. One that has only just been made is shown when it arrives. */
    public void reveal(String path) {
        Optional<AssetPath> file = AssetPath.parse(path).filter(files::contains);
        awaited = file.isPresent() || !under(path).isEmpty() ? Optional.empty() : Optional.of(path);
        search.clear();
        folders.choose(path);
        file.ifPresent(found -> {
            tiles.choose(found);
            if (session.subject().getValue() instanceof Subject.Files) {
                inspectSelection();
            }
        });
    }

    /** By its name in the filter menu. */
    public void filter(String name) {
        Choices.named("name", name, List.copyOf(filtering.entrySet()), Map.Entry::getKey)
                .getValue()
                .run();
    }

    private Node filterButton() {
        var filters = new ArrayList<>(List.of(filter));
        Arrays.stream(AssetKind.values())
                .filter(kind -> kind != AssetKind.OTHER)
                .forEach(kind -> filters.add(
                        new Filter(Widgets.capitalised(kind.name()) + "s", path -> AssetKind.of(path) == kind)));
        filters.add(new Filter("With errors", path -> faulty.contains(path.text())));
        var button =
                Widgets.styled(new MenuButton("", new FontIcon(MaterialDesignF.FILTER_OUTLINE)), "filter", "no-arrow");
        button.setId("file-filter");
        button.setAccessibleText("Filter the files");
        button.setTooltip(Widgets.tip("Filter the files"));
        button.setMinWidth(USE_PREF_SIZE);
        var group = new ToggleGroup();
        for (Filter choice : filters) {
            RadioMenuItem item = session.command(choice.name(), null, "", new WindowVerbs.FilterFiles(choice.name()))
                    .radioItem(group);
            item.setSelected(choice.equals(filter));
            filtering.put(choice.name(), () -> {
                item.setSelected(true);
                filter = choice;
                button.setGraphic(
                        choice.equals(filters.getFirst())
                                ? new FontIcon(MaterialDesignF.FILTER_OUTLINE)
                                : Widgets.styled(new FontIcon(MaterialDesignF.FILTER), "warning"));
                showFiles();
            });
            button.getItems().add(item);
        }
        return button;
    }

    private List<AssetPath> selection() {
        return tiles.selection();
    }

    private void inspectSelection() {
        List<AssetPath> chosen = selection();
        if (!chosen.isEmpty()) {
            session.subject()
                    .setValue(
                            chosen.size() == 1
                                    ? Subject.Files.of(chosen.getFirst())
                                    : new Subject.Files("Selected files", chosen));
        }
    }

    private TileGrid.Tile tile(AssetPath path, Thumbnails thumbnails) {
        return new TileGrid.Tile(
                path.stem().replace('_', ' '),
                path.text(),
                Icons.of(AssetKind.of(path)),
                thumbnails.of(path),
                faulty.contains(path.text()));
    }

    private List<AssetPath> under(String folder) {
        String prefix = folder + "/";
        return files.stream().filter(path -> path.text().startsWith(prefix)).toList();
    }

    private void showFiles() {
        String typed = search.getText();
        emptyNote.setText(
                files.isEmpty()
                        ? "Drop models, textures, sounds or whole folders anywhere on this window."
                        : "No file here matches the search and the filter.");
        tiles.show(under(typed.isBlank() ? folders.folder() : FolderTree.TOP).stream()
                .filter(path -> filter.passes().test(path)
                        && (typed.isBlank() || Widgets.matches(path.text().substring(FolderTree.TOP.length()), typed)))
                .toList());
    }
}
