package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.Log;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The files under {@code assets/}: a tree of folders, and a picture of each file in and below the chosen one. */
public final class ProjectPanel extends SplitPane {
    private static final String TOP = "assets";

    private final Session session;
    private final TreeView<String> folders = new TreeView<>();
    private final TextField search = Widgets.search("Search files");
    private final TileGrid<AssetPath> tiles;
    private SortedSet<String> known = new TreeSet<>();

    public ProjectPanel(Session session, Thumbnails thumbnails, Drops drops, Command importFiles) {
        this.session = session;
        tiles = new TileGrid<>(
                76,
                Widgets.empty(
                        MaterialDesignT.TRAY_ARROW_DOWN,
                        "Drop models, textures or whole folders anywhere on this window."),
                path -> tile(path, thumbnails),
                (node, path) -> {
                    node.setOnMouseClicked(_ -> session.subject().setValue(new Subject.Asset(path.get())));
                    drops.dragFrom(
                            node,
                            () -> List.of(path.get()),
                            () -> thumbnails.of(path.get()).getValue());
                });
        tiles.setId("files");
        search.setId("file-search");
        folders.setId("folders");
        folders.setCellFactory(_ -> new TreeCell<>() {
            {
                drops.dragFrom(
                        this,
                        () -> files().filter(path -> path.text().startsWith(getItem() + "/"))
                                .toList(),
                        () -> null);
            }

            @Override
            protected void updateItem(@Nullable String folder, boolean empty) {
                super.updateItem(folder, empty);
                setText(empty || folder == null ? null : folder.substring(folder.lastIndexOf('/') + 1));
                setGraphic(empty ? null : Widgets.styled(new FontIcon(MaterialDesignF.FOLDER), "muted"));
            }
        });
        folders.getSelectionModel().selectedItemProperty().subscribe((_, _) -> showFiles());
        search.textProperty().subscribe((_, _) -> showFiles());
        var side = new VBox(Widgets.styled(new HBox(search, importFiles.iconButton()), "bar"), folders);
        VBox.setVgrow(folders, Priority.ALWAYS);
        side.setMinWidth(150);
        side.setMaxWidth(280);
        setResizableWithParent(side, false);
        getItems().addAll(side, tiles);
        setDividerPositions(0.25);
        session.art().subscribe(_ -> {
            showFolders();
            showFiles();
        });
        session.findings().subscribe((_, _) -> showFiles());
    }

    /** Shows a file, or a folder's files. */
    public void reveal(String path) {
        search.clear();
        String folder = known.contains(path) ? path : path.substring(0, Math.max(0, path.lastIndexOf('/')));
        choose(folders.getRoot(), folder);
        AssetPath.parse(path).ifPresent(tiles.chosenProperty()::set);
    }

    private TileGrid.Tile tile(AssetPath path, Thumbnails thumbnails) {
        boolean faulty = session.findings().getValue().stream()
                .anyMatch(finding -> finding.severity() == Log.Severity.ERROR
                        && finding.problem().file().equals(path.text()));
        return new TileGrid.Tile(
                path.stem().replace('_', ' '), path.text(), Icons.of(AssetKind.of(path)), thumbnails.of(path), faulty);
    }

    private String folder() {
        TreeItem<String> item = folders.getSelectionModel().getSelectedItem();
        return item == null ? TOP : item.getValue();
    }

    private Stream<AssetPath> files() {
        return session.art().getValue().files().stream()
                .filter(path -> path.text().startsWith(TOP + "/"));
    }

    private void showFiles() {
        String prefix = (search.getText().isBlank() ? folder() : TOP) + "/";
        tiles.show(files().filter(path -> path.text().startsWith(prefix)
                        && Widgets.matches(path.text().substring(TOP.length()), search.getText()))
                .sorted(Comparator.comparing(AssetKind::of))
                .toList());
    }

    private void showFolders() {
        var all = new TreeSet<>(List.of(TOP));
        files().map(AssetPath::folder).distinct().forEach(folder -> {
            for (String path = folder; all.add(path); ) {
                path = path.substring(0, path.lastIndexOf('/'));
            }
        });
        if (!all.equals(known)) {
            known = all;
            String chosen = folder();
            var items = new HashMap<String, TreeItem<String>>();
            for (String path : all) {
                var item = new TreeItem<>(path);
                items.put(path, item);
                if (items.get(path.substring(0, Math.max(0, path.lastIndexOf('/'))))
                        instanceof TreeItem<String> parent) {
                    parent.getChildren().add(item);
                }
            }
            folders.setRoot(items.get(TOP));
            choose(folders.getRoot(), chosen);
        }
    }

    /** Opens the tree down to a folder, or as near as it goes. */
    private void choose(TreeItem<String> from, String folder) {
        from.setExpanded(true);
        from.getChildren().stream()
                .filter(child -> (folder + "/").startsWith(child.getValue() + "/"))
                .findFirst()
                .ifPresentOrElse(
                        child -> choose(child, folder),
                        () -> folders.getSelectionModel().select(from));
    }
}
