package dev.sandtable.installer;

import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Fills an image's warm folder by running the image itself, which also shows that it works. */
final class Practice {
    private Practice() {}

    static void run(AppImage image, Path work) throws IOException {
        Log.info("Cooking the sample.");
        Path warm = Files.createDirectories(image.home().resolve(Installation.WARM));
        Path project = work.resolve("practice");
        Folders.settle(image.root(), image.time());
        sandtable(work, "", List.of(image.script(), "new", project));
        // An ahead-of-time cache holds the jars' times, which jpackage does not carry into an .msi or a .dmg.
        String recording = "-XX:AOTCacheOutput=" + work.relativize(warm);
        sandtable(
                work,
                image.isLinux() ? "-Dsandtable.warmStart.record=true " + recording + "/cook.aot" : "",
                List.of(image.script(), "cook", project));
        if (image.isLinux()) {
            Log.info("Rehearsing the editor's start.");
            List<String> display =
                    List.of("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24 -noreset");
            sandtable(
                    work,
                    "-XX:TieredStopAtLevel=1 " + recording + "/edit.aot",
                    List.of(display, image.script(), "edit", project, "--quit-when-shown"));
        }
        for (String part : List.of("index", "blobs")) {
            Folders.copy(
                    project.resolve(".sandtable/cache").resolve(part),
                    warm.resolve("cache").resolve(part));
        }
        Folders.settle(image.root(), image.time());
    }

    private static void sandtable(Path work, String options, List<Object> command) throws IOException {
        var builder = new ProcessBuilder(Tools.words(command)).directory(work.toFile());
        Map<String, String> environment = builder.environment();
        environment.remove("WAYLAND_DISPLAY");
        environment.put("SANDTABLE_OPTS", options);
        environment.put("XDG_CONFIG_HOME", work.resolve("settings").toString());
        environment.put("XDG_CACHE_HOME", work.resolve("cache").toString());
        // The cache would otherwise hold machine code for this processor.
        environment.put("JDK_AOT_VM_OPTIONS", "-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching");
        Tools.run(builder);
    }
}
