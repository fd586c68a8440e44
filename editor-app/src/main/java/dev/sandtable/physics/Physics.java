package dev.sandtable.physics;

import com.github.stephengold.joltjni.Jolt;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Jolt's native library, which is loaded when it is first needed. */
public final class Physics {
    /** The fixed step, in seconds. */
    public static final float STEP = 1 / 60f;

    private static final String FILE = System.mapLibraryName("joltjni");
    private static boolean loaded;

    private Physics() {}

    private static @Nullable URL library() {
        String system = System.getProperty("os.name").split(" ", 2)[0].toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch").replace("amd64", "x86-64");
        return Physics.class.getResource("/" + system + "/" + processor + "/com/github/stephengold/" + FILE);
    }

    /** Why there can be no physics here, if that is so. It loads nothing. */
    public static Optional<Problem> lack() {
        return library() != null
                ? Optional.empty()
                : Optional.of(new Problem(
                        "",
                        0,
                        "Walk and Drop need the Jolt physics library, which this build lacks for "
                                + System.getProperty("os.name") + " on " + System.getProperty("os.arch"),
                        "Use a build for Linux or Windows on x86-64; every other tool works without it"));
    }

    /** Throws {@link #lack}, if there is one. */
    public static void require() {
        lack().ifPresent(problem -> {
            throw new BadInput(problem);
        });
    }

    /** Says what was loaded, or throws {@link BadInput}. */
    public static synchronized String load() {
        if (!loaded) {
            require();
            try (InputStream in = Objects.requireNonNull(library()).openStream()) {
                Path file = Files.createTempFile("sandtable-", FILE);
                try {
                    Files.write(file, in.readAllBytes());
                    System.load(file.toString());
                } finally {
                    if (!file.toFile().delete()) {
                        file.toFile().deleteOnExit();
                    }
                }
            } catch (IOException | UnsatisfiedLinkError e) {
                throw new BadInput(
                        "",
                        "Walk and Drop need the Jolt physics library, which did not load: " + e.getMessage(),
                        "Check that " + System.getProperty("java.io.tmpdir") + " has room and lets programs run");
            }
            Jolt.registerDefaultAllocator();
            Jolt.installDefaultTraceCallback();
            Jolt.newFactory();
            Jolt.registerTypes();
            loaded = true;
        }
        return "Jolt, through jolt-jni " + Jolt.versionString();
    }
}
