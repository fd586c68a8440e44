package dev.sandtable.ui.model;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.project.Memory;
import dev.sandtable.ui.kit.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What the editor remembers for its user, across projects. */
public record Preferences(
        @Default("dark") Theme theme,
        @Default("[]") List<Recent> recent,

        @Doc("The changed shortcuts, by their menu items.") @Default("{}")
        Fields shortcuts,

        @Doc("The name of the graphics device to draw with; empty for the best.") @Default("")
        String device,

        @Doc("Whether the tour has been shown.") @Default("false")
        boolean toured) {
    /** A project's folder, and a level that was open in it. */
    public record Recent(String project, String level) {}

    private static final int MOST_RECENT = 30;

    public static Preferences load() {
        return Memory.recall(file(), Preferences.class);
    }

    /** Reads the file again first, since another editor may have written it. */
    public static void update(UnaryOperator<Preferences> change) {
        Memory.keep(file(), change.apply(load()));
    }

    public Preferences withTheme(Theme next) {
        return new Preferences(next, recent, shortcuts, device, toured);
    }

    public Preferences withShortcuts(Fields next) {
        return new Preferences(theme, recent, next, device, toured);
    }

    public Preferences withDevice(String next) {
        return new Preferences(theme, recent, shortcuts, next, toured);
    }

    public Preferences afterTour() {
        return new Preferences(theme, recent, shortcuts, device, true);
    }

    /** What a viewport starts with: a device that was asked for at launch comes before the saved one. */
    public String startingDevice() {
        return Vulkan.asked().isEmpty() ? device : Vulkan.asked();
    }

    public Preferences afterOpening(Path project, String level) {
        return new Preferences(
                theme,
                Stream.concat(Stream.of(new Recent(project.toString(), level)), recent.stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList(),
                shortcuts,
                device,
                toured);
    }

    private static Path file() {
        return UserFolders.settings().resolve("editor.json");
    }
}
