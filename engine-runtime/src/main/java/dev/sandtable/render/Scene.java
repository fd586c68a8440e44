package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchViews;
import org.jspecify.annotations.Nullable;

/**
 * All that a picture depends on.
 *
 * @param seconds how far the level's own time has run: idle clips, wind, water and particles
 * @param match if present, units, buildings and projectiles are drawn from it, and only props from the level
 * @param screen what a game draws over everything
 */
public record Scene(
        Level level,
        Catalog catalog,
        Assets assets,
        Camera camera,
        Overlay overlay,
        double seconds,
        @Nullable MatchViews match,
        Display display,
        @Nullable Drawing screen) {
    /** From the level's start camera, with no overlay and no match. */
    public static Scene of(Level level, Catalog catalog, Assets assets) {
        return new Scene(
                level, catalog.on(level), assets, Camera.start(level), Overlay.NONE, 0, null, Display.USUAL, null);
    }

    public Scene withLevel(Level value) {
        return new Scene(value, catalog, assets, camera, overlay, seconds, match, display, screen);
    }

    public Scene withCatalog(Catalog value) {
        return new Scene(level, value, assets, camera, overlay, seconds, match, display, screen);
    }

    public Scene withAssets(Assets value) {
        return new Scene(level, catalog, value, camera, overlay, seconds, match, display, screen);
    }

    public Scene withCamera(Camera value) {
        return new Scene(level, catalog, assets, value, overlay, seconds, match, display, screen);
    }

    public Scene withOverlay(Overlay value) {
        return new Scene(level, catalog, assets, camera, value, seconds, match, display, screen);
    }

    public Scene withSeconds(double value) {
        return new Scene(level, catalog, assets, camera, overlay, value, match, display, screen);
    }

    public Scene withMatch(@Nullable MatchViews value) {
        return new Scene(level, catalog, assets, camera, overlay, seconds, value, display, screen);
    }

    public Scene withDisplay(Display value) {
        return new Scene(level, catalog, assets, camera, overlay, seconds, match, value, screen);
    }

    public Scene withScreen(@Nullable Drawing value) {
        return new Scene(level, catalog, assets, camera, overlay, seconds, match, display, value);
    }
}
