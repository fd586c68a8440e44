package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws scenes, and keeps on the GPU what one has in common with the next. It lives as long as its {@link Gfx}, on the
 * same thread, and what it holds is freed when that closes.
 */
public final class Renderer {
    /** The greatest width or height of a picture, in pixels. */
    public static final int LARGEST = 8192;
    /** How far above the ground shadows are fitted to fall, in metres. */
    private static final float HEADROOM = 8;

    static final int SHADOW_SLOT = 1;

    /** Drafts show lamps only under a sun weaker than this, since they cost a software driver much. */
    private static final double NIGHT = 0.6;
    /** The value of the SHADING option in {@code light.glsl} that gives a draft its lamps. */
    private static final int NIGHT_DRAFT = -1;

    /**
     * Running totals of the work that edits cause.
     *
     * @param chunks terrain meshes and paints built
     * @param cells buffers of entities written
     */
    public record Uploads(int chunks, int cells) {}

    /** What a picture without its overlay depends on. Levels, catalogs and assets are alike only if the same. */
    private record World(Scene scene, long serial, int tick, float fraction) {
        @SuppressWarnings("ReferenceEquality")
        boolean like(World other) {
            Scene that = other.scene;
            return scene.level() == that.level()
                    && scene.catalog() == that.catalog()
                    && scene.assets() == that.assets()
                    && scene.camera().equals(that.camera())
                    && scene.seconds() == that.seconds()
                    && scene.display().equals(that.display())
                    && scene.overlay().grid() == that.overlay().grid()
                    && serial == other.serial
                    && fraction == other.fraction;
        }
    }

    private record Drawn(World world, View view, List<Tile> tiles) {}

    private final Gfx gfx;
    private final Programs programs;
    private final Textures textures;
    private final LookCache<Rig> rigs;
    private final Crowd crowd;
    private final TerrainDraws terrain;
    private final Lamps lamps = new Lamps();
    private final Effects effects;
    private final Shroud shroud;
    private final Overlays overlays;
    private final Thumbnails thumbnails;
    private final TypeIcons icons;
    private final UiPass screen;

    private final Map<Quality, Targets> targets = new TreeMap<>();
    private @Nullable Tiles tiles;
    private @Nullable Drawn drawn;
    private boolean begun;

    public Renderer(Gfx gfx) {
        this.gfx = gfx;
        programs = new Programs(gfx);
        textures = new Textures(gfx, Integer.MAX_VALUE);
        rigs = new LookCache<>(figure -> new Rig(gfx, figure), rig -> rig.free(gfx));
        crowd = new Crowd(gfx, programs, textures, rigs);
        terrain = new TerrainDraws(gfx, programs, textures);
        effects = new Effects(gfx, programs, textures, rigs);
        shroud = new Shroud(gfx);
        overlays = new Overlays(gfx, programs, rigs, crowd);
        thumbnails = new Thumbnails(gfx, programs);
        icons = new TypeIcons(thumbnails);
        screen = new UiPass(gfx, programs, new UiImages(gfx, this));
    }

    /** Draws at full quality and waits for the result. Throws {@code BadInput} if the shaders are not cooked. */
    public Picture picture(Scene scene, int width, int height) {
        loadScreen(scene);
        return Picture.read(gfx, drawWithScreen(scene, Pace.full(width, height), width, height), width, height);
    }

    /** Comes before {@link #drawWithScreen}. */
    void loadScreen(Scene scene) {
        if (scene.screen() instanceof Drawing drawing) {
            screen.images.load(drawing, scene);
        }
    }

    /** The result has the size given if the scene has a screen, and otherwise the plan's. */
    Gfx.Texture drawWithScreen(Scene scene, Pace.Plan plan, int width, int height) {
        Gfx.Texture world = draw(scene, plan.width(), plan.height(), plan.quality());
        return scene.screen() instanceof Drawing drawing
                ? screen.draw(drawing, world, plan.width() != width || plan.height() != height, width, height)
                : world;
    }

    /** Records a frame of a screen over black, which needs none of the level's meshes, textures or pipelines. */
    Gfx.Texture drawScreenAlone(Drawing drawing, Scene scene, int width, int height) {
        programs.update(scene.assets());
        begun = true;
        screen.images.load(drawing, scene);
        return screen.draw(drawing, null, false, width, height);
    }

    /** Draws a look by itself, framed to fit a square, on a transparent background. */
    public Picture thumbnail(Look look, Assets assets, int side) {
        return thumbnails(assets).draw(look, false, null, assets, side);
    }

