package dev.sandtable.edit.window;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.CameraRig;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.PngFile;
import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Display;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Renderer;
import dev.sandtable.render.Scene;
import dev.sandtable.survey.Chart;
import dev.sandtable.verb.Verb;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the viewport shows, and from where. */
public sealed interface CameraVerbs extends WindowAction {
    String ANSWER = " Answers {x, z, yaw, pitch, distance}.";

    @Verb(name = "camera.get", label = "Get the camera", doc = "Tells where the viewport looks from." + ANSWER)
    record Get() implements CameraVerbs {}

    @Verb(name = "camera.set", label = "Set the camera", doc = "Moves the camera. What is left out stays." + ANSWER)
    record Move(
            @Doc("The point looked at, from the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE) @Nullable
            Double x,

            @Doc("The point looked at, from the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE) @Nullable
            Double z,

            @Doc("Degrees; 0 looks north.") @Range(min = -360, max = 360) @Nullable
            Double yaw,

            @Doc("Degrees; 90 looks straight down.") @Range(min = 5, max = 90) @Nullable
            Double pitch,

            @Doc("Metres from the point looked at.") @Range(min = 2, max = 20_000) @Nullable
            Double distance)
            implements CameraVerbs {}

    String PATH = CameraPathVerbs.PATH + " Default: the one chosen in the Cameras tool.";

    @Verb(
            name = "cameraPath.keyView",
            label = "Key this view",
            doc =
                    "Makes the viewport's view a key of a camera path, or of a new one if the level has none. Answers {id, key}.")
    record KeyView(
            @Doc(PATH) @Nullable String path,

            @Doc("The key that takes the view. Default: a new one after the last.") @Nullable
            Integer key)
            implements CameraVerbs {}

    @Verb(
            name = "cameraPath.goToKey",
            label = "Go to camera key",
            doc = "Moves the viewport's camera to a key." + ANSWER)
    record GoToKey(
            @Doc(PATH) @Nullable String path,
            @Doc(CameraPathVerbs.KEY) int key) implements CameraVerbs {}

    @Verb(
            name = "cameraPath.preview",
            label = "Preview camera path",
            doc = "Shows a camera path in the viewport, whose own view comes back when it ends.")
    record Preview(
            @Doc(PATH) @Nullable String path,

            @Doc("Where to start.") @Range(min = 0, max = 3600) @Default("0")
            double seconds,

            @Doc("False holds that moment.") @Default("true")
            boolean play)
            implements CameraVerbs {}

    @Verb(name = "cameraPath.stop", label = "Stop the preview", doc = "Ends the preview of a camera path." + ANSWER)
    record StopPreview() implements CameraVerbs {}

    enum Subject {
        SELECTION,
        MAP,
        START
    }

    @Verb(name = "camera.frame", label = "Frame", doc = "Brings something into view." + ANSWER)
    record Frame(
            @Doc("selection, map, or start for the level's start camera.") @Default("selection")
            Subject on) implements CameraVerbs {}

    @Verb(name = "camera.style", label = "Camera style", doc = "Chooses how the camera moves while editing.")
    record Steer(@Doc("orbit, fly or game.") CameraRig.Style style) implements CameraVerbs {}

    @Verb(
            name = "view.set",
            label = "View options",
            doc = "Sets the window's view options. What is left out stays. Answers all of them.")
    record Options(
            @Doc("Whether the grid shows.") @Nullable Boolean grid,
            @Doc("Whether the minimap shows.") @Nullable Boolean minimap,

            @Doc("Whether regions, points and routes show outside their own tool.") @Nullable
            Boolean regions,

            @Doc("Whether clips, wind and water move while editing.") @Nullable
            Boolean animate,

            @Doc("Whether the theme is the light one.") @Nullable
            Boolean light,

            @Doc("The overlay; none for no overlay.") @Nullable
            Chart overlay,

            @Doc("automatic, low, medium, high or highest.") Display.@Nullable Grade quality,
            @Doc("lit, or a debug view.") Display.@Nullable Shading shading,

            @Doc("The graphics device's name; empty for the best.") @Nullable
            String device)
            implements CameraVerbs {
        public static Options of(String option, Object value) {
            return Schema.of(Options.class).bindStrictly(Fields.of(option, value));
        }
    }

    @Verb(
            name = "view.screenshot",
            label = "Screenshot",
            doc =
                    "Draws what the viewport shows to a PNG, once the art has cooked. With no window, draws the open level or match from the start camera. Answers {file, width, height}.")
    record Screenshot(
            @Doc("The PNG to write.") String file,

            @Doc("In pixels.") @Range(min = 1, max = 4096) @Default("1280")
            int width,

            @Doc("In pixels.") @Range(min = 1, max = 4096) @Default("720")
            int height,

            @Doc("{x, z, yaw, pitch, distance}, for this picture only.")
            LevelSettings.@Nullable StartCamera camera)
            implements CameraVerbs {
        @Override
        public Object run(Desk desk) {
            Path out = out();
            Optional<Play> play = desk.matches().current();
            Catalog catalog = play.map(Play::catalog)
                    .orElse(desk.document().catalog().on(desk.document().level()));
            CookResult cooked = Cooker.cookToDraw(desk.project(), catalog);
            cooked.failed().forEach(problem -> Log.warn(problem.toString()));
            Scene scene = Scene.of(play.map(Play::level).orElse(desk.document().level()), catalog, cooked.assets())
                    .withMatch(play.map(running -> running.runner().views()).orElse(null));
            try (Gfx gfx = Vulkan.open()) {
                return write(new Renderer(gfx).picture(aimed(scene), width, height), out);
            }
        }

        /** Call it on the thread that was given the verb, which knows the caller's folder. */
        public Path out() {
            if (!file.toLowerCase(Locale.ROOT).endsWith(".png")) {
                throw FieldError.wrong("file", file, "a name that ends in .png");
            }
            return Lookup.file(file).toAbsolutePath();
        }

        public Scene aimed(Scene scene) {
            Level level = scene.level();
            return camera == null
                    ? scene
                    : scene.withCamera(
                            Camera.start(level.withSettings(level.settings().with("camera", camera))));
        }

        public Fields write(Picture picture, Path out) {
            PngFile.write(picture, out);
            return Fields.of("file", out.toString()).with("width", width).with("height", height);
        }
    }
}
