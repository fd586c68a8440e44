package dev.sandtable.bench;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Level;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Scene;
import java.nio.file.Path;

/** A cooked copy of the sample, for the parts that draw. */
record Stage(Project project, Catalog catalog, Assets assets) {
    static Stage in(Path scratch) {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.SAMPLE);
        Catalog catalog = project.readCatalog();
        CookResult cooked = Cooker.cookToDraw(project, catalog);
        if (!cooked.failed().isEmpty()) {
            throw new BadInput(cooked.failed().getFirst());
        }
        return new Stage(project, catalog, cooked.assets());
    }

    Scene scene(Level level) {
        return Scene.of(level, catalog, assets);
    }

    /** The start camera, circling and drifting as in a designer's hands. */
    static Camera roaming(Level level, double seconds) {
        Camera start = Camera.start(level);
        return start.withAngles(start.yaw() + 20 * seconds, start.pitch()).panned(4 * Math.sin(seconds), 0);
    }
}
