package dev.sandtable.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times a save until the viewport's pixels change, in a project of a few files and in a large one, turn about. */
final class ReloadPart implements Part {
    private static final String PICTURE = "assets/shown.png";
    private static final String SHADER = "shaders/finish.frag";
    /** Makes 10,082 triangles. */
    private static final int CELLS = 71;

    private static final double TARGET_MILLIS = 200;
    private static final double BEVY_MILLIS = 300;

    /** Every version has other bytes, and odd and even ones look unlike. */
    private interface Versions {
        byte[] make(int version) throws IOException;
    }

    private record Kind(String name, String path, Versions versions) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("texture", PICTURE, version -> MadeArt.picture(1024, version % 2 == 0 ? 0x7f7f7f : 0, version)),
            new Kind(
                    "model",
                    LiveView.MODEL,
                    version -> MadeArt.model(CELLS, "shown.png", version % 2 == 0 ? 1 : 0.05, version)),
            new Kind("shader", SHADER, ReloadPart::shader));

    private final int assets;
    private final int saves;

    /** {@code saves} is how many times each kind of file is saved. */
    ReloadPart(int assets, int saves) {
        this.assets = assets;
        this.saves = saves;
    }

    @Override
    public String name() {
        return "reload";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        try {
            Vulkan.open().close();
        } catch (BadInput e) {
            Log.warn("Reloading is not measured, as nothing can be drawn: " + e.problem());
            return List.of();
        }
        var figures = new ArrayList<Figure>();
        try (var small = new LiveView(project(scratch.resolve("small"), 0));
                var large = new LiveView(project(scratch.resolve("large"), assets))) {
            small.awaitFirstCook();
            large.awaitFirstCook();
            for (Kind kind : KINDS) {
                var inSmall = new double[saves];
                var inLarge = new double[saves];
                for (int i = 0; i < saves; i++) {
                    byte[] next = kind.versions.make(i + 1);
                    inSmall[i] = small.save(kind.path, next);
                    inLarge[i] = large.save(kind.path, next);
                }
                if (saves % 2 == 1) {
                    // The next kind's change must show against a light picture.
                    small.save(kind.path, kind.versions.make(0));
                    large.save(kind.path, kind.versions.make(0));
                }
                figures.addAll(figures(kind.name + "Reload", Timing.median(inSmall), Timing.median(inLarge)));
            }
        }
        return figures;
    }

    private List<Figure> figures(String name, double small, double large) {
        return List.of(
                new Figure(
                        name,
                        "ms",
                        small,
                        BEVY_MILLIS,
                        "Bevy's fixed wait before it starts",
                        "a median under 200 ms",
                        small < TARGET_MILLIS),
                new Figure(
                        name + "InLargeProject",
                        "ms",
                        large,
                        small,
                        "the same without " + assets + " other assets",
                        "at most 1.2 times the baseline",
                        large <= 1.2 * small));
    }

    private static Project project(Path root, int assets) throws IOException {
        Project project = MadeArt.project(root, assets);
        Files.createDirectory(root.resolve("shaders"));
        for (Kind kind : KINDS) {
            Files.write(root.resolve(kind.path), kind.versions.make(0));
        }
        return project;
    }

    /** The engine's last pass, with its result dimmed. */
    private static byte[] shader(int version) throws IOException {
        String source = Files.readString(Installation.home().resolve(SHADER), UTF_8);
        double gain = (version % 2 == 0 ? 1 : 0.2) - version / 1000.0;
        return (source.replace("void main()", "void finish()") + "\nvoid main() { finish(); result.rgb *= " + gain
                        + "; }\n")
                .getBytes(UTF_8);
    }
}
