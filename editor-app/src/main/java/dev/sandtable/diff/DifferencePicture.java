package dev.sandtable.diff;

import dev.sandtable.area.Overview;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Area;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.render.Picture;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a difference over a grey plan of the newer level, north up, beside a legend and its words. Needs no GPU or display. */
public final class DifferencePicture {
    private static final int MAP = 720;
    private static final int MARGIN = 40;
    private static final int COLUMN = 400;
    private static final int TEXT = 14;
    private static final int LINE = 19;
    private static final int PAPER = 0x1b1e23;
    private static final int INK = 0xe8eaed;
    private static final int FAINT = 0x9aa0a8;
    private static final int OUTLINE = 0x101214;
    private static final int LEAST_METRES = 64;

    private final Sheet sheet = new Sheet(MAP + COLUMN + 2 * MARGIN, MAP + 2 * MARGIN, PAPER);
    private final Area view;

    private DifferencePicture(Area view) {
        this.view = view;
    }

    /** Shows the part of the map that changed. {@code catalog} gives the plan its props and buildings, and may be empty. */
    public static Picture of(String title, Difference difference, Level after, Catalog catalog) {
        var picture = new DifferencePicture(view(difference, after.size()));
        var highlight = new Highlight(difference, after.size());
        picture.plan(Overview.of(after, catalog, picture.view, MAP), highlight);
        picture.marks(highlight);
        picture.frame();
        picture.words(title, highlight.legend(), difference);
        return picture.sheet.picture();
    }

    private static Area view(Difference difference, int size) {
        Area place = difference.place().orElse(new Area(0, 0, size, size));
        int side = Math.min(size, Math.max(LEAST_METRES, Math.max(place.width(), place.depth()) * 5 / 4));
        return new Area(
                Math.clamp(place.x() + (place.width() - side) / 2, 0, size - side),
                Math.clamp(place.z() + (place.depth() - side) / 2, 0, size - side),
                side,
                side);
    }

    private void plan(Picture plan, Highlight highlight) {
        for (int row = 0; row < MAP; row++) {
            for (int column = 0; column < MAP; column++) {
                int rgb = plan.at(column, row);
                int grey = 24 + (((rgb >> 16) & 255) * 3 + ((rgb >> 8) & 255) * 6 + (rgb & 255)) / 17;
                int colour = strongest(highlight, column, row);
                sheet.blend(MARGIN + column, MARGIN + row, grey * 0x010101, 1);
                sheet.blend(MARGIN + column, MARGIN + row, colour, colour == 0 ? 0 : 0.78);
            }
        }
    }

    /** Of any changed tile under a pixel, so that none is lost on a large map. */
    private int strongest(Highlight highlight, int column, int row) {
        int side = view.width();
        for (int z = row * side / MAP; z * MAP < (row + 1) * side; z++) {
            for (int x = column * side / MAP; x * MAP < (column + 1) * side; x++) {
                int colour = highlight.tile(view.x() + x, view.z() + z);
                if (colour != 0) {
                    return colour;
                }
            }
        }
        return 0;
    }

    private void marks(Highlight highlight) {
        for (Highlight.Course course : highlight.courses()) {
            List<Point> points = course.points().stream().map(this::pixel).toList();
            stroke(
                    IntStream.range(1, points.size())
                            .boxed()
                            .flatMap(i -> Stream.of(points.get(i - 1), points.get(i)))
                            .toList(),
                    3,
                    course.mark().rgb());
        }
        for (Highlight.Pin pin : highlight.pins()) {
            symbol(pin.mark(), pixel(pin.from()), pixel(pin.entity().position()));
        }
    }

    private Point pixel(Point place) {
        double scale = (double) MAP / view.width();
        return new Point(MARGIN + (place.x() - view.x()) * scale, MARGIN + (place.z() - view.z()) * scale);
    }

    private void symbol(Mark mark, Point from, Point at) {
        double back = Math.toDegrees(Math.atan2(from.z() - at.z(), from.x() - at.x()));
        List<Point> ends = switch (mark) {
            case ADDED -> spokes(at, 6, 0, 180, 90, 270);
            case REMOVED -> spokes(at, 6, 45, 225, 135, 315);
            case MOVED -> List.of(from, at, at, off(at, 8, back + 30), at, off(at, 8, back - 30));
            case CHANGED -> spokes(at, 6, 0, 90, 90, 180, 180, 270, 270, 0);
            default -> List.of();
        };
        if (mark.isGround()) {
            sheet.fill((int) at.x() - 7, (int) at.z() - 7, 14, 14, mark.rgb());
        }
        stroke(ends, 2.4, mark.rgb());
    }

