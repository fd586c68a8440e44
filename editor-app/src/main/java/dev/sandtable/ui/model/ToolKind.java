package dev.sandtable.ui.model;

import dev.sandtable.tool.AreaTool;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.tool.CliffTool;
import dev.sandtable.tool.DropTool;
import dev.sandtable.tool.PaintTool;
import dev.sandtable.tool.PathTool;
import dev.sandtable.tool.PlaceTool;
import dev.sandtable.tool.RegionTool;
import dev.sandtable.tool.ScatterTool;
import dev.sandtable.tool.SculptTool;
import dev.sandtable.tool.SelectTool;
import dev.sandtable.tool.SurveyTool;
import dev.sandtable.tool.Tool;
import dev.sandtable.tool.WalkTool;
import dev.sandtable.tool.WaterTool;
import java.util.List;
import java.util.function.Function;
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

/**
 * The tools, in the rail's order. An entry is all that the rail, the menus, the keys and scripts need; the page of a
 * {@code FooTool} is {@code ui.toolpage.FooPage}.
 */
@SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants too, and the functions hold no state.
public enum ToolKind {
    SELECT(
            "Select",
            "Select, move and turn things",
            "placing.md#select",
            MaterialDesignC.CURSOR_DEFAULT_OUTLINE,
            select -> select,
            "selection.set entity.move entity.glide entity.lift entity.rotate entity.scale entity.set"),
    SCULPT(
            "Sculpt",
            "Shape the ground",
            "sculpting.md#sculpt",
            MaterialDesignT.TERRAIN,
            _ -> new SculptTool(),
            "terrain.sculpt terrain.smooth terrain.flatten terrain.noise terrain.terrace terrain.erode terrain.slope",
            Takes.RESIZE,
            Takes.TURN),
    CLIFFS(
            "Cliffs",
            "Raise cliffs and cut ramps",
            "sculpting.md#cliffs",
            MaterialDesignS.STAIRS,
            _ -> new CliffTool(),
            "cliff.raise cliff.lower cliff.level cliff.ramp cliff.unramp",
            Takes.RESIZE),
    PAINT(
            "Paint",
            "Paint ground types, by hand or by rule",
            "painting.md#paint",
            MaterialDesignB.BRUSH_VARIANT,
            _ -> new PaintTool(),
            "terrain.paint terrain.erase terrain.fill terrain.replace",
            Takes.RESIZE),
    WATER(
            "Water",
            "Dig, fill and drain lakes and seas",
            "sculpting.md#water",
            MaterialDesignW.WAVES,
            _ -> new WaterTool(),
            "water.dig water.fill water.drain terrain.flatten",
            Takes.RESIZE),
    PLACE(
            "Place",
            "Place units, buildings, props and start locations",
            "placing.md#place",
            MaterialDesignH.HOME_PLUS_OUTLINE,
            select -> new PlaceTool(select.snapping),
            "entity.placeMany prefab.place",
            Takes.TURN),
    SCATTER(
            "Scatter",
            "Brush on forests, rocks and flowers",
            "placing.md#scatter",
            MaterialDesignF.FOREST_OUTLINE,
            _ -> new ScatterTool(),
            "entity.scatter entity.erase",
            Takes.RESIZE),
    PATHS(
            "Paths",
            "Draw roads, rivers and walls",
            "painting.md#paths",
            MaterialDesignR.ROAD_VARIANT,
            _ -> new PathTool(),
            "spline.add spline.set spline.delete",
            Takes.RESIZE),
    AREA(
            "Area",
            "Copy, paste and stamp parts of a map",
            "maps.md#the-area-tool-9",
            MaterialDesignS.SELECTION_DRAG,
            _ -> new AreaTool(),
            "area.paste area.clear",
            Takes.TURN),
    SURVEY(
            "Survey",
            "See and rule where units walk and build, and measure distances",
            "checking.md#the-survey-tool-0",
            MaterialDesignR.RULER,
            _ -> new SurveyTool(),
            "terrain.access",
            Takes.RESIZE),
    REGIONS(
            "Regions",
            "Draw the regions, points and patrol routes that triggers use",
            "regions.md#regions-points-and-routes",
            MaterialDesignV.VECTOR_POLYGON,
            select -> new RegionTool(select.snapping),
            "region.create region.move region.reshape region.delete",
            Takes.RESIZE),
    CAMERAS(
            "Cameras",
            "Make camera paths for cut-scenes",
            "regions.md#camera-paths",
            MaterialDesignV.VIDEO_OUTLINE,
            select -> new CameraTool(select.snapping),
            "cameraPath.setKey cameraPath.removeKey",
            Takes.RESIZE),
    WALK(
            "Walk",
            "Walk the level as one of its units",
            "walking.md#walk-the-level",
            MaterialDesignW.WALK,
            _ -> new WalkTool(),
            "walk.start"),
    DROP(
            "Drop",
            "Pour rocks and crates, and let them settle",
            "walking.md#drop-props",
            MaterialDesignC.CUBE_SEND,
            _ -> new DropTool(),
            "physics.pour",
            Takes.RESIZE);

    /** The commands that tools share, which are enabled while one that takes them is in hand. */
    public enum Takes {
        RESIZE,
        TURN
    }

    private final String label;
    private final String about;
    private final String manual;
    private final Ikon icon;
    private final Function<SelectTool, Tool> maker;
    private final List<String> verbs;
    private final List<Takes> takes;

    /** {@code maker} is given the Select tool, whose snapping others share. */
    ToolKind(
            String label,
            String about,
            String manual,
            Ikon icon,
            Function<SelectTool, Tool> maker,
            String verbs,
            Takes... takes) {
        this.label = label;
        this.about = about;
        this.manual = manual;
        this.icon = icon;
        this.maker = maker;
        this.verbs = List.of(verbs.split(" "));
        this.takes = List.of(takes);
    }

    public String label() {
        return label;
    }

    public String about() {
        return about;
    }

    /** Its page under {@code docs}, with the anchor of its section. */
    public String manual() {
        return manual;
    }

    public Ikon icon() {
        return icon;
    }

    /** The names of the verbs that its gestures end in. */
    public List<String> verbs() {
        return verbs;
    }

    public boolean takes(Takes command) {
        return takes.contains(command);
    }

    Tool make(SelectTool select) {
        return maker.apply(select);
    }

    public String key() {
        return (ordinal() < 10 ? "" : "Shift+") + (ordinal() + 1) % 10;
    }
}
