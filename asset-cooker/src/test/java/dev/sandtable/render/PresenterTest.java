package dev.sandtable.render;

import static dev.sandtable.render.Studio.*;
import static org.assertj.core.api.Assertions.*;

import dev.sandtable.gfx.vulkan.Faults;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.platform.Event;
import dev.sandtable.platform.Window;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VK10;

/** Drives a real window from outside, as a desktop does. It needs an X display. */
@Timeout(120)
class PresenterTest {
    private static final String PROCESS = Long.toString(ProcessHandle.current().pid());

    @Test
    void aWindowShowsFramesAndReportsInputThroughResizingAndHiding(@TempDir Path folder) throws Exception {
        Scene scene = new Studio(folder).scene(catalog("{'hut': {'kind': 'building'}}"), entity(1, "hut", 32, 32, 1));
        try (var window = Window.open("Test", 320, 200);
                var presenter = new Presenter(window)) {
            assertThat(window.poll().getFirst()).isEqualTo(new Event.Resized(320, 200));
            List<Event> events = new ArrayList<>();
            Consumer<BooleanSupplier> runUntil = done -> {
                while (!done.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
                    events.addAll(window.poll());
                    presenter.show(scene);
                }
            };
            for (int width = 330; width < 400; width += 10) {
                int wanted = width;
                presenter.setVsync(width % 20 == 0);
                xdotool("windowsize", Integer.toString(width), "220");
                runUntil.accept(
                        () -> presenter.stats().width() == wanted && events.contains(new Event.Resized(wanted, 220)));
            }
            xdotool("windowunmap");
            runUntil.accept(() -> window.state().minimised());
            long frames = presenter.stats().frames();
            presenter.show(scene.withSeconds(1));
            assertThat(presenter.stats().frames()).isEqualTo(frames);
            xdotool("windowmap");
            runUntil.accept(() -> presenter.stats().frames() > frames);

            xdotool("windowmove", "0", "0");
            xdotool("windowfocus");
            run(List.of(
                    "xdotool", "mousemove", "40", "30", "click", "3", "key", "shift+h", "ctrl+v", "i", "shift+Left"));
            run(List.of("xdotool", "keydown", "shift", "click", "1", "keyup", "shift", "click", "2", "key", "End"));
            runUntil.accept(() -> events.contains(new Event.KeyUp("End")));

            assertThat(events)
                    .contains(
                            new Event.Pressed(Event.Button.RIGHT, 40, 30, new Event.Modifiers(false, false, false)),
                            new Event.Pressed(Event.Button.LEFT, 40, 30, new Event.Modifiers(true, false, false)),
                            new Event.Pressed(Event.Button.MIDDLE, 40, 30, new Event.Modifiers(false, false, false)),
                            new Event.KeyDown("Left", new Event.Modifiers(true, false, false)));
            assertThat(events)
                    .filteredOn(Event.Typed.class::isInstance)
                    .as("before typing is turned on")
                    .containsExactly(new Event.Typed("H"), new Event.Typed("i"));
        }
        assertThat(Vulkan.validationMessages()).isZero();
    }

    @Test
    void aWindowGoesOnShowingFramesAfterItsDeviceIsLost(@TempDir Path folder) {
        Scene scene = new Studio(folder).scene(catalog("{}"));
        try (var window = Window.open("Test", 320, 200);
                var presenter = new Presenter(window)) {
            presenter.show(scene);
            Faults.inject("draw a frame", VK10.VK_ERROR_DEVICE_LOST, 1);
            presenter.show(scene.withSeconds(1));
            assertThat(presenter.stats().frames()).as("on the new device").isZero();

            presenter.show(scene.withSeconds(1));
            assertThat(presenter.stats().frames()).isOne();
        } finally {
            Faults.clear();
        }
        assertThat(Vulkan.validationMessages()).isZero();
    }

    /** Acts on this process's window. */
    private static void xdotool(String action, String... arguments) throws Exception {
        String window = run(List.of("xdotool", "search", "--pid", PROCESS)).getFirst();
        run(Stream.concat(Stream.of("xdotool", action, window), Stream.of(arguments))
                .toList());
    }

    private static List<String> run(List<String> command) throws Exception {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> output = process.inputReader().lines().toList();
        assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
        return output;
    }
}
