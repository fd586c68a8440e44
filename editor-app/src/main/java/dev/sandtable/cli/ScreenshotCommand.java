package dev.sandtable.cli;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.PngFile;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.project.Project;
import dev.sandtable.render.Display;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Renderer;
import dev.sandtable.render.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "screenshot", description = "Draw a level from its start camera to a PNG. It needs no display.")
final class ScreenshotCommand implements Callable<Integer> {
    private static final long SEED = 1;

    /** In pixels. */
    record Size(int width, int height) {}

    static final class SizeConverter implements CommandLine.ITypeConverter<Size> {
        private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,4})[xX×]([1-9]\\d{0,4})");

        @Override
        public Size convert(String text) {
            Matcher parts = FORM.matcher(text.strip());
            if (parts.matches()) {
                var size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
                if (Math.max(size.width, size.height) <= Renderer.LARGEST) {
                    return size;
                }
            }
            throw new CommandLine.TypeConversionException(
                    "'%s' is not a size such as 1280x720, from 1 to %d pixels a side"
                            .formatted(text, Renderer.LARGEST));
        }
    }

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The PNG to write.")
    private Path out = Path.of("");

    @Option(
            names = "--tick",
            paramLabel = "N",
            description = "Play the match to this tick first; there are 60 a second.")
    private @Nullable Integer tick;

    @Option(
            names = "--player",
            paramLabel = "N",
            description = "Show only what this player knows of the match. Default: everything.")
    private @Nullable Integer player;

    @Option(names = "--size", paramLabel = "WxH", converter = SizeConverter.class, description = "Default: 1280x720.")
    private Size size = new Size(1280, 720);

    @Option(
            names = "--quality",
            paramLabel = "LEVEL",
            description = "automatic (the default), low, medium, high or highest.")
    private Display.Grade quality = Display.Grade.AUTOMATIC;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "lit (the default), wireframe, normals, lod, overdraw or cascades.")
    private Display.Shading view = Display.Shading.LIT;

    @Override
    public Integer call() {
        if (player != null && (player < 1 || player > Player.MOST)) {
            throw new BadInput("", "there is no player " + player, "Give --player a number from 1 to " + Player.MOST);
        }
        Project project = options.open();
        write(
                project,
                project.readLevelToPlay(options.levelName(project), project.readCatalog()),
                () -> GameCode.of(project),
                tick == null && player != null ? Integer.valueOf(0) : tick,
                Objects.requireNonNullElse(player, 0),
                size,
                new Display(quality, view),
                out);
        System.out.println("Wrote " + out);
        return 0;
    }

    static void write(Project project, Level level, GameModule module, @Nullable Integer tick, Size size, Path out) {
        write(project, level, () -> module, tick, 0, size, Display.USUAL, out);
    }

    /** Cooks what the level needs and draws it: as it was placed, or at a tick of a match on the usual seed. */
    private static void write(
            Project project,
            Level level,
            Supplier<GameModule> code,
            @Nullable Integer tick,
            int player,
            Size size,
            Display display,
            Path out) {
        if (Files.isDirectory(out)) {
            throw new BadInput(out, "it is a folder", "Name a file, such as " + out.resolve("level.png"));
        }
        if (out.toString().matches("(?is).*\\.(jpe?g|webp|tga|bmp|gif|tiff?)")) {
            throw new BadInput(out, "screenshots are written as PNG", "End the name in .png");
        }
        Catalog catalog = project.readCatalog().on(level);
        MatchViews views = null;
        if (tick != null) {
            var match = new Match(level, catalog, code.get(), SEED);
            match.seek(tick);
            match.views().seeAs(player);
            match.publish();
            views = match.views();
        }
        Picture picture;
        try (Gfx gfx = Vulkan.open()) {
            CookResult cooked = Cooker.cookToDraw(project, catalog);
            cooked.failed().forEach(problem -> Log.warn(problem.toString()));
            Scene scene = Scene.of(level, catalog, cooked.assets())
                    .withMatch(views)
                    .withDisplay(display)
                    .withSeconds(tick == null ? 0 : (double) tick / MatchView.TICKS_PER_SECOND);
            picture = new Renderer(gfx).picture(scene, size.width, size.height);
        }
        PngFile.write(picture, out);
    }
}
