package dev.sandtable.ui.profiler;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.gfx.Device;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** Names the graphics device in use, and moves the viewport to another. */
final class DeviceMenu extends MenuButton {
    private final Session session;
    private final Viewport viewport;
    private final ToggleGroup group = new ToggleGroup();
    private boolean listed;

    DeviceMenu(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
        setId("device");
        setText("Device");
        setAccessibleText("Graphics device");
        setMnemonicParsing(false);
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().add("small");
        setTooltip(Widgets.tip("Choose the graphics device that the editor draws with"));
    }

    void refresh() {
        String name = viewport.stats().device();
        if (name.isEmpty()) {
            return;
        }
        // Drivers add their versions in brackets, which the menu has room for.
        setText(name.replaceFirst(" \\(.*", ""));
        if (!listed) {
            listed = true;
            // Listing loads every driver, which can take a second.
            Thread.ofPlatform().name("devices").daemon().start(this::list);
        }
    }

    private void list() {
        try {
            List<Device> devices = Vulkan.devices();
            String wanted = Preferences.load().startingDevice();
            Platform.runLater(() -> offer(devices, wanted));
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
        }
    }

    private void offer(List<Device> devices, String wanted) {
        add("Automatic", "", true).setSelected(true);
        for (Device device : devices) {
            String note = device.usable() ? device.kind().name().toLowerCase(Locale.ROOT) : "lacks " + device.lacks();
            RadioMenuItem item = add(device.name() + ", " + note, device.name(), device.usable());
            if (device.usable() && !wanted.isEmpty() && device.answersTo(wanted)) {
                item.setSelected(true);
            }
        }
    }

    private RadioMenuItem add(String text, String name, boolean usable) {
        RadioMenuItem item = session.command(text, null, "", CameraVerbs.Options.of("device", name))
                .when(new ReadOnlyBooleanWrapper(usable))
                .radioItem(group);
        getItems().add(item);
        return item;
    }
}
