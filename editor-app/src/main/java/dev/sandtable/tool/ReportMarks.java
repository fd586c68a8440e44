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
public final class ReportMarks {
    public static final int ROUTE = 0xffe03a;
    public static final int CHOKE = 0xff8a1f;
    public static final int UNLIKE = 0xf04ae0;

    /** More would hide the map. */
    private static final int MOST = 500;

    /** Up to this many strays get rings that can be seen from afar. */
    private static final int FEW = 30;

    private ReportMarks() {}

    static List<Sketch> of(MapReport report, Ground ground) {
        var marks = new ArrayList<Sketch>();
        report.walks().stream()
                .filter(trip -> !trip.route().isEmpty())
                .forEach(trip -> marks.add(new Sketch.Path(trip.route(), ROUTE, 2)));
        report.symmetry().patches().stream()
                .limit(MOST)
                .forEach(patch -> marks.add(new Sketch.Path(
                        List.of(
                                new Point(patch.x(), patch.z()),
                                new Point(patch.right(), patch.z()),
                                new Point(patch.right(), patch.bottom()),
                                new Point(patch.x(), patch.bottom()),
                                new Point(patch.x(), patch.z())),
                        UNLIKE,
                        2.5)));
        report.symmetry().strays().stream()
                .limit(MOST)
                .forEach(stray -> marks.add(new Sketch.Ring(
                        stray.at().x(),
                        stray.at().z(),
                        report.symmetry().strays().size() > FEW ? 1 : 4,
                        UNLIKE,
                        2)));
        for (Choke choke : report.chokes().stream().limit(MOST).toList()) {
            Point at = choke.middle();
            marks.add(new Sketch.Path(List.of(choke.from(), choke.to()), CHOKE, 5));
            marks.add(new Sketch.Label(
                    MapTables.width(choke.width()), at.x(), ground.topAt(at.x(), at.z()), at.z(), 0xffffff, 15));
        }
        return marks;
    }
}
