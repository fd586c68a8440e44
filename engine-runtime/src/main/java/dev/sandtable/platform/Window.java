package dev.sandtable.platform;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLKeyboard.*;
import static org.lwjgl.sdl.SDLKeycode.*;
import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLTimer.SDL_GetTicksNS;
import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.sdl.SDLVulkan.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.sandtable.core.BadInput;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The process's one window. Use it from the main thread alone, as macOS demands. */
public final class Window implements AutoCloseable {
    /** In pixels. */
    public record Size(int width, int height) {}

    private final long handle;
    private @Nullable Size reported;
    private long exposures;

    private Window(long handle) {
        this.handle = handle;
    }

    /** Names the window system that a window would open on, without opening one. Not while a window is open. */
    public static String system() {
        startVideo();
        try {
            return Objects.requireNonNullElse(SDL_GetCurrentVideoDriver(), "");
        } finally {
            SDL_Quit();
        }
    }

    private static void startVideo() {
        if (Platform.get() == Platform.LINUX) {
            // Left to itself, SDL complains on standard error of a Wayland that is not there, and with no display
            // at all it opens a window that nobody can see.
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, System.getenv("WAYLAND_DISPLAY") == null ? "x11" : "wayland,x11");
        }
        // Otherwise the click that brings the window to the front is lost.
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        if (!SDL_Init(SDL_INIT_VIDEO)) {
            throw new BadInput(
                    "", "no window can be opened (" + SDL_GetError() + ")", "Run it on a desktop, or add --headless");
        }
    }

    /** The size is in the desktop's points. Throws {@code BadInput} where there is no display or no Vulkan. */
    public static Window open(String title, int width, int height) {
        startVideo();
        long handle = SDL_CreateWindow(
                title, width, height, SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
        if (handle == 0) {
            String cause = SDL_GetError();
            SDL_Quit();
            throw new BadInput(
                    "",
                    "no window can be opened for Vulkan (" + cause + ")",
                    "Install a Vulkan driver; on Debian or Ubuntu, run: sudo apt install libvulkan1 mesa-vulkan-drivers");
        }
        SDL_SetWindowMinimumSize(handle, 320, 200);
        return new Window(handle);
    }

    /** All that has happened since the last call, without waiting. */
    public List<Event> poll() {
        List<Event> events = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            SDL_Event event = SDL_Event.calloc(stack);
            while (SDL_PollEvent(event)) {
                exposures += event.type() == SDL_EVENT_WINDOW_EXPOSED ? 1 : 0;
                Event translated = translate(event);
                if (translated != null) {
                    events.add(translated);
                }
            }
        }
        Size size = size();
        if (!size.equals(reported)) {
            reported = size;
            events.addFirst(new Event.Resized(size.width, size.height));
        }
        return events;
    }

    /** Sleeps until there is something to {@link #poll}, or the time is up. */
    public void await(int millis) {
        SDL_WaitEventTimeout(null, millis);
    }

    public Size size() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(handle, width, height);
            return new Size(width.get(0), height.get(0));
        }
    }

    public boolean isMinimised() {
        return (SDL_GetWindowFlags(handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
    }

    /** Counts the times that the desktop has asked for the window to be painted again. */
    public long exposures() {
        return exposures;
    }

    public void setTitle(String title) {
        SDL_SetWindowTitle(handle, title);
    }

    public void toggleFullScreen() {
        SDL_SetWindowFullscreen(handle, (SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN) == 0);
    }

    /** A clock that never goes back. */
    public double seconds() {
        return SDL_GetTicksNS() / 1e9;
    }

    /** The instance extensions that {@link #createSurface} needs. */
    public List<String> vulkanExtensions() {
        PointerBuffer names = SDL_Vulkan_GetInstanceExtensions();
        return names == null
                ? List.of()
                : IntStream.range(0, names.limit())
                        .mapToObj(names::getStringUTF8)
                        .toList();
    }

    /** From the address of a Vulkan instance; the surface must be destroyed before this closes. */
    public long createSurface(long instance) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer surface = stack.callocLong(1);
            if (!nSDL_Vulkan_CreateSurface(handle, instance, 0, MemoryUtil.memAddress(surface))) {
                throw new BadInput(
                        "", "Vulkan cannot draw to the window (" + SDL_GetError() + ")", "Update the graphics driver");
            }
            return surface.get(0);
        }
    }

    @Override
    public void close() {
        SDL_DestroyWindow(handle);
        SDL_Quit();
    }

    private @Nullable Event translate(SDL_Event event) {
        double density = SDL_GetWindowPixelDensity(handle);
        return switch (event.type()) {
            case SDL_EVENT_QUIT -> new Event.Quit();
            case SDL_EVENT_WINDOW_FOCUS_LOST -> new Event.FocusLost();
            case SDL_EVENT_MOUSE_MOTION ->
                new Event.Moved(event.motion().x() * density, event.motion().y() * density);
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> button(event, density);
            case SDL_EVENT_MOUSE_WHEEL ->
                new Event.Wheel(
                        event.wheel().mouse_x() * density,
                        event.wheel().mouse_y() * density,
                        event.wheel().y());
            case SDL_EVENT_KEY_DOWN ->
                event.key().repeat()
                        ? null
                        : new Event.KeyDown(
                                keyName(event), modifiers(event.key().mod()));
            case SDL_EVENT_KEY_UP -> new Event.KeyUp(keyName(event));
            default -> null;
        };
    }

    private static @Nullable Event button(SDL_Event event, double density) {
        Event.Button button = switch (event.button().button()) {
            case SDL_BUTTON_LEFT -> Event.Button.LEFT;
            case SDL_BUTTON_MIDDLE -> Event.Button.MIDDLE;
            case SDL_BUTTON_RIGHT -> Event.Button.RIGHT;
            default -> null;
        };
        if (button == null) {
            return null;
        }
        double x = event.button().x() * density;
        double y = event.button().y() * density;
        return event.button().down()
                ? new Event.Pressed(button, x, y, modifiers(SDL_GetModState()))
                : new Event.Released(button, x, y);
    }

    private static String keyName(SDL_Event event) {
        return Objects.requireNonNullElse(SDL_GetKeyName(event.key().key()), "");
    }

    private static Event.Modifiers modifiers(short held) {
        int control = Platform.get() == Platform.MACOSX ? SDL_KMOD_GUI : SDL_KMOD_CTRL;
        return new Event.Modifiers((held & SDL_KMOD_SHIFT) != 0, (held & control) != 0, (held & SDL_KMOD_ALT) != 0);
    }
}
