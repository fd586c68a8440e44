package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.FolderField;
import dev.sandtable.verb.Verb;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Keeps a random walk inside its folder, and away from the network and the desktop. */
final class SoakFence implements AutoCloseable {
    /** The verbs that neither the walk nor its clicks may run, and why. */
    static final Map<String, String> LEFT_OUT = Map.of(
            "window.quit", "it ends the walk",
            "project.open", "it ends the session whose memory is watched",
            "project.git", "it writes to whichever repository holds the folder",
            "farm.cook", "it needs other machines",
            "game.package", "it reads Java runtimes outside the folder, and takes minutes",
            "package.runtime", "it looks for Java runtimes outside the folder",
            "package.useRuntime", "it serves only game.package",
            "multiplayer.start", "its games are other processes, with windows that would take the input");

    private static final Set<String> LOCAL_SETTINGS = Set.of("name", "startLevel");

    private final @Nullable String cache = System.getProperty("sandtable.cache");

    /** A typed folder could be anywhere, so a dialog that takes one is closed before any input reaches it. */
    private final ListChangeListener<Window> doorman = change -> {
        while (change.next()) {
            for (Window window : change.getAddedSubList()) {
                window.getScene().getRoot().applyCss(); // Until then a scroll pane hides its content.
                if (window.getScene().getRoot().lookupAll("*").stream().anyMatch(FolderField.class::isInstance)) {
                    window.getScene().getRoot().setDisable(true);
                    Platform.runLater(window::hide);
                }
            }
        }
    };

    /** Comes before the window opens. File dialogs are answered by {@code chosen}. */
    SoakFence(Path folder, Supplier<Path> chosen) {
        assertThat(List.of(StoreSettings.NONE.under(System.getenv()), FarmSettings.NONE.under(System.getenv())))
                .as("The walk must reach no store or farm. Unset the variables that name them")
                .isEqualTo(List.of(StoreSettings.NONE, FarmSettings.NONE));
        System.setProperty("sandtable.cache", folder.resolve("cache").toString());
        Desktops.replace(new Desktops.StandIn() {
            @Override
            public void start(List<String> command) {}

            @Override
            public File choose() {
                return chosen.get().toFile();
            }
        });
    }

    void surround(EditorDriver editor) {
        fx(() -> {
            editor.session().onVerb(SoakFence::admit);
            editor.session().carryOut(new WindowVerbs.CopyText("north"));
            Window.getWindows().addListener(doorman);
            return true;
        });
    }

    /** Refuses what would lead outside. */
    static void admit(Action action) {
        Verb verb = action.getClass().getAnnotation(Verb.class);
        String reason = action instanceof LevelVerbs.SetProject(Fields fields)
                        && !LOCAL_SETTINGS.containsAll(fields.asMap().keySet())
                ? "it could name a store or a farm"
                : verb == null ? null : LEFT_OUT.get(verb.name());
        if (reason != null) {
            throw new BadInput("", "the walk leaves this out, as " + reason, "Walk on");
        }
    }

    @Override
    public void close() {
        Platform.runLater(() -> Window.getWindows().removeListener(doorman));
        Desktops.replace(null);
        if (cache == null) {
            System.clearProperty("sandtable.cache");
        } else {
            System.setProperty("sandtable.cache", cache);
        }
    }
}
