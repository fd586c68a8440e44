package dev.sandtable.cli;

import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Font;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Shader;
import dev.sandtable.asset.Sound;
import dev.sandtable.asset.SurfaceShader;
import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.cli.FileCooker.Inspected;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Json;
import dev.sandtable.importer.texture.PngEncoder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Cook files, in or outside a project, and describe each.")
final class InspectCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A model, picture, shader, sound or font.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one line of JSON for each file.")
    private boolean json;

    @Option(
            names = "--dump",
            paramLabel = "OUT",
            description = "Write the cooked result of one file: PNG, OBJ, SPIR-V or WAV.")
    private @Nullable Path dump;

    @Option(names = "--clip", paramLabel = "NAME", description = "Pose the dumped model by this clip.")
    private @Nullable String clip;

    @Option(names = "--time", paramLabel = "SECONDS", description = "The moment in the clip. Default: 0.")
    private @Nullable Float time;

    @Override
    public Integer call() {
        require(dump == null || files.size() == 1, "--dump takes one FILE");
        require(clip == null || dump != null, "--clip needs --dump");
        require(time == null || clip != null, "--time needs --clip");
        require(time == null || Float.isFinite(time), "--time needs a number of seconds");
        boolean allGood = true;
        try (var cooker = new FileCooker()) {
            cooker.cook(files.stream().map(Path::of).toList());
            for (String file : files) {
                allGood &= report(file, cooker);
            }
        }
        return allGood ? 0 : 1;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new CommandLine.ParameterException(
                    Objects.requireNonNull(spec).commandLine(), otherwise);
        }
    }

    private boolean report(String file, FileCooker cooker) {
        var facts = new LinkedHashMap<String, Object>();
        facts.put("path", file);
        try {
            Inspected cooked = cooker.get(Path.of(file));
            if (dump != null) {
                dump(file, cooked, dump);
            }
            describe(cooked, facts);
        } catch (BadInput e) {
            facts.put("error", e.problem().toString());
            Log.error(e.problem().toString(), e);
        }
        boolean good = !facts.containsKey("error");
        if (json) {
            System.out.println(Json.write(facts));
        } else if (good) {
            System.out.println(facts.remove("path"));
            facts.forEach((name, value) -> System.out.printf("  %-10s %s%n", name, value));
        }
        return good;
    }

    private static void describe(Inspected cooked, Map<String, Object> facts) {
        switch (cooked.key().usage()) {
            case MODEL -> {
                Model model = Model.read(cooked.blob());
                Bounds box = model.bounds();
                facts.put("triangles", model.sourceTriangles());
                facts.put("vertices", model.vertexCount());
                facts.put("size", List.of(rounded(box.width()), rounded(box.height()), rounded(box.depth())));
                facts.put("nodes", model.nodes().stream().map(Model.Node::name).toList());
                facts.put(
                        "materials",
                        model.materials().stream().map(Material::name).toList());
                facts.put(
                        "joints",
                        model.skins().stream()
                                .mapToInt(skin -> skin.joints().length)
                                .max()
                                .orElse(0));
                facts.put("clips", model.clips().stream().map(Clip::name).toList());
            }
            case SOUND -> {
                Sound sound = Sound.read(cooked.blob());
                facts.put("sampleRate", sound.sampleRate());
                facts.put("channels", sound.channels());
                facts.put("frames", sound.frames());
                facts.put("seconds", rounded(sound.seconds()));
                facts.put("format", sound.encoding().name());
            }
            case FONT -> {
                Font font = Font.read(cooked.blob());
                facts.put("name", font.name());
                facts.put("characters", font.codePoints().length);
                facts.put("kerning", font.pairs().length);
                facts.put("width", font.atlas().width());
                facts.put("height", font.atlas().height());
            }
            case ORIGINAL -> {}
            case SURFACE ->
                facts.put(
                        "parameters",
                        SurfaceShader.read(cooked.blob()).parameters().stream()
                                .map(SurfaceShader.Parameter::name)
                                .toList());
            case SHADER ->
                facts.put("stage", Shader.read(cooked.blob()).stage().name().toLowerCase(Locale.ROOT));
            case COLOUR, NORMAL, MASK, DATA -> {
                Texture texture = Texture.read(cooked.blob());
                facts.put("width", texture.width());
                facts.put("height", texture.height());
                facts.put("format", texture.format().name());
                facts.put("mips", texture.mips().size());
            }
        }
        facts.put("bytes", cooked.blob().length);
        facts.put("warnings", cooked.warnings());
    }

    private static double rounded(double value) {
        return Math.round(value * 1000.0) / 1000.0;
    }

    private void dump(String file, Inspected cooked, Path out) {
        if (clip != null && cooked.key().usage() != Usage.MODEL) {
            throw new BadInput(file, "it is not a model, so it has no clips", "Leave out --clip");
        }
        try {
            if (Files.exists(out) && Files.isSameFile(out, Path.of(file))) {
                throw new BadInput(out, "the dump would overwrite its source", "Choose another path");
            }
            byte[] bytes = switch (cooked.key().usage()) {
                case MODEL -> obj(file, Model.read(cooked.blob()));
                case SOUND -> Sound.read(cooked.blob()).toWav();
                case FONT -> png(Font.read(cooked.blob()).atlas());
                case ORIGINAL -> cooked.blob();
                case SURFACE -> SurfaceShader.read(cooked.blob()).fragment();
                case SHADER -> Shader.read(cooked.blob()).spirv();
                case COLOUR, NORMAL, MASK, DATA -> png(Texture.read(cooked.blob()));
            };
            AtomicFile.write(out, bytes);
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }

    private byte[] obj(String file, Model model) {
        var pose = new Pose(model);
        String name = clip;
        if (name != null) {
            List<String> names = model.clips().stream().map(Clip::name).toList();
            Clip found = model.clip(name)
                    .orElseThrow(
                            () -> new BadInput(file, "it has no clip \"" + name + "\"", Spelling.hint(name, names)));
            pose.sample(found, time == null ? 0 : time);
        }
        return ObjText.of(model, pose).getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] png(Texture texture) {
        var image = new BufferedImage(texture.width(), texture.height(), BufferedImage.TYPE_4BYTE_ABGR);
        image.getRaster().setDataElements(0, 0, texture.width(), texture.height(), texture.decode(0));
        return PngEncoder.encode(image);
    }

    private static byte[] png(Font.Atlas atlas) {
        var image = new BufferedImage(atlas.width(), atlas.height(), BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setDataElements(0, 0, atlas.width(), atlas.height(), atlas.distances());
        return PngEncoder.encode(image);
    }
}
