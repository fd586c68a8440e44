package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.ui.kit.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The folders under {@code assets/} that hold assets. One of them is always chosen. */
final class FolderTree extends TreeView<String> {
    static final String TOP = "assets";

    private SortedSet<String> known = new TreeSet<>();

    /** {@code wire} adds handlers to a row, given what tells which folder it shows at the time. */
    FolderTree(BiConsumer<Node, Supplier<String>> wire) {
        setId("folders");
        setAccessibleText("Folders");
        setCellFactory(_ -> {
            var cell = new TreeCell<String>() {
                @Override
                protected void updateItem(@Nullable String folder, boolean empty) {
                    super.updateItem(folder, empty);
                    setText(empty || folder == null ? null : folder.substring(folder.lastIndexOf('/') + 1));
                    setGraphic(empty ? null : Widgets.styled(new FontIcon(MaterialDesignF.FOLDER), "muted"));
                    setMouseTransparent(empty);
                }
            };
            wire.accept(cell, cell::getItem);
            return cell;
        });
    }

    String folder() {
        TreeItem<String> item = getSelectionModel().getSelectedItem();
        return item == null ? TOP : item.getValue();
    }

    void show(List<AssetPath> files) {
        var all = new TreeSet<>(List.of(TOP));
        files.stream().map(AssetPath::folder).distinct().forEach(folder -> {
            String path = folder;
            while (all.add(path)) {
                path = path.substring(0, path.lastIndexOf('/'));
            }
        });
        if (all.equals(known)) {
            return;
        }
        known = all;
        String chosen = folder();
        var items = new HashMap<String, TreeItem<String>>();
        for (String path : all) {
            var item = new TreeItem<>(path);
            items.put(path, item);
            if (items.get(path.substring(0, Math.max(0, path.lastIndexOf('/')))) instanceof TreeItem<String> parent) {
                parent.getChildren().add(item);
            }
        }
        setRoot(items.get(TOP));
        choose(chosen);
    }

    /** Opens the tree down to a folder or a file's folder, or as near as it goes. */
    void choose(String path) {
        Optional<TreeItem<String>> next = Optional.of(getRoot());
        TreeItem<String> item = getRoot();
        while (next.isPresent()) {
            item = next.get();
            item.setExpanded(true);
            next = item.getChildren().stream()
                    .filter(child -> (path + "/").startsWith(child.getValue() + "/"))
                    .findFirst();
        }
        getSelectionModel().select(item);
        scrollTo(Math.max(0, getRow(item) - 2));
    }
}