    private static List<Point> spokes(Point centre, double reach, int... degrees) {
        return Arrays.stream(degrees)
                .mapToObj(angle -> off(centre, reach, angle))
                .toList();
    }

    private static Point off(Point centre, double reach, double degrees) {
        return new Point(
                centre.x() + reach * Math.cos(Math.toRadians(degrees)),
                centre.z() + reach * Math.sin(Math.toRadians(degrees)));
    }

    /** Outlined lines, between each pair of {@code ends}. */
    private void stroke(List<Point> ends, double thickness, int colour) {
        for (boolean outline : List.of(true, false)) {
            for (int i = 0; i < ends.size(); i += 2) {
                sheet.line(
                        ends.get(i).x(),
                        ends.get(i).z(),
                        ends.get(i + 1).x(),
                        ends.get(i + 1).z(),
                        outline ? thickness + 2.4 : thickness,
                        outline ? OUTLINE : colour);
            }
        }
    }

    /** Covers what ran off the map, and numbers its edges in metres. */
    private void frame() {
        int across = sheet.picture().width();
        sheet.fill(0, 0, across, MARGIN, PAPER);
        sheet.fill(0, MARGIN + MAP, across, MARGIN, PAPER);
        sheet.fill(0, MARGIN, MARGIN, MAP, PAPER);
        sheet.fill(MARGIN + MAP, MARGIN, across - MARGIN - MAP, MAP, PAPER);
        int step = IntStream.of(5, 10, 20, 50, 100, 200)
                .filter(metres -> view.width() / metres <= 10)
                .findFirst()
                .orElse(500);
        for (int x = Math.ceilDiv(view.x(), step) * step; x <= view.right(); x += step) {
            int at = (int) pixel(new Point(x, 0)).x();
            sheet.fill(at, MARGIN - 5, 1, 5, FAINT);
            sheet.text(Integer.toString(x), at - sheet.widthOf(Integer.toString(x), 11) / 2, MARGIN - 21, 11, FAINT);
        }
        for (int z = Math.ceilDiv(view.z(), step) * step; z <= view.bottom(); z += step) {
            int at = (int) pixel(new Point(0, z)).z();
            sheet.fill(MARGIN - 5, at, 5, 1, FAINT);
            sheet.text(Integer.toString(z), MARGIN - 8 - sheet.widthOf(Integer.toString(z), 11), at - 7, 11, FAINT);
        }
        sheet.text("Metres from the north-west corner. North is up.", MARGIN, MARGIN + MAP + 8, 12, FAINT);
    }

    private void words(String title, List<Mark> legend, Difference difference) {
        int left = MAP + MARGIN + 24;
        int top = MARGIN - 4;
        for (String line : sheet.wrapped(title, 17, COLUMN)) {
            sheet.text(line, left, top, 17, INK);
            top += 24;
        }
        top += 10;
        for (int i = 0; i < legend.size(); i++) {
            entry(legend.get(i), legend.get(i).meaning(), left + i % 3 * COLUMN / 3, top + i / 3 * 24);
        }
        top += Math.ceilDiv(legend.size(), 3) * 24 + 6;
        sheet.fill(left, top, COLUMN - 8, 1, 0x3a3f47);
        top += 12;
        if (difference.isEmpty()) {
            sheet.text(Difference.NOTHING, left, top, TEXT, INK);
        }
        for (Change change : difference.brief()) {
            List<String> lines = sheet.wrapped(change.text(), TEXT, COLUMN - 30);
            if (top + lines.size() * LINE > MARGIN + MAP) {
                sheet.text("… and more", left + 24, top, TEXT, FAINT);
                return;
            }
            if (change.place() != null) {
                entry(change.mark(), "", left, top);
            }
            for (String line : lines) {
                sheet.text(line, left + 24, top, TEXT, INK);
                top += LINE;
            }
            top += 5;
        }
    }

    private void entry(Mark mark, String text, int left, int top) {
        symbol(mark, new Point(left, top + 9), new Point(left + (mark == Mark.MOVED ? 14 : 7), top + 9));
        sheet.text(text, left + 24, top, TEXT, INK);
    }
}
