package dev.sandtable.tool;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Point;
import dev.sandtable.render.Sketch;
import dev.sandtable.survey.Choke;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.MapTables;
import java.util.ArrayList;
import java.util.List;

/** A map report, as it is drawn on the terrain. */
final class ReportMarks {
    private ReportMarks() {}

    static List<Sketch> of(MapReport report, Ground ground) {
        var marks = new ArrayList<Sketch>();
        report.walks().stream()
                .filter(trip -> !trip.route().isEmpty())
                .forEach(trip -> marks.add(new Sketch.Path(trip.route(), MapTables.ROUTE, 2)));
        report.symmetry().patches().stream()
                .limit(MapTables.MOST_MARKS)
                .forEach(patch -> marks.add(new Sketch.Path(
                        List.of(
                                new Point(patch.x(), patch.z()),
                                new Point(patch.right(), patch.z()),
                                new Point(patch.right(), patch.bottom()),
                                new Point(patch.x(), patch.bottom()),
                                new Point(patch.x(), patch.z())),
                        MapTables.UNLIKE,
                        2.5)));
        report.symmetry().strays().stream()
                .limit(MapTables.MOST_MARKS)
                .forEach(stray -> marks.add(new Sketch.Ring(
                        stray.at().x(), stray.at().z(), new MapTables(report).strayMetres(), MapTables.UNLIKE, 2)));
        for (Choke choke : report.chokes().stream().limit(MapTables.MOST_MARKS).toList()) {
            Point at = choke.middle();
            marks.add(new Sketch.Path(List.of(choke.from(), choke.to()), MapTables.CHOKE, 5));
            marks.add(new Sketch.Label(
                    MapTables.width(choke.width()), at.x(), ground.topAt(at.x(), at.z()), at.z(), 0xffffff, 15));
        }
        return marks;
    }
}