    /**
     * A type's icon file, or else its look in a player's colour; empty for a type with neither. The same object comes back
     * until the type or its art changes. Comes between frames.
     */
    public Optional<Picture> icon(Catalog catalog, String type, @Nullable Colour owner, Assets assets, int side) {
        if (!programs.ready()) {
            programs.update(assets);
        }
        return icons.of(catalog, type, owner, assets, side);
    }

    Picture rehearse(Rehearsal rehearsal, Assets assets, int width, int height) {
        return effects.rehearse(rehearsal, assets, width, height);
    }

    Picture study(Study study, Assets assets, int side) {
        return thumbnails(assets).draw(study, assets, side);
    }

    private Thumbnails thumbnails(Assets assets) {
        if (!programs.ready()) {
            programs.update(assets);
        }
        return thumbnails;
    }

    /** Since the size of the level last changed. */
    public Uploads uploads() {
        return new Uploads(tiles == null ? 0 : tiles.uploads(), crowd.uploads());
    }

    /** Whether there are shaders to draw with, among these assets or from an earlier scene. A thumbnail's may be newer than the scene. */
    boolean canDraw(Assets assets) {
        return (begun && programs.ready()) || Programs.missingFrom(assets).isEmpty();
    }

    /** Off, every model is drawn into every pass at full detail, as a benchmark's baseline. */
    public void culling(boolean on) {
        crowd.culling(on);
        drawn = null;
    }

    /** Runs {@code frame} without baking impostors, which costs more than one frame saves by them. */
    void inHaste(Runnable frame) {
        crowd.impostors.baking(false);
        try {
            frame.run();
        } finally {
            crowd.impostors.baking(true);
            drawn = null;
        }
    }

    Crowd crowd() {
        return crowd;
    }

    int pipelinesBuilt() {
        return programs.built();
    }

    /** Whether the scene differs from the last one drawn in its overlay at most. */
    boolean holds(Scene scene) {
        try (MatchView match = scene.match() == null ? null : scene.match().acquire()) {
            return drawn != null && drawn.world.like(world(scene, match));
        }
    }

