package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.area.Part;
import dev.sandtable.area.Region;
import dev.sandtable.edit.entity.AreaVerbs;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;

class AreaToolTest extends ToolRig {
    private final AreaTool tool = new AreaTool();

    @Test
    void aDragMarksWholeTilesAndAClickUnmarksThem() {
        drag(tool, at(20.2, 14.6), at(5.4, 6.1));
        assertThat(tool.marked.get().map(Region::bounds)).contains(new Area(5, 6, 15, 9));
        drag(tool, at(30, 30));
        assertThat(tool.marked.get()).isEmpty();
    }

    @Test
    void aDragOffTheMapEndsOnItsEdge() {
        drag(tool, at(80, 10), new Pointer(1100, 400, null, false, false));
        assertThat(tool.marked.get().map(Region::bounds)).contains(new Area(80, 10, 16, 30));
    }

    @Test
    void aLassoClosesItself() {
        tool.mode.set(AreaTool.Mode.LASSO);
        drag(tool, at(10, 10), at(30, 10), at(10, 30));
        assertThat(tool.marked.get().orElseThrow().holds(new Point(14, 14))).isTrue();
        assertThat(tool.marked.get().orElseThrow().holds(new Point(26, 26))).isFalse();
    }

    @Test
    void aPasteIsPreviewedUnderTheMouseUntilEscape() {
        takeUpASoldier();
        tool.on(new Gesture.Move(at(50, 50)), table);
        assertThat(table.state().shown().level().entities())
                .extracting(Entity::x)
                .containsExactlyInAnyOrder(6.0, 46.0);
        assertThat(tool.key("ESCAPE", table)).isTrue();
        assertThat(table.state().shown().level().entities()).hasSize(1);
    }

    @Test
    void aTurnAndThenAFlipApplyToItAsItLies() {
        takeUpASoldier();
        tool.turn(15);
        tool.apply(Turn.FLIP_Z);
        int steps = table.state().history().position();
        drag(tool, at(50, 50));
        assertThat(level().entities()).extracting(Entity::position).contains(new Point(50, 46));
        assertThat(table.state().history().position()).isEqualTo(steps + 1);
    }

    /** It stands 4 m west of the area's middle. */
    private void takeUpASoldier() {
        workspace.call(new EntityVerbs.Place("soldier", 6, 10, 1, 0, 1, null));
        workspace.call(new AreaVerbs.Copy(Region.corners(new Area(5, 8, 10, 4)), List.of(Part.values())));
        tool.beginPaste(null);
    }
}
