package dev.sandtable.ui.model;

import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The tools on the rail. */
public enum ToolKind {
    SELECT("Select", "Select, move and turn things", MaterialDesignC.CURSOR_DEFAULT_OUTLINE),
    SCULPT("Sculpt", "Shape the ground", MaterialDesignT.TERRAIN),
    CLIFFS("Cliffs", "Raise cliffs and cut ramps", MaterialDesignS.STAIRS),
    PAINT("Paint", "Paint ground types, by hand or by rule", MaterialDesignB.BRUSH_VARIANT),
    WATER("Water", "Dig, fill and drain lakes and seas", MaterialDesignW.WAVES),
    PLACE("Place", "Place units, buildings, props and start locations", MaterialDesignH.HOME_PLUS_OUTLINE),
    SCATTER("Scatter", "Brush on forests, rocks and flowers", MaterialDesignF.FOREST_OUTLINE),
    PATHS("Paths", "Draw roads, rivers and walls", MaterialDesignR.ROAD_VARIANT),
    AREA("Area", "Copy, paste and stamp parts of a map", MaterialDesignS.SELECTION_DRAG),
    SURVEY("Survey", "See and rule where units walk and build, and measure distances", MaterialDesignR.RULER),
    REGIONS("Regions", "Draw the regions, points and patrol routes that triggers use", MaterialDesignV.VECTOR_POLYGON),
    CAMERAS("Cameras", "Make camera paths for cut-scenes", MaterialDesignV.VIDEO_OUTLINE),
    WALK("Walk", "Walk the level as one of its units", MaterialDesignW.WALK),
    DROP("Drop", "Pour rocks and crates, and let them settle", MaterialDesignC.CUBE_SEND);

    private final String label;
    private final String about;

    @SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants too.
    private final Ikon icon;

    ToolKind(String label, String about, Ikon icon) {
        this.label = label;
        this.about = about;
        this.icon = icon;
    }

    public String label() {
        return label;
    }

    public String about() {
        return about;
    }

    public Ikon icon() {
        return icon;
    }

    /** The names of the verbs that its gestures end in. */
    public List<String> verbs() {
        String names = switch (this) {
            case SELECT -> "selection.set entity.move entity.glide entity.lift entity.rotate entity.scale entity.set";
            case SCULPT ->
                "terrain.sculpt terrain.smooth terrain.flatten terrain.noise terrain.terrace terrain.erode terrain.slope";
            case CLIFFS -> "cliff.raise cliff.lower cliff.level cliff.ramp cliff.unramp";
            case PAINT -> "terrain.paint terrain.erase terrain.fill terrain.replace";
            case WATER -> "water.dig water.fill water.drain terrain.flatten";
            case PLACE -> "entity.placeMany prefab.place";
            case SCATTER -> "entity.scatter entity.erase";
            case PATHS -> "spline.add spline.set spline.delete";
            case AREA -> "area.paste area.clear";
            case WALK -> "walk.start";
            case DROP -> "physics.pour";
            case SURVEY -> "terrain.access";
            case REGIONS -> "region.create region.move region.reshape region.delete";
            case CAMERAS -> "cameraPath.setKey cameraPath.removeKey";
        };
        return List.of(names.split(" "));
    }

    public String key() {
        return (ordinal() < 10 ? "" : "Shift+") + (ordinal() + 1) % 10;
    }
}
