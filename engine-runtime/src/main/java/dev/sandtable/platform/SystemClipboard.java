package dev.sandtable.platform;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;

/** The desktop's clipboard. Use it from the main thread, while a {@link Window} is open. */
public final class SystemClipboard {
    private SystemClipboard() {}

    /** Empty if it holds no text. */
    public static String read() {
        return Objects.requireNonNullElse(org.lwjgl.sdl.SDLClipboard.SDL_GetClipboardText(), "");
    }

    public static void write(String text) {
        ByteBuffer bytes = MemoryUtil.memUTF8(text);
        org.lwjgl.sdl.SDLClipboard.SDL_SetClipboardText(bytes);
        MemoryUtil.memFree(bytes);
    }
}
