package dev.sandtable.ui.kit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.DirectoryChooser;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A folder's path, typed or browsed for. */
public final class FolderField extends HBox {
    private final TextField text;

    public FolderField(Path initial) {
        this(initial.toString());
    }

    public FolderField(String initial) {
        text = Keyboard.named(new TextField(initial), "Folder");
        setSpacing(6);
        setHgrow(text, Priority.ALWAYS);
        getChildren().addAll(text, Widgets.button("Browse…", MaterialDesignF.FOLDER_OPEN_OUTLINE, () -> {
            var chooser = new DirectoryChooser();
            folder().getValue()
                    .filter(Files::isDirectory)
                    .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
            if (Desktops.folder(chooser, getScene().getWindow()) instanceof File chosen) {
                text.setText(chosen.toString());
            }
        }));
    }

    /** Empty while the text is no path. A leading "~" is the user's home. */
    public ObservableValue<Optional<Path>> folder() {
        return text.textProperty().map(typed -> {
            try {
                String path = typed.strip()
                        .replaceFirst("^~(?=$|[/\\\\])", Matcher.quoteReplacement(System.getProperty("user.home")));
                return path.isEmpty()
                        ? Optional.empty()
                        : Optional.of(Path.of(path).toAbsolutePath().normalize());
            } catch (InvalidPathException _) {
                return Optional.empty();
            }
        });
    }
}
