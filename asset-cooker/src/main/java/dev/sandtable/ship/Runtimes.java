package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Finds a target's Java runtime: in a folder that the user names or once named, else with the editor, else by download.
 * Every public method throws {@link BadInput}.
 */
public final class Runtimes {
    private static final int VERSION = 1; // Part of the cache's key: raise it when trimming changes.

    public enum Kind {
        HERE,
        FETCH,
        MISSING
    }

    public record Status(Kind kind, String words) {}

    private Runtimes() {}

    /** Where the runtime would come from. It costs no network and no trimming. */
    public static Status status(Target target) {
        try {
            Optional<Path> folder = remembered(target);
            if (folder.isPresent()) {
                return new Status(Kind.HERE, "Java from " + folder.get());
            }
            if (target.isHost()) {
                return new Status(Kind.HERE, "Java comes with Sandtable");
            }
            return Download.of(target)
                    .map(download -> kept(target, download.sha256()).exists()
                            ? new Status(Kind.HERE, "Java is downloaded")
                            : new Status(Kind.FETCH, "Java will be downloaded once"))
                    .orElse(new Status(Kind.MISSING, "Needs a folder with its Java"));
        } catch (IOException e) {
            throw BadInput.io(UserFolders.settings(), "read", e);
        }
    }

    public static void check(Target target, Path folder) {
        try {
            JavaHome.in(folder, target);
        } catch (IOException e) {
            throw BadInput.io(folder, "read", e);
        }
    }

    public static Optional<Path> remembered(Target target) {
        Path note = note(target);
        try {
            return Files.exists(note)
                    ? Files.readString(note).lines().findFirst().map(Path::of)
                    : Optional.empty();
        } catch (IOException e) {
            throw BadInput.io(note, "read", e);
        }
    }

    /** Checks the folder, and keeps it in the user's settings for every project. */
    public static void remember(Target target, Path folder) {
        check(target, folder);
        try {
            Files.writeString(
                    FileTree.withParents(note(target)), folder.toAbsolutePath().normalize() + "\n");
        } catch (IOException e) {
            throw BadInput.io(note(target), "written", e);
        }
    }

    public static void forget(Target target) {
        try {
            Files.deleteIfExists(note(target));
        } catch (IOException e) {
            throw BadInput.io(note(target), "deleted", e);
        }
    }

    private static Path note(Target target) {
        return UserFolders.settings().resolve("runtime-" + target + ".txt");
    }

    /** Writes the trimmed runtime into {@code out}, which is empty or does not exist yet. */
    public static void export(Target target, Optional<Path> from, Path out, Monitor monitor) {
        Path place = out.toAbsolutePath().normalize();
        try {
            if (Files.exists(place)
                    && FileTree.walk(place).size() + WholeFolders.files(place).size() > 1) {
                throw new BadInput(out, "it is in the way", "Name a new or an empty folder");
            }
            GameRuntime runtime = prepare(target, from, monitor);
            Path draft = WholeFolders.draftIn(place.resolveSibling(""));
            try {
                for (Entry entry : runtime.all()) {
                    entry.copyInto(draft);
                }
                Files.deleteIfExists(place);
                Files.move(draft, place);
            } finally {
                FileTree.delete(draft);
            }
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }

    static GameRuntime prepare(Target target, Optional<Path> named, Monitor monitor) throws IOException {
        Optional<Path> folder = named.or(() -> remembered(target));
        if (named.isEmpty() && folder.isPresent() && !Files.exists(folder.get())) {
            throw new BadInput(
                    folder.get(),
                    "the runtime that was named for " + target + " is gone",
                    "Name another, or run `sandtable runtime --target " + target + " --forget`");
        }
        Runnable pulse = () -> monitor.at("Preparing the Java runtime", 0.9);
        if (folder.isPresent()) {
            return trimmed(JavaHome.in(folder.get(), target), pulse);
        }
        return target.isHost() ? own(target, pulse) : downloaded(target, monitor, pulse);
    }

    private static GameRuntime own(Target target, Runnable pulse) throws IOException {
        Optional<Path> prebuilt = Installation.gameRuntime();
        if (prebuilt.isPresent()) {
            return new GameRuntime(JavaHome.in(prebuilt.get(), target).folder());
        }
        JavaHome jdk = JavaHome.in(Path.of(System.getProperty("java.home")), target);
        // Only trimming brings Windows' launchers along.
        if (target == Target.WINDOWS_X64 || !Jlink.works()) {
            return trimmed(jdk, pulse);
        }
        return new GameRuntime(kept(target, "linked " + jdk.stamp()).get(image -> Jlink.link(image, pulse)));
    }

    private static GameRuntime trimmed(JavaHome home, Runnable pulse) throws IOException {
        return new GameRuntime(kept(home.target(), home.stamp()).get(image -> home.trimInto(image, pulse)));
    }

    private static GameRuntime downloaded(Target target, Monitor monitor, Runnable pulse) throws IOException {
        Download download = Download.of(target)
                .orElseThrow(() -> new BadInput(
                        "",
                        "no download of Java is known for " + target,
                        "Name a folder that holds one, with --runtime"));
        return new GameRuntime(kept(target, download.sha256()).get(image -> {
            Path unpacked = download.unpackIn(image.resolveSibling(""), monitor);
            try {
                JavaHome.in(unpacked, target).trimInto(image, pulse);
            } catch (BadInput e) {
                throw new BadInput(download.address(), e.problem().cause(), "Correct its line in runtimes.txt");
            }
        }));
    }

    private static Kept kept(Target target, String source) {
        return new Kept("runtimes", VERSION + " " + target + GameRuntime.MODULES + source);
    }
}
