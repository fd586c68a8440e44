package dev.sandtable.ui.timeline;

import dev.sandtable.level.Level;
import dev.sandtable.match.TimeMark;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** The marks that share a few pixels of a lane, drawn and described as one. */
record Blip(TimeMark mark, double x, double y, double width, double height) {
    static final double PITCH = 3;

    private record Column(int player, long index) {}

    /** Each player has a row of the lane, and fights that overlap have a row each. */
    static List<Blip> of(List<TimeMark> marks, TimeScale scale, double top, double height) {
        List<TimeMark> shown = marks.stream()
                .filter(mark -> scale.x(mark.until()) >= 0 && scale.x(mark.tick()) <= scale.width())
                .toList();
        if (!shown.isEmpty() && shown.getFirst().kind() == TimeMark.Kind.FIGHT) {
            return fights(shown, scale, top, height);
        }
        var columns = new LinkedHashMap<Column, TimeMark>();
        shown.forEach(mark ->
                columns.merge(new Column(mark.player(), (long) (scale.x(mark.tick()) / PITCH)), mark, TimeMark::and));
        List<Integer> players =
                marks.stream().map(TimeMark::player).distinct().sorted().toList();
        double row = height / Math.max(1, players.size());
        return columns.entrySet().stream()
                .map(entry -> new Blip(
                        entry.getValue(),
                        entry.getKey().index * PITCH,
                        top + row * players.indexOf(entry.getKey().player),
                        entry.getValue().kind() == TimeMark.Kind.EDIT ? PITCH + 1 : PITCH - 1,
                        row))
                .toList();
    }

    private static List<Blip> fights(List<TimeMark> fights, TimeScale scale, double top, double height) {
        var ends = new int[3];
        var blips = new ArrayList<Blip>();
        for (TimeMark fight : fights) {
            int row = IntStream.range(0, ends.length)
                    .filter(at -> ends[at] < fight.tick())
                    .findFirst()
                    .orElse(blips.size() % ends.length);
            ends[row] = Math.max(ends[row], fight.until());
            double left = Math.max(0, scale.x(fight.tick()));
            double right = Math.min(scale.width(), scale.x(fight.until()));
            blips.add(new Blip(
                    fight,
                    left,
                    top + row * height / ends.length,
                    Math.max(PITCH, right - left),
                    height / ends.length));
        }
        return blips;
    }

    double distanceTo(double pointX, double pointY) {
        return Math.hypot(pointX - Math.clamp(pointX, x, x + width), pointY - Math.clamp(pointY, y, y + height));
    }

    String describe(Level level) {
        String who = level.player(mark.player()).name();
        String what = mark.what();
        int count = mark.count();
        String times = count == 1 ? "" : " ×" + count;
        return TimeScale.clock(mark.tick()) + "  "
                + switch (mark.kind()) {
                    case ORDER ->
                        (mark.player() == 0 ? "" : who + ": ") + (what.isEmpty() ? count + " orders" : what + times);
                    case FIGHT -> "A fight, until " + TimeScale.clock(mark.until());
                    case DEATH -> who + " lost " + (what.isEmpty() ? count + " units" : what + times);
                    case TRIGGER ->
                        what.isEmpty() ? "Triggers fired " + count + " times" : "“" + what + "” fired" + times;
                    case EDIT -> what.isEmpty() ? count + " edits" : Widgets.capitalised(what) + times;
                };
    }
}
