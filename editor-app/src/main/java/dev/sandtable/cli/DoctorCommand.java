package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.gfx.Device;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.importer.convert.Blender;
import dev.sandtable.physics.Physics;
import dev.sandtable.platform.Window;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A lack is an answer, not a failure, so this exits 0 on any machine. */
@Command(name = "doctor", description = "Say what this machine has and lacks, and how to mend each lack.")
final class DoctorCommand implements Runnable {
    @Option(names = "--json", description = "Print {\"checks\": [{name, ok, detail, neededFor, fix}]}.")
    private boolean json;

    /** {@code fix} is empty when all is well. */
    record Check(String name, boolean ok, String detail, String neededFor, String fix) {}

    @Override
    public void run() {
        List<Check> checks = List.of(
                check("java", "everything", () -> Runtime.version() + " in " + System.getProperty("java.home")),
                check("display", "the editor and the game's window", DoctorCommand::display),
                check("gtk", "the editor", DoctorCommand::gtk),
                check("vulkan", "drawing", DoctorCommand::vulkan),
                check("sdl", "the game's window", DoctorCommand::sdl),
                check("validation", "Sandtable's own tests", DoctorCommand::validationLayer),
                check("physics", "the Walk and Drop tools only", Physics::load),
                check("blender", ".blend files only", () -> Blender.locate("", System.getenv())));
        if (json) {
            System.out.println(Json.write(
                    Fields.of("checks", checks.stream().map(Schema::full).toList())));
            return;
        }
        for (Check check : checks) {
            System.out.printf("%-8s %-11s %s%n", check.ok() ? "ok" : "MISSING", check.name(), check.detail());
            if (!check.ok()) {
                System.out.printf("%21sNeeded for %s. %s%n", "", check.neededFor(), check.fix());
            }
        }
    }

    /** The probe says what it found, or throws {@link BadInput}. */
    private static Check check(String name, String neededFor, Supplier<String> probe) {
        try {
            return new Check(name, true, probe.get(), neededFor, "");
        } catch (BadInput lack) {
            return new Check(
                    name,
                    false,
                    lack.problem().cause(),
                    neededFor,
                    lack.problem().fix());
        }
    }

    private static String display() {
        return unless(Desktop.displayLack(), Desktop.LINUX ? "X11 display " + System.getenv("DISPLAY") : "the desktop");
    }

    private static String gtk() {
        return unless(Desktop.gtkLack(), Desktop.LINUX ? "GTK 3" : "not needed on this system");
    }

    private static String unless(Optional<Problem> lack, String found) {
        if (lack.isPresent()) {
            throw new BadInput(lack.get());
        }
        return found;
    }

    private static String vulkan() {
        List<Device> devices = Vulkan.devices();
        String found = devices.stream().map(DoctorCommand::describe).collect(Collectors.joining("; "));
        if (devices.stream().noneMatch(Device::usable)) {
            throw new BadInput(
                    "",
                    devices.isEmpty() ? "no driver offers a device" : found,
                    "Update the graphics driver; on Debian or Ubuntu, run: sudo apt install mesa-vulkan-drivers");
        }
        return devices.size() > 1 ? found + ". The first draws, unless SANDTABLE_DEVICE names another" : found;
    }

    private static String describe(Device device) {
        String kind = device.kind().name().toLowerCase(Locale.ROOT);
        return "%s, %s, Vulkan %s".formatted(device.name(), kind, device.version())
                + (device.usable() ? "" : ", lacks " + device.lacks());
    }

    private static String sdl() {
        try (Window _ = Window.open("Sandtable doctor", 320, 200)) {
            return "SDL 3 opened a window for Vulkan";
        }
    }

    private static String validationLayer() {
        String library = System.mapLibraryName("VkLayer_khronos_validation");
        if (Desktop.library(library).isEmpty()) {
            throw new BadInput(
                    "",
                    library + " is not on the library path",
                    "Install the Vulkan SDK; on Debian or Ubuntu, run: sudo apt install vulkan-validationlayers");
        }
        return library;
    }
}