    /** Records a frame, which the caller ends by reading or presenting the result. */
    Gfx.Texture draw(Scene scene, int width, int height, Quality quality) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST) {
            throw new IllegalArgumentException("No picture can be %dx%d".formatted(width, height));
        }
        gfx.section("Uploads");
        Display.Grade grade = quality == Quality.DRAFT
                ? Display.Grade.LOW
                : scene.display().grade().on(gfx.device());
        Targets target = Targets.fitting(targets.get(quality), gfx, width, height, grade);
        targets.put(quality, target);
        try (MatchView match = scene.match() == null ? null : scene.match().acquire()) {
            World world = world(scene, match);
            Drawn last = drawn;
            if (last == null || !last.world.like(world) || !last.view.targets.equals(target)) {
                drawn = null;
                double seconds = scene.seconds() + (world.tick - 1.0 + world.fraction) / MatchView.TICKS_PER_SECOND;
                var view = new View(scene.camera(), scene.level(), seconds, target);
                List<Tile> inView = drawWorld(scene, match, world.fraction, view);
                if (last == null
                        || !last.world.scene.catalog().equals(scene.catalog())
                        || !last.world.scene.assets().equals(scene.assets())) {
                    dropUnusedTextures();
                }
                last = new Drawn(world, view, inView);
                drawn = last;
            }
            gfx.section("Overlay");
            return overlays.draw(scene, match, last.world.fraction, last.view, last.tiles);
        }
    }

    private static World world(Scene scene, @Nullable MatchView match) {
        return match == null
                ? new World(scene, 0, 0, 1)
                : new World(scene, match.serial(), match.tick(), match.fraction(System.nanoTime()));
    }

    private Tiles load(Scene scene) {
        programs.update(scene.assets());
        begun = true;
        textures.update(scene.assets());
        rigs.update(scene.catalog(), scene.assets());
        Level level = scene.level();
        if (tiles == null || tiles.size() != level.size()) {
            gfx.endLevel();
            tiles = new Tiles(gfx, textures, Ground.of(level));
            crowd.startLevel(scene);
        }
        tiles.update(Ground.of(level), terrain.resolve(scene));
        crowd.update(scene);
        lamps.update(level, scene.catalog());
        return tiles;
    }

    private void dropUnusedTextures() {
        Set<AssetKey> used = Stream.of(
                        terrain.textureKeys(),
                        rigs.values().flatMap(rig -> rig.textureKeys.stream()),
                        effects.textureKeys())
                .flatMap(keys -> keys)
                .collect(Collectors.toSet());
        textures.dropIf(key -> !used.contains(key));
    }

    /** Returns the chunks in view. */
    private List<Tile> drawWorld(Scene scene, @Nullable MatchView match, float fraction, View view) {
        Tiles land = load(scene);
        List<Tiles.Shown> ground = land.seen(view);
        List<Tile> inView = ground.stream().map(Tiles.Shown::tile).toList();
        Bounds receivers = receivers(ground, land.size());
        view.castShadowsOn(receivers, Math.max(land.peak(), ceiling(match)));
        List<Tiles.Shown> hills = land.casting(view);
        gfx.section("Culling");
        crowd.cull(scene, match, fraction, view);
        gfx.section("Shadows");
        view.drawShadows(gfx, (pass, cascade) -> {
            crowd.shadows(pass, view, cascade);
            terrain.shadows(pass, land, hills, view, cascade);
        });
        // Each part is sent as soon as it can be, and what it does not need is prepared while the GPU draws it.
        gfx.flush();

        gfx.section("Uploads");
        terrain.load(ground);
        Targets target = view.targets;
        boolean nightDraft = target.quality == Quality.DRAFT
                && !lamps.isEmpty()
                && scene.level().settings().sun().strength() < NIGHT;
        if (target.quality == Quality.FULL || nightDraft) {
            view.lightWith(lamps.gather(scene, match, fraction, view).upload(gfx));
        }
        view.upload(gfx, scene.overlay().grid());
        effects.prepare(scene, match, fraction, view);
        Display.Shading shading = scene.display().shading();
        drawSurfaces(view, land, ground, shading, nightDraft);
        gfx.flush();

        var filters = new Filters(gfx, programs, target, view.uniforms());
        if (shading == Display.Shading.LIT) {
            filters.occlude();
            gfx.section("Effects");
            effects.overScene(scene, match, fraction, view);
            boolean bloomed = scene.level().settings().film().bloom() > 0 && filters.bloom();
            gfx.section("Tone mapping");
            filters.finish(false, bloomed, shroud.update(match, fraction) ? shroud : null);
        } else {
            filters.finishDebugView(shading);
        }
        return inView;
    }

    /** A debug view shows only models and ground. */
    private void drawSurfaces(
            View view, Tiles land, List<Tiles.Shown> ground, Display.Shading shading, boolean nightDraft) {
        Quality quality = view.targets.quality;
        boolean lit = shading == Display.Shading.LIT;
        programs.shading(lit && nightDraft ? NIGHT_DRAFT : shading.ordinal());
        programs.inspect(
                switch (shading) {
                    case WIREFRAME -> Programs.Inspect.WIREFRAME;
                    case OVERDRAW -> Programs.Inspect.OVERDRAW;
                    default -> Programs.Inspect.NONE;
                });
        gfx.section("Models");
        try (Pass pass = gfx.begin(lit ? view.targets.scenePassUnderSky() : view.targets.scenePass)) {
            view.bind(pass);
            // Models go first: the ground that they hide is then never shaded.
            crowd.solid(pass, view);
            gfx.section("Terrain");
            terrain.draw(pass, land, ground, view);
            if (lit) {
                gfx.section("Sky");
                pass.pipeline(programs.get(Program.SKY, quality.target(), Blend.REPLACE, Depth.TEST, quality.detail()));
                pass.draw(3, 0, 1);
                gfx.section("Water and blending");

                crowd.rings(pass, view);
                terrain.water(pass, ground, quality);
            }
            crowd.blended(pass, view);
            if (lit) {
                effects.inAir(pass, view);
            }
        } finally {
            programs.shading(0);
            programs.inspect(Programs.Inspect.NONE);
        }
    }

    /** The height of the highest flyer. */
    private static float ceiling(@Nullable MatchView match) {
        float highest = MatchView.GROUNDED;
        for (int row = 0; match != null && row < match.units.count; row++) {
            highest = Math.max(highest, match.units.y[row]);
        }
        return highest;
    }

    private static Bounds receivers(List<Tiles.Shown> ground, int size) {
        float low = ground.isEmpty() ? 0 : Float.MAX_VALUE;
        float high = ground.isEmpty() ? 0 : -Float.MAX_VALUE;
        for (Tiles.Shown shown : ground) {
            low = Math.min(low, shown.tile().low);
            high = Math.max(high, shown.tile().top());
        }
        return new Bounds(0, low, 0, (float) size, high + HEADROOM, (float) size);
    }

    /** Turns the targets' light into their finished world. */
    static void finish(Gfx gfx, Programs programs, Targets target, Gfx.Buffer uniforms, boolean transparent) {
        new Filters(gfx, programs, target, uniforms).finish(transparent, false, null);
    }
}
