package dev.sandtable.importer.shader;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Shader;
import dev.sandtable.asset.SurfaceShader;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds an artist's {@code .surface} file into the model shaders. Each rewrite keeps the lines where they were, so errors name the right one. */
public final class SurfaceImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 1;

    private static final AssetPath HOOKS = new AssetPath("shaders/custom.glsl");
    private static final String NUMBER = "([-+]?(?:\\d{1,9}(?:\\.\\d{0,12})?|\\.\\d{1,12}))";
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*|(?s:/\\*.*?\\*/)");
    private static final Pattern DECLARATION =
            Pattern.compile("\\s*parameter\\s+(\\w+)\\s+([a-zA-Z]\\w*)\\s*(.*?)\\s*;\\s*");
    private static final Pattern RANGED =
            Pattern.compile("=\\s*%1$s\\s*\\[\\s*%1$s\\s*,\\s*%1$s\\s*]".formatted(NUMBER));
    private static final Pattern COLOURED = Pattern.compile("=\\s*(#\\p{XDigit}{6})");

    private final AssetPath path;
    private final List<SurfaceShader.Parameter> parameters = new ArrayList<>();
    private final StringBuilder loads = new StringBuilder();
    private int textures;

    private SurfaceImporter(AssetPath path) {
        this.path = path;
    }

    public static Cooked cook(AssetPath path, Sources sources) {
        var importer = new SurfaceImporter(path);
        String code = importer.declare(ShaderImporter.text(sources.read(path)));
        if (!defines(code, "shape") && !defines(code, "surface")) {
            throw new BadInput(
                    path,
                    "it has no function to call",
                    "Write void surface(inout Surface s) or void shape(inout Vertex v)");
        }
        byte[] vertex = importer.compile("model.vert", without(code, "surface"), sources);
        byte[] fragment = importer.compile("model.frag", without(code, "shape"), sources);
        return new Cooked(new SurfaceShader(importer.parameters, vertex, fragment).toBytes(), List.of(), List.of());
    }

    /** The code without its comments, and with a variable in the place of each parameter. */
    private String declare(String source) {
        List<String> written = source.lines().toList();
        List<String> lines = new ArrayList<>(COMMENT.matcher(String.join("\n", written))
                .replaceAll(comment -> blank(comment.group()))
                .lines()
                .toList());
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).matches("\\s*parameter\\s.*")) {
                String[] remark = written.get(i).split("//", 2);
                lines.set(i, declare(lines.get(i), i + 1, remark.length > 1 ? remark[1].strip() : ""));
            }
        }
        return String.join("\n", lines);
    }

    private String declare(String text, int line, String doc) {
        Matcher parts = DECLARATION.matcher(text);
        String type = parts.matches() ? parts.group(1) : "";
        String rest = type.isEmpty() ? "" : parts.group(3);
        Matcher ranged = RANGED.matcher(rest);
        Matcher coloured = COLOURED.matcher(rest);
        if (type.equals("float") && ranged.matches()) {
            double value = Double.parseDouble(ranged.group(1));
            double min = Double.parseDouble(ranged.group(2));
            double max = Double.parseDouble(ranged.group(3));
            if (value < min || value > max) {
                throw new BadInput(
                        path.text(), line, parts.group(2) + " starts outside its range", "Write = VALUE [LEAST, MOST]");
            }
            return variable(
                    "float",
                    "x",
                    new SurfaceShader.Parameter(parts.group(2), SurfaceShader.Type.NUMBER, value, min, max, doc));
        } else if (type.matches("colou?r") && coloured.matches()) {
            return variable(
                    "vec3",
                    "rgb",
                    new SurfaceShader.Parameter(
                            parts.group(2),
                            SurfaceShader.Type.COLOUR,
                            Colour.parse(coloured.group(1)).rgb(),
                            0,
                            0,
                            doc));
        } else if (!type.equals("texture") || !rest.isEmpty()) {
            throw new BadInput(
                    path.text(),
                    line,
                    "this parameter cannot be read",
                    "Write `parameter float NAME = 1 [0, 2];`, `parameter colour NAME = #40c0ff;` or `parameter texture NAME;`");
        } else if (textures == SurfaceShader.MOST_TEXTURES) {
            throw new BadInput(path.text(), line, "a shader has at most " + textures + " textures", "Remove one");
        }
        parameters.add(new SurfaceShader.Parameter(parts.group(2), SurfaceShader.Type.TEXTURE, 0, 0, 0, doc));
        return "layout(binding = %d) uniform sampler2D %s;"
                .formatted(SurfaceShader.FIRST_TEXTURE_SLOT + textures++, parts.group(2));
    }

    private String variable(String type, String channels, SurfaceShader.Parameter parameter) {
        loads.append("%s = texelFetch(parameterValues, ivec2(%d, 0), 0).%s; "
                .formatted(parameter.name(), parameters.size(), channels));
        parameters.add(parameter);
        return type + " " + parameter.name() + ";";
    }

    private byte[] compile(String stage, String code, Sources sources) {
        String hooks = String.join(
                "\n",
                "layout(binding = " + SurfaceShader.VALUES_SLOT + ") uniform sampler2D parameterValues;",
                "#include \"../" + path.text() + "\"",
                "void loadParameters() { " + loads + "}",
                "void shapeVertex(inout Vertex it_) { loadParameters(); "
                        + (defines(code, "shape") ? "shape(it_); }" : "}"),
                "void shadeSurface(inout Surface it_) { loadParameters(); "
                        + (defines(code, "surface") ? "surface(it_); }" : "}"));
        Sources joined = file -> file.equals(HOOKS) || file.equals(path)
                ? Optional.of((file.equals(path) ? code : hooks).getBytes(StandardCharsets.UTF_8))
                : sources.find(file);
        try {
            return Shader.read(ShaderImporter.cook(AssetKey.shader(stage).path(), joined)
                            .blob())
                    .spirv();
        } catch (BadInput e) {
            // A brace left open, or a function with the wrong parameter, is first noticed in what follows the file.
            throw e.problem().toString().startsWith(HOOKS.text())
                    ? new BadInput(
                            path, e.problem().cause(), "Check its braces, and the parameters of shape and surface")
                    : e;
        }
    }

    private static Matcher start(String code, String function) {
        return Pattern.compile("\\bvoid\\s+" + function + "\\s*\\([^)]*\\)\\s*\\{")
                .matcher(code);
    }

    private static boolean defines(String code, String function) {
        return start(code, function).find();
    }

    /** Each stage leaves out the other's function, which may use what only that stage has. */
    private static String without(String code, String function) {
        Matcher start = start(code, function);
        if (!start.find()) {
            return code;
        }
        int end = start.end();
        for (int depth = 1; depth > 0 && end < code.length(); end++) {
            depth += code.charAt(end) == '{' ? 1 : code.charAt(end) == '}' ? -1 : 0;
        }
        return code.substring(0, start.start()) + blank(code.substring(start.start(), end)) + code.substring(end);
    }

    private static String blank(String text) {
        return text.replaceAll("[^\\n]", " ");
    }
}
