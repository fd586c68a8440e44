package dev.sandtable.ui.ship;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Drops;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The game's icon: one of the project's pictures, with a preview. */
final class IconField extends HBox {
    private static final String STANDARD = "Sandtable's icon";
    private static final double SIDE = 56;

    private final Session session;
    private final ImageView preview = new ImageView();
    private final Label remark = Widgets.label("", "muted");
    private final Chooser chooser;
    private String path = "";

    IconField(Session session, Drops drops, String initial) {
        super(10);
        this.session = session;
        chooser = new Chooser(this::pictures, picture -> show(picture.toString()));
        chooser.setId("package-icon");
        chooser.setMaxWidth(Double.MAX_VALUE);
        chooser.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button bringIn = Widgets.iconButton("Import a picture as the icon", MaterialDesignF.FILE_IMPORT_OUTLINE, () -> {
            var files = new FileChooser();
            files.setTitle("Import an icon");
            files.getExtensionFilters().add(new FileChooser.ExtensionFilter("PNG pictures", "*.png", "*.PNG"));
            if (Desktops.toOpen(files, getScene().getWindow()) instanceof File file) {
                drops.bringIn(List.of(file.toPath()), "assets", paths -> paths.forEach(copy -> show(copy.text())));
            }
        });
        preview.setId("package-icon-preview");
        preview.setFitWidth(SIDE);
        preview.setFitHeight(SIDE);
        preview.setPreserveRatio(true);
        StackPane frame = Widgets.styled(new StackPane(preview), "framed");
        frame.setMinSize(SIDE + 6, SIDE + 6);
        var choice = new HBox(4, chooser, bringIn);
        setHgrow(chooser, Priority.ALWAYS);
        var beside = new VBox(5, choice, remark);
        beside.setAlignment(Pos.CENTER_LEFT);
        beside.setPrefWidth(1);
        setHgrow(beside, Priority.ALWAYS);
        getChildren().addAll(frame, beside);
        show(initial);
    }

    /** Empty for the standard icon. */
    String path() {
        return path;
    }

    private List<FormModel.Option> pictures() {
        return Stream.concat(
                        Stream.of(new FormModel.Option(STANDARD, "")),
                        session.art().getValue().files().stream()
                                .map(AssetPath::text)
                                .filter(file -> file.toLowerCase(Locale.ROOT).endsWith(".png"))
                                .sorted()
                                .map(file -> new FormModel.Option(file, file)))
                .toList();
    }

    private void show(String next) {
        path = next;
        chooser.setText(next.isEmpty() ? STANDARD : next);
        Path root = session.project().root();
        Thread.startVirtualThread(() -> {
            Optional<Image> picture = (next.isEmpty()
                            ? Optional.of(new Image(
                                    new ByteArrayInputStream(dev.sandtable.ship.Icons.standard()),
                                    2 * SIDE,
                                    2 * SIDE,
                                    true,
                                    true))
                            : AssetPath.parse(next)
                                    .map(asset -> new Image(
                                            root.resolve(asset.text()).toUri().toString(),
                                            2 * SIDE,
                                            2 * SIDE,
                                            true,
                                            true)))
                    .filter(image -> !image.isError());
            Platform.runLater(() -> {
                if (path.equals(next)) {
                    preview.setImage(picture.orElse(null));
                    remark.setText(picture.map(image -> image.getWidth() == image.getHeight()
                                    ? "A square PNG, 256 pixels or more"
                                    : "This picture is not square")
                            .orElse("This picture cannot be shown"));
                }
            });
        });
    }
}
