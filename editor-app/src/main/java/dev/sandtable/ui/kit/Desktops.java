package dev.sandtable.ui.kit;

import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The window's one way to the user's other programs, and to the system's file dialogs. */
public final class Desktops {
    /** Takes the desktop's place, for a window that nobody attends. */
    public interface StandIn {
        void start(List<String> command);

        /** The answer to a file dialog; null cancels it. */
        @Nullable
        File choose();
    }

    private static volatile @Nullable StandIn standIn;

    private Desktops() {}

    /** Null gives the desktop back. */
    public static void replace(@Nullable StandIn with) {
        standIn = with;
    }

    /** Null if the user cancels, as for the other dialogs. */
    public static @Nullable File toOpen(FileChooser chooser, Window owner) {
        return standIn instanceof StandIn other ? other.choose() : chooser.showOpenDialog(owner);
    }

    public static @Nullable List<File> toOpenMany(FileChooser chooser, Window owner) {
        if (standIn instanceof StandIn other) {
            return other.choose() instanceof File file ? List.of(file) : null;
        }
        return chooser.showOpenMultipleDialog(owner);
    }

    public static @Nullable File toSave(FileChooser chooser, Window owner) {
        return standIn instanceof StandIn other ? other.choose() : chooser.showSaveDialog(owner);
    }

    public static @Nullable File folder(DirectoryChooser chooser, Window owner) {
        return standIn instanceof StandIn other ? other.choose() : chooser.showDialog(owner);
    }

    /** Opens a file or folder in whatever the system uses for it. */
    public static void open(Path path) {
        start(path, opener(), path.toAbsolutePath().toString());
    }

    /** Opens a web address in the user's browser. */
    public static void browse(String address) {
        start(address, opener(), address);
    }

    private static String opener() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
    }

    public static void start(Path about, String... command) {
        start(about.toString(), command);
    }

    private static void start(String about, String... command) {
        if (standIn instanceof StandIn other) {
            other.start(List.of(command));
            return;
        }
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            Log.warn(new Problem(about, 0, command[0] + " could not be started", "Open it yourself").toString());
        }
    }
}
