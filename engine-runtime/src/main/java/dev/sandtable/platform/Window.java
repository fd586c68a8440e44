package dev.sandtable.platform;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_MOUSE_LEAVE;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VULKAN_LIBRARY;
import static org.lwjgl.sdl.SDLIOStream.SDL_IOFromConstMem;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLKeyboard.*;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_TextInputActive;
import static org.lwjgl.sdl.SDLKeycode.*;
import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLMouse.SDL_CreateColorCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_DestroyCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_GetDefaultCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_SetCursor;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurfaceFrom;
import static org.lwjgl.sdl.SDLSurface.SDL_DestroySurface;
import static org.lwjgl.sdl.SDLSurface.SDL_LoadPNG_IO;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_LINEAR;
import static org.lwjgl.sdl.SDLSurface.SDL_ScaleSurface;
import static org.lwjgl.sdl.SDLTimer.SDL_GetTicksNS;
import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowDisplayScale;
import static org.lwjgl.sdl.SDLVulkan.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.sandtable.core.BadInput;
import dev.sandtable.gfx.Surface;
import dev.sandtable.gfx.vulkan.Vulkan;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The process's one window. Use it from the main thread alone, as macOS demands. */
public final class Window implements AutoCloseable {
    /**
     * The window as it is now. Its size is in pixels.
     *
     * @param scale the pixels in one of the desktop's points
     * @param exposures counts the times that the desktop has asked for it to be painted again
     */
    public record State(int width, int height, double scale, boolean minimised, long exposures) {}

    /**
     * How a window opens.
     *
     * @param width in the desktop's points, as is {@code height}; both shrink to fit the display
     * @param corner empty for wherever the desktop puts it, as Wayland always does
     * @param icon a PNG file, or no bytes for the system's icon
     * @param unseen keeps it off the desktop, though it can be drawn to
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Opening(
            String title,
            int width,
            int height,
            Optional<Corner> corner,
            byte[] icon,
            boolean fullScreen,
            boolean unseen) {}

    /** A place on the desktop. */
    public record Corner(int x, int y) {}

    private final long handle;
    private final boolean unseen;
    private Event.@Nullable Resized reported;
    private long cursor;
    private long exposures;

    /** The modifier keys as of the event being read. SDL's own answer is as of the last event in its queue. */
    private short held;

    private Window(long handle, boolean unseen) {
        this.handle = handle;
        this.unseen = unseen;
    }

