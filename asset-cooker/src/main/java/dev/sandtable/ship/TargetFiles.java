package dev.sandtable.ship;

import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All of a build that depends on its target. {@code launcher} and {@code pack} are paths in the game's folder: what a
 * player starts, and where the pack must go. {@code jars} are the libraries that went in.
 */
record TargetFiles(List<Entry> entries, String launcher, String pack, List<Path> jars) {
    /** The monitor's fractions run from 0 to 1. */
    static TargetFiles of(Target target, Identity game, Optional<Path> runtimeFolder, Monitor monitor)
            throws IOException {
        var icons = new Icons(game.iconPng().orElseGet(Icons::standard));
        GameRuntime runtime = Runtimes.prepare(target, runtimeFolder, (step, share) -> monitor.at(step, 0.8 * share));
        Path libraries = Libraries.of(target, () -> monitor.at("Gathering the libraries", 0.8));
        String build = Hash.of(Kept.digest(libraries)
                        + Files.readString(runtime.folder().resolve("release")))
                .hex()
                .substring(0, 16);
        Launcher launcher = switch (target) {
            case LINUX_X64, LINUX_ARM64 -> LinuxLauncher.of(target, game, build);
            case WINDOWS_X64 -> WindowsLauncher.of(game, build, runtime, icons);
            case MACOS_ARM64 -> MacLauncher.of(game, build, icons);
        };
        String root = target == Target.MACOS_ARM64 ? MacLauncher.resources(game) : "";
        var entries = new ArrayList<>(launcher.files());
        entries.add(Entry.of(root + "app/icon.png", icons.png(256)));
        WholeFolders.files(libraries)
                .forEach(name -> entries.add(Entry.of(root + "app/" + name, libraries.resolve(name))));
        runtime.entries().forEach(entry -> entries.add(entry.under(root + "runtime/")));
        return new TargetFiles(entries, launcher.program(), root + "app/game.pack", Libraries.jars());
    }
}
