package dev.sandtable.ship;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.cook.Sharing;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Spelling;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Builds a game from a project's saved files, on the calling thread. */
public final class Packager {
    /** The paths are absolute. */
    public record Built(String target, Path launcher, Path archive, Path reportPage, Report report) {}

    /** {@code runtimes} has the folder of a Java runtime by target id, where the user names one. */
    public record Options(PackageSettings settings, Map<String, Path> runtimes, Sharing sharing) {
        public static Options of(Project project) {
            return new Options(project.settings().package_(), Map.of(), Sharing.ifTrusted(project));
        }
    }

    /** Looks over what is about to be packaged, and throws to stop the build. */
    public interface Check {
        Check NONE = (_, _, _, _) -> {};

        /** There are no levels if the types or the code have errors. {@code pulse} throws once the build is cancelled. */
        void run(TypeFiles types, GameCode.Build code, Map<String, Level> levels, Runnable pulse);
    }

    private static final List<String> READ_FOLDERS = List.of("assets", "data", "levels", "shaders", "src");
    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_VERSION = 24;

    private Packager() {}

    /** As the project's settings say, checking only its references. Gives the first target's build. */
    public static Built build(Project project, Path out, Monitor monitor) {
        return build(project, Options.of(project), out, Check.NONE, monitor).getFirst();
    }

    /**
     * Writes a folder, an archive and a report under {@code out} for each target. Throws {@link BadInput}, or what the check
     * or the monitor throws; either way every last build is left whole.
     */
    public static List<Built> build(Project project, Options options, Path out, Check check, Monitor monitor) {
        Path place = out.toAbsolutePath().normalize();
        PackageSettings settings = options.settings();
        try {
            requireOutsideSources(project, place);
            List<TargetBuild> builds = plan(project, options, place);
            GameContent content = GameContent.gather(project, options, check, monitor.part(0, 0.4));
            try (var yard = new Yard(place)) {
                Path draft = yard.enter(() -> monitor.at("Waiting for another build in this folder", 0.4));
                TargetBuild.Shared shared =
                        share(project, settings, content, draft.resolve("pack"), monitor.part(0.4, 0.5));
                var built = new ArrayList<Built>();
                for (TargetBuild build : builds) {
                    double from = 0.5 + 0.5 * built.size() / builds.size();
                    built.add(build.write(
                            shared, build.destination().in(draft), monitor.part(from, from + 0.5 / builds.size())));
                }
                for (TargetBuild build : builds) {
                    build.destination().checkFor(build.destination().in(draft));
                }
                for (TargetBuild build : builds) {
                    build.destination().replaceWith(build.destination().in(draft));
                }
                shared.kept().prune();
                return built;
            }
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }

    /** The title's Latin letters and digits, which are safe in any shell, archive and locale. */
    static String fileName(String title) {
        String plain = plain(title, "[^a-z0-9]+", LONGEST_NAME);
        return FileNames.free(plain.isEmpty() ? "game" : plain, List.of());
    }

    private static String plain(String text, String unsafe, int longest) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll(unsafe, "-")
                .replaceAll("^[-.]+", "");
        return plain.substring(0, Math.min(plain.length(), longest)).replaceAll("[-.]+$", "");
    }

    private static List<TargetBuild> plan(Project project, Options options, Path place) throws IOException {
        PackageSettings settings = options.settings();
        String title = settings.titleOr(project.settings().name());
        var game = new Identity(title, fileName(title), settings.version(), icon(project, settings.icon()));
        String version = plain(settings.version(), "[^a-z0-9.]+", LONGEST_VERSION);
        var builds = new ArrayList<TargetBuild>();
        for (Target target : targets(settings)) {
            String top = game.fileName() + (version.isEmpty() ? "" : "-" + version) + "-" + target.id();
            var destination = new Destination(place, top, target.archiveSuffix());
            destination.check();
            builds.add(new TargetBuild(
                    target, game, Optional.ofNullable(options.runtimes().get(target.id())), destination));
        }
        return builds;
    }

    /** This machine's if the settings name none. Throws {@link BadInput} for one that is not known. */
    public static List<Target> targets(PackageSettings settings) {
        return settings.targets().isEmpty()
                ? List.of(Target.host())
                : settings.targets().stream()
                        .distinct()
                        .map(id -> Target.named(id)
                                .orElseThrow(() -> new BadInput(
                                        "",
                                        "there is no target \"" + id + "\"",
                                        Spelling.hint(
                                                id,
                                                Stream.of(Target.values())
                                                        .map(Target::id)
                                                        .toList()))))
                        .toList();
    }

    private static Optional<byte[]> icon(Project project, String written) {
        if (written.isEmpty()) {
            return Optional.empty();
        }
        Path file = AssetPath.parse(written)
                .flatMap(SourceTree.of(project)::locate)
                .orElseThrow(() -> new BadInput(
                        Project.SETTINGS_FILE,
                        "the icon " + written + " is not a file in the project",
                        "Give its path from the project's folder; capitals must match"));
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw BadInput.io(written, "read", e);
        }
    }

    private static TargetBuild.Shared share(
            Project project, PackageSettings settings, GameContent content, Path pack, Monitor monitor)
            throws IOException {
        var kept = new Squeezed(project.workFolder().resolve("packaging"));
        Set<AssetKey> keys = content.pack().assets().entries().keySet();
        var done = new AtomicInteger();
        Map<Hash, Integer> blobs = content.pack().write(pack, (key, compress) -> {
            monitor.at("Writing the pack", Math.min(1, done.getAndIncrement() / (double) keys.size()));
            return kept.get(key, compress);
        });
        List<AssetPath> shipped = Stream.concat(
                        keys.stream().map(AssetKey::path), AssetPath.parse(settings.icon()).stream())
                .toList();
        return new TargetBuild.Shared(content, pack, blobs, Licences.ofProject(project, shipped), kept);
    }

    /** The next build would take this one's files for the project's own. */
    private static void requireOutsideSources(Project project, Path place) throws IOException {
        Path there = place;
        while (!Files.exists(there) && there.getParent() instanceof Path parent) {
            there = parent;
        }
        Path real = there.toRealPath().resolve(there.relativize(place));
        for (String name : READ_FOLDERS) {
            Path folder = project.root().toRealPath().resolve(name);
            if (real.startsWith(Files.exists(folder) ? folder.toRealPath() : folder)) {
                throw new BadInput(
                        place,
                        "a build cannot go in the project's " + name + " folder",
                        "Choose another, such as build");
            }
        }
    }
}