    static void chooseSystem() {
        if (Platform.get() == Platform.LINUX) {
            // Left to itself, SDL complains on standard error of a Wayland that is not there, and with no display
            // at all it opens a window that nobody can see.
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, System.getenv("WAYLAND_DISPLAY") == null ? "x11" : "wayland,x11");
        }
    }

    private static void startVideo() {
        chooseSystem();
        // Otherwise the click that brings the window to the front is lost.
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        if (!SDL_Init(SDL_INIT_VIDEO)) {
            throw new BadInput(
                    "", "no window can be opened (" + SDL_GetError() + ")", "Run it on a desktop, or add --headless");
        }
    }

    /** The size is in the desktop's points. Throws {@code BadInput} where there is no display or no Vulkan. */
    public static Window open(String title, int width, int height) {
        return open(new Opening(title, width, height, Optional.empty(), new byte[0], false, false));
    }

    /** Throws {@code BadInput} where there is no display or no Vulkan. */
    public static Window open(Opening wanted) {
        SDL_SetHint(SDL_HINT_MAC_BACKGROUND_APP, wanted.unseen ? "1" : "0");
        SDL_SetHint(SDL_HINT_APP_NAME, wanted.title);
        startVideo();
        try {
            // SDL looks only where the system keeps libraries, and on macOS the game brings its own.
            SDL_SetHint(SDL_HINT_VULKAN_LIBRARY, Vulkan.library());
        } catch (BadInput e) {
            SDL_Quit();
            throw e;
        }
        double scale = openingScale(wanted);
        long handle = SDL_CreateWindow(
                wanted.title,
                (int) (wanted.width * scale),
                (int) (wanted.height * scale),
                SDL_WINDOW_VULKAN
                        | SDL_WINDOW_RESIZABLE
                        | SDL_WINDOW_HIGH_PIXEL_DENSITY
                        | SDL_WINDOW_HIDDEN
                        | (wanted.fullScreen ? SDL_WINDOW_FULLSCREEN : 0));
        if (handle == 0) {
            String cause = SDL_GetError();
            SDL_Quit();
            throw new BadInput(
                    "",
                    "no window can be opened for Vulkan (" + cause + ")",
                    Platform.get() == Platform.LINUX
                            ? "Install a Vulkan driver; on Debian or Ubuntu, run: sudo apt install libvulkan1 mesa-vulkan-drivers"
                            : "Install the newest driver for the graphics card");
        }
        SDL_SetWindowMinimumSize(handle, 320, 200);
        setIcon(handle, wanted.icon);
        wanted.corner.ifPresent(at -> SDL_SetWindowPosition(handle, (int) (at.x * scale), (int) (at.y * scale)));
        if (!wanted.unseen) {
            SDL_ShowWindow(handle);
        }
        return new Window(handle, wanted.unseen);
    }

    /** X11 and Windows size a window in pixels, whatever the desktop's scale. */
    private static double openingScale(Opening wanted) {
        int display = SDL_GetPrimaryDisplay();
        double scale = Math.max(1, SDL_GetDisplayContentScale(display));
        try (MemoryStack stack = stackPush()) {
            SDL_Rect room = SDL_Rect.calloc(stack);
            return SDL_GetDisplayUsableBounds(display, room) && room.w() > 0 && room.h() > 0
                    ? Math.min(scale, Math.min((double) room.w() / wanted.width, (double) room.h() / wanted.height))
                    : scale;
        }
    }

    private static void setIcon(long handle, byte[] png) {
        if (png.length == 0) {
            return;
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(png.length).put(0, png);
        SDL_Surface picture = SDL_LoadPNG_IO(SDL_IOFromConstMem(bytes), true);
        if (picture != null) {
            SDL_SetWindowIcon(handle, picture);
            SDL_DestroySurface(picture);
        }
        MemoryUtil.memFree(bytes);
    }

    /** All that has happened since the last call, without waiting. */
    public List<Event> poll() {
        List<Event> events = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            SDL_Event event = SDL_Event.calloc(stack);
            while (SDL_PollEvent(event)) {
                exposures += event.type() == SDL_EVENT_WINDOW_EXPOSED ? 1 : 0;
                if (event.type() == SDL_EVENT_KEY_DOWN || event.type() == SDL_EVENT_KEY_UP) {
                    held = event.key().mod();
                }
                Event translated = translate(event);
                if (translated != null) {
                    events.add(translated);
                    letterOf(event).ifPresent(events::add);
                }
            }
        }
        held = SDL_GetModState();
        State state = state();
        var size = new Event.Resized(state.width, state.height);
        // Windows gives a minimised window no size.
        if (!size.equals(reported) && state.width > 0 && state.height > 0) {
            reported = size;
            events.addFirst(size);
        }
        return events;
    }

    /** Sleeps until there is something to {@link #poll}, or the time is up. */
    public void await(int millis) {
        SDL_WaitEventTimeout(null, millis);
    }

    public State state() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(handle, width, height);
            boolean minimised =
                    !unseen && (SDL_GetWindowFlags(handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
            return new State(
                    width.get(0), height.get(0), Math.max(1, SDL_GetWindowDisplayScale(handle)), minimised, exposures);
        }
    }

    public void setTitle(String title) {
        SDL_SetWindowTitle(handle, title);
    }

    public void setFullScreen(boolean on) {
        SDL_SetWindowFullscreen(handle, on);
    }

    /** On, {@link Event.Typed} comes through the system's input method, and keys repeat. Off, it has only the letter on the key. */
    public void setTyping(boolean on) {
        var _ = on ? SDL_StartTextInput(handle) : SDL_StopTextInput(handle);
    }

    /** From rows of 0xAARRGGBB and the pixel that points; with no pixels, the system's arrow. */
    public void setCursor(int[] argb, int width, int tipX, int tipY) {
        long old = cursor;
        cursor = 0;
        if (argb.length > 0) {
            ByteBuffer pixels = MemoryUtil.memAlloc(argb.length * Integer.BYTES);
            pixels.asIntBuffer().put(argb);
            SDL_Surface picture = SDL_CreateSurfaceFrom(
                    width, argb.length / width, SDL_PIXELFORMAT_ARGB8888, pixels, width * Integer.BYTES);
            if (picture != null) {
                cursor = scaledCursor(picture, tipX, tipY);
                SDL_DestroySurface(picture);
            }
            MemoryUtil.memFree(pixels);
        }
        SDL_SetCursor(cursor != 0 ? cursor : SDL_GetDefaultCursor());
        if (old != 0) {
            SDL_DestroyCursor(old);
        }
    }

    /** Wayland and macOS enlarge a cursor themselves. */
    private long scaledCursor(SDL_Surface picture, int tipX, int tipY) {
        float scale = Math.max(1, SDL_GetWindowDisplayScale(handle) / SDL_GetWindowPixelDensity(handle));
        SDL_Surface scaled = SDL_ScaleSurface(
                picture, Math.round(picture.w() * scale), Math.round(picture.h() * scale), SDL_SCALEMODE_LINEAR);
        if (scaled == null) {
            return 0;
        }
        long made = SDL_CreateColorCursor(scaled, (int) (tipX * scale), (int) (tipY * scale));
        SDL_DestroySurface(scaled);
        return made;
    }

    /** The way out for sound, if the machine has one. Any thread, and it may take a moment. */
    public Optional<Speakers> speakers() {
        return Speakers.open();
    }

    /** A clock that never goes back. */
    public double seconds() {
        return SDL_GetTicksNS() / 1e9;
    }

    /** What a device presents to. Close the device before this. */
    public Surface surface() {
        return new Surface(vulkanExtensions(), this::createSurface);
    }

    private static List<String> vulkanExtensions() {
        PointerBuffer names = SDL_Vulkan_GetInstanceExtensions();
        return names == null
                ? List.of()
                : IntStream.range(0, names.limit())
                        .mapToObj(names::getStringUTF8)
                        .toList();
    }

    private long createSurface(long instance) {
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
            case SDL_EVENT_WINDOW_MOUSE_LEAVE -> new Event.Exited();
            case SDL_EVENT_TEXT_INPUT ->
                new Event.Typed(Objects.requireNonNullElse(event.text().textString(), ""));
            case SDL_EVENT_MOUSE_MOTION ->
                new Event.Moved(event.motion().x() * density, event.motion().y() * density);
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> button(event, density);
            case SDL_EVENT_MOUSE_WHEEL ->
                new Event.Wheel(
                        event.wheel().mouse_x() * density,
                        event.wheel().mouse_y() * density,
                        event.wheel().y());
            case SDL_EVENT_KEY_DOWN ->
                event.key().repeat() && !SDL_TextInputActive(handle)
                        ? null
                        : new Event.KeyDown(
                                keyName(event), modifiers(event.key().mod()));
            case SDL_EVENT_KEY_UP -> new Event.KeyUp(keyName(event));
            default -> null;
        };
    }

    private @Nullable Event button(SDL_Event event, double density) {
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
                ? new Event.Pressed(button, x, y, modifiers(held))
                : new Event.Released(button, x, y);
    }

    /** Typing is turned on some frames after the key or click that opens a field, and what is typed meanwhile must not be lost. */
    private Optional<Event> letterOf(SDL_Event event) {
        if (event.type() != SDL_EVENT_KEY_DOWN
                || SDL_TextInputActive(handle)
                || (event.key().mod() & (SDL_KMOD_CTRL | SDL_KMOD_ALT | SDL_KMOD_GUI)) != 0) {
            return Optional.empty();
        }
        int point = SDL_GetKeyFromScancode(event.key().scancode(), event.key().mod(), false);
        return Character.isValidCodePoint(point) && !Character.isISOControl(point)
                ? Optional.of(new Event.Typed(Character.toString(point)))
                : Optional.empty();
    }

    private static String keyName(SDL_Event event) {
        return Objects.requireNonNullElse(SDL_GetKeyName(event.key().key()), "");
    }

    private static Event.Modifiers modifiers(short held) {
        int control = Platform.get() == Platform.MACOSX ? SDL_KMOD_GUI : SDL_KMOD_CTRL;
        return new Event.Modifiers((held & SDL_KMOD_SHIFT) != 0, (held & control) != 0, (held & SDL_KMOD_ALT) != 0);
    }
}
