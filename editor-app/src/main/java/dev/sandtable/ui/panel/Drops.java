package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.asset.AssetCopy;
import dev.sandtable.edit.asset.AssetVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.history.Source;
import dev.sandtable.ui.kit.Carrier;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Files dragged in from outside, and assets dragged about the window. */
public final class Drops {
    /** What is dragged from the Project panel: files or a folder, and the assets that they come to. */
    record Load(List<AssetPath> things, List<AssetPath> assets) {}

    private final Carrier<Load> carrier = new Carrier<>();
    private final Session session;
    private final Window owner;
    private Consumer<String> reveal = _ -> {};

    public Drops(Session session, Window owner) {
        this.session = session;
        this.owner = owner;
    }

    /** {@code show} is given the file or folder that each import made. */
    public void onImported(Consumer<String> show) {
        reveal = show;
    }

    /** The project's assets that are being dragged now. */
    public List<AssetPath> carried() {
        return carrier.load().map(Load::assets).orElse(List.of());
    }

    void dragFrom(Node node, Supplier<Load> load, Supplier<@Nullable Image> picture) {
        carrier.from(node, load, picture);
    }

    /** What is dropped on a folder's row goes into that folder: moved if it is the project's, else copied in. */
    void moveInto(Node row, Supplier<String> folder, BiConsumer<List<AssetPath>, String> move) {
        carrier.onto(row, (load, _) -> {
            if (!load.things().contains(new AssetPath(folder.get()))) {
                move.accept(load.things(), folder.get());
            }
        });
        row.setOnDragDropped(event -> dropped(event, folder.get(), _ -> {}));
    }

    /** Files dropped on {@code node}, and on nothing inside it that takes them, are copied in. */
    public void importOn(Node node) {
        accept(node, "assets", _ -> false, (_, _) -> {});
    }

    public void makeGroundsOn(Node node) {
        accept(
                node,
                "assets",
                path -> AssetKind.of(path) == AssetKind.TEXTURE,
                (paths, _) -> session.typeMaking().makeGround(paths, Source.MOUSE));
    }

    public void makeTypesOn(Node node) {
        accept(
                node,
                "assets",
                path -> AssetKind.of(path) == AssetKind.MODEL,
                (paths, _) -> paths.forEach(path -> session.typeMaking().makeType(path, Source.MOUSE)));
    }

    /**
     * Copies files dropped on {@code node} into {@code folder}, and hands the {@code wanted} among them, or among assets
     * dragged from the project, to {@code use} with the place of the drop.
     */
    public void accept(
            Node node, String folder, Predicate<AssetPath> wanted, BiConsumer<List<AssetPath>, Point2D> use) {
        BiConsumer<List<AssetPath>, Point2D> deliver = (paths, at) -> {
            List<AssetPath> chosen = paths.stream().filter(wanted).toList();
            if (!chosen.isEmpty()) {
                use.accept(chosen, at);
            }
        };
        carrier.onto(node, (load, at) -> deliver.accept(load.assets(), at));
        node.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        node.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            var at = new Point2D(event.getX(), event.getY());
            dropped(event, folder, paths -> deliver.accept(paths, at));
        });
    }

    private void dropped(DragEvent event, String folder, Consumer<List<AssetPath>> then) {
        bringIn(event.getDragboard().getFiles().stream().map(File::toPath).toList(), folder, then);
        event.setDropCompleted(true);
        event.consume();
    }

    /** Asks before it replaces a file. A replay is opened, not copied. */
    public void bringIn(List<Path> files, String folder, Consumer<List<AssetPath>> then) {
        if (files.size() == 1 && files.getFirst().toString().endsWith(".replay")) {
            session.run(new PlayVerbs.Watch(files.getFirst().toString()));
            return;
        }
        copy(new AssetVerbs.Import(files.stream().map(Path::toString).toList(), folder, false), then);
    }

    private void copy(AssetVerbs.Import verb, Consumer<List<AssetPath>> then) {
        session.attempt(
                verb,
                answer -> {
                    List<AssetPath> paths = ((List<?>) answer)
                            .stream()
                                    .map(path -> new AssetPath(path.toString()))
                                    .toList();
                    session.announce("Imported " + Numbers.count(paths.size(), "file") + ".");
                    if (!paths.isEmpty()) {
                        reveal.accept(paths.size() == 1 ? paths.getFirst().text() : commonFolder(paths));
                    }
                    then.accept(paths);
                },
                AssetCopy.Clash.class,
                clash -> Dialogs.ask(
                        owner,
                        "Replace " + clash.problem().file() + "?",
                        Widgets.capitalised(clash.problem().cause()) + ". Replacing a file cannot be undone.",
                        new Dialogs.Choice(
                                "Replace",
                                () -> copy(new AssetVerbs.Import(verb.files(), verb.folder(), true), then))));
    }

    private static String commonFolder(List<AssetPath> paths) {
        String folder = paths.getFirst().folder();
        for (AssetPath path : paths) {
            while (!path.text().startsWith(folder + "/")) {
                folder = folder.substring(0, folder.lastIndexOf('/'));
            }
        }
        return folder;
    }
}
