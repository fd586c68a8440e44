package dev.sandtable.platform;

import static org.lwjgl.sdl.SDLMessageBox.SDL_MESSAGEBOX_ERROR;
import static org.lwjgl.sdl.SDLMessageBox.SDL_ShowSimpleMessageBox;

import dev.sandtable.core.Log;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The system's own box for an error. It needs neither a window nor Vulkan. */
public final class MessageBox {
    private static final Pattern LINE = Pattern.compile("(.{1,90})(?: |$)|(.{1,89}[/\\\\]|.{90})");
    private static final int MOST_CHARACTERS = 2000;

    private MessageBox() {}

    /** On the main thread. Waits for the player to dismiss it, and returns at once where there is no display. */
    public static void show(String title, String text) {
        try {
            Window.chooseSystem();
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, wrapped(text), 0);
        } catch (LinkageError e) {
            Log.warn("No message box can be shown: " + e.getMessage());
        }
    }

    /** On X11 a box is as wide as its longest line. */
    private static String wrapped(String text) {
        return text.lines()
                .map(line -> LINE.matcher(line.substring(0, Math.min(line.length(), MOST_CHARACTERS)))
                        .results()
                        .map(part -> part.group().stripTrailing())
                        .collect(Collectors.joining("\n")))
                .collect(Collectors.joining("\n"));
    }
}
