package dev.sandtable.ship;

import dev.sandtable.asset.Pack;
import dev.sandtable.core.BadInput;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Builds a game from a project's saved files, on the calling thread. */
public final class Packager {
    /** Both paths are absolute. */
    public record Built(String target, Path launcher, Path archive, Path reportPage, Report report) {}

    /** {@code runtimes} has the folder of a Java runtime by target id, where the user names one. */
    public record Options(PackageSettings settings, Map<String, Path> runtimes) {
        public static Options of(Project project) {
            return new Options(project.settings().package_(), Map.of());
        }
    }

    private Packager() {}

    /** The platform that games are built for, which is this one, such as {@code linux-x64}. */
    public static String target() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String family = os.startsWith("windows") ? "windows" : os.startsWith("mac") ? "macos" : os;
        return family + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "-x64");
    }

    /** Some JDKs have jlink but nothing for it to link: neither jmods nor a linkable image of their own. */
    public static boolean canTrimJava() {
        return java.util.spi.ToolProvider.findFirst("jlink").isPresent()
                && (Files.isDirectory(Path.of(System.getProperty("java.home"), "jmods"))
                        || Files.exists(Path.of(java.net.URI.create(
                                "jrt:/jdk.jlink/jdk/tools/jlink/internal/runtimelink/diff_java.base"))));
    }

    /**
     * Writes a folder and an archive under {@code out}. Throws {@link BadInput}, or what the monitor throws; either way
     * the last build is left whole.
     */
    public static List<Built> build(Project project, Options options, Path out, Monitor monitor) {
        return List.of(build(project, out, monitor));
    }

    /** As the project's settings say, giving the first target's build. */
    public static Built build(Project project, Path out, Monitor monitor) {
        Path place = out.toAbsolutePath().normalize();
        String name = fileName(project.settings().name());
        String top = name + "-" + target();
        var destination = new Destination(place.resolve(top), place.resolve(top + ".tar.gz"));
        try {
            destination.check();
            monitor.at("Checking the project", 0);
            Pack pack = GameContent.gather(project, (done, total) -> monitor.at("Cooking", 0.3 * done / total));
            if (!Files.isDirectory(place)) {
                Files.createDirectories(place);
            }
            Path draft = Files.createDirectory(Trees.draftIn(place));
            try {
                Path build = Files.createDirectory(draft.resolve(top));
                monitor.at("Writing the pack", 0.3);
                var game = new Identity(project.settings().name(), name, "1.0", java.util.Optional.empty());
                TargetFiles files = TargetFiles.of(
                        Target.host(), game, java.util.Optional.empty(), (step, _) -> monitor.at(step, 0.4));
                for (Entry entry : files.entries()) {
                    entry.copyInto(build);
                }
                pack.write(build.resolve(files.pack()));
                String launcher = files.launcher();
                Destination.writeManifest(build);
                Path archive = draft.resolve("archive");
                Archive.write(build, top, archive, share -> monitor.at("Writing the archive", 0.6 + 0.4 * share));
                destination.replaceWith(build, archive);
                return new Built(
                        target(),
                        destination.folder().resolve(launcher),
                        destination.archive(),
                        destination.folder(),
                        new Report(
                                Files.size(destination.archive()),
                                0,
                                List.of(),
                                List.of(),
                                List.copyOf(pack.levels().keySet()),
                                List.of()));
            } finally {
                Trees.delete(draft);
            }
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }

    /** The title's Latin letters and digits, which are safe in any shell, archive and locale. */
    static String fileName(String title) {
        String plain = Normalizer.normalize(title, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return FileNames.free(plain.isEmpty() ? "game" : plain, List.of());
    }
}
