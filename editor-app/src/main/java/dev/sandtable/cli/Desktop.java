package dev.sandtable.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.sandtable.core.Problem;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether JavaFX could open a window, asked without starting it, since its failure cannot be undone. */
final class Desktop {
    static final boolean LINUX = System.getProperty("os.name", "").equals("Linux");

    private Desktop() {}

    static Optional<Problem> lack() {
        return "Headless".equals(System.getProperty("glass.platform"))
                ? Optional.empty()
                : displayLack().or(Desktop::gtkLack);
    }

    /** On Linux JavaFX speaks only X11, which a Wayland desktop serves through XWayland. */
    static Optional<Problem> displayLack() {
        if (!LINUX) {
            return Optional.empty();
        }
        String display = System.getenv("DISPLAY");
        String fix = "Start Sandtable from a desktop session (with XWayland, on Wayland), or connect with `ssh -X`";
        if (display == null || display.isEmpty()) {
            return Optional.of(new Problem("", 0, "there is no display, as DISPLAY is not set", fix));
        }
        Optional<SymbolLookup> xlib = library("libX11.so.6");
        if (xlib.isEmpty()) {
            return Optional.of(notInstalled("libX11.so.6", "libx11-6"));
        }
        return displayAnswers(xlib.get())
                ? Optional.empty()
                : Optional.of(new Problem("", 0, "the display " + display + " does not answer", fix));
    }

    static Optional<Problem> gtkLack() {
        return Stream.of("libgtk-3.so.0", "libXtst.so.6")
                .filter(name -> LINUX && library(name).isEmpty())
                .findFirst()
                .map(name -> notInstalled(name, "libgtk-3-0 libxtst6"));
    }

    /** It stays loaded: GTK and its like crash when unloaded. */
    static Optional<SymbolLookup> library(String name) {
        try {
            return Optional.of(SymbolLookup.libraryLookup(name, Arena.global()));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    static Problem notInstalled(String library, String packages) {
        return new Problem(
                "", 0, library + " is not installed", "On Debian or Ubuntu, run: sudo apt install " + packages);
    }

    private static boolean displayAnswers(SymbolLookup xlib) {
        Linker linker = Linker.nativeLinker();
        MethodHandle open =
                linker.downcallHandle(xlib.findOrThrow("XOpenDisplay"), FunctionDescriptor.of(ADDRESS, ADDRESS));
        MethodHandle close =
                linker.downcallHandle(xlib.findOrThrow("XCloseDisplay"), FunctionDescriptor.of(JAVA_INT, ADDRESS));
        try {
            var connection = (MemorySegment) open.invokeExact(MemorySegment.NULL);
            if (connection.address() == 0) {
                return false;
            }
            close.invoke(connection);
            return true;
        } catch (Throwable e) {
            throw new IllegalStateException("Xlib could not be called", e);
        }
    }
}
