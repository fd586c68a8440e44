package dev.sandtable.ui.timeline;

import dev.sandtable.level.Level;
import dev.sandtable.match.Replay;
import dev.sandtable.match.TimeMark;
import dev.sandtable.match.Timeline;
import dev.sandtable.sim.Sim;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;

/** The picture of the ruler, the bookmarks and the marks, which knows what lies under a point. */
final class Lanes extends Group {
    /** The lanes' names lie to the left of the first tick. */
    static final double GUTTER = 76;

    static final double RULER = 18;

    private static final List<String> NAMES = List.of("Bookmarks", "Orders", "Fights", "Deaths", "Triggers", "Edits");
    private static final double REACH_PIXELS = 4;
    private static final double LETTER_PIXELS = 6.2;

    /** A bookmark, and how far its name reaches. */
    private record Flag(Replay.Bookmark bookmark, double left, double right) {}

    private final Canvas canvas = new Canvas();
    private final GraphicsContext pen = canvas.getGraphicsContext2D();
    private final Map<String, Rectangle> inks = new HashMap<>();
    private final List<Blip> blips = new ArrayList<>();
    private final List<Flag> flags = new ArrayList<>();
    private final TimeScale scale;
    private double laneHeight;

    Lanes(TimeScale scale, Runnable onTheme) {
        this.scale = scale;
        getChildren().add(canvas);
        // A canvas cannot read the theme's colours, so empty shapes do it.
        for (String name :
                List.of("fg-default", "fg-muted", "border-muted", "field", "unit", "place", "other", "number")) {
            var ink = new Rectangle();
            ink.setStyle("-fx-fill: -color-" + name + ";");
            ink.fillProperty().subscribe((_, _) -> onTheme.run());
            inks.put(name, ink);
            getChildren().add(ink);
        }
    }

    void draw(Timeline timeline, Level level, double width, double height) {
        canvas.setWidth(width);
        canvas.setHeight(height);
        laneHeight = Math.clamp(Math.floor((height - RULER) / NAMES.size()), 10, 44);
        pen.clearRect(0, 0, width, height);
        pen.setFont(Font.font("Inter", 11));
        pen.setTextBaseline(VPos.CENTER);
        pen.setFill(ink("fg-muted"));
        for (int lane = 0; lane < NAMES.size(); lane++) {
            pen.fillText(NAMES.get(lane), 8, top(lane) + laneHeight / 2);
        }
        pen.save();
        pen.translate(GUTTER, 0);
        pen.setFill(ink("field"));
        pen.fillRect(0, RULER, Math.clamp(scale.x(timeline.reach()), 0, scale.width()), bottom() - RULER);
        drawRuler();
        blips.clear();
        for (TimeMark.Kind kind : TimeMark.Kind.values()) {
            drawLane(Blip.of(timeline.marks(kind), scale, top(kind.ordinal() + 1) + 2, laneHeight - 3), level);
        }
        drawFlags(timeline.bookmarks());
        pen.restore();
    }

    private void drawRuler() {
        pen.setFill(ink("border-muted"));
        for (int lane = 0; lane <= NAMES.size(); lane++) {
            pen.fillRect(0, top(lane), scale.width(), 1);
        }
        int step = scale.step();
        for (int tick = Math.ceilDiv(scale.tick(0), step) * step; scale.x(tick) <= scale.width(); tick += step) {
            double x = Math.floor(scale.x(tick));
            pen.setFill(ink("border-muted"));
            pen.fillRect(x, 4, 1, bottom() - 4);
            pen.setFill(ink("fg-muted"));
            if (x < scale.width() - 36) {
                pen.fillText(
                        step < Sim.TICKS_PER_SECOND ? TimeScale.exact(tick) : TimeScale.clock(tick), x + 6, RULER / 2);
            }
        }
    }

    /** The more a blip stands for, the taller it is. */
    private void drawLane(List<Blip> lane, Level level) {
        int most = lane.stream().mapToInt(blip -> blip.mark().count()).max().orElse(1);
        for (Blip blip : lane) {
            TimeMark mark = blip.mark();
            pen.setFill(
                    switch (mark.kind()) {
                        case ORDER, DEATH ->
                            mark.player() == 0 || mark.player() == dev.sandtable.level.Player.HOSTILE
                                    ? ink("fg-muted")
                                    : Widgets.color(level.player(mark.player()).colour());
                        case FIGHT -> ink("unit");
                        case TRIGGER -> ink("other");
                        case EDIT -> ink("place");
                    });
            double tall = Math.max(2, Math.round((blip.height() - 1) * (0.6 + 0.4 * mark.count() / most)));
            pen.fillRect(blip.x(), Math.rint(blip.y() + blip.height() - 1 - tall), blip.width(), tall);
        }
        blips.addAll(lane);
    }

    private void drawFlags(List<Replay.Bookmark> bookmarks) {
        flags.clear();
        for (int i = 0; i < bookmarks.size(); i++) {
            Replay.Bookmark bookmark = bookmarks.get(i);
            double x = Math.floor(scale.x(bookmark.tick()));
            if (x < 0 || x > scale.width()) {
                continue;
            }
            double next =
                    i + 1 < bookmarks.size() ? scale.x(bookmarks.get(i + 1).tick()) : Double.MAX_VALUE;
            int letters = (int) Math.max(0, (Math.min(next, scale.width() + 8) - x - 14) / LETTER_PIXELS);
            String name = bookmark.name().length() <= letters
                    ? bookmark.name()
                    : letters < 3 ? "" : bookmark.name().substring(0, letters - 1) + "…";
            double y = top(0) + 3;
            pen.setFill(ink("number"));
            pen.fillRect(x, y, 1, laneHeight - 3);
            pen.fillPolygon(new double[] {x, x + 9, x}, new double[] {y, y + 4.5, y + 9}, 3);
            pen.setFill(ink("fg-default"));
            pen.fillText(name, x + 12, top(0) + laneHeight / 2 + 1);
            flags.add(new Flag(bookmark, x - REACH_PIXELS, x + 12 + name.length() * LETTER_PIXELS));
        }
    }

    double bottom() {
        return top(NAMES.size());
    }

    Optional<Blip> blipAt(double x, double y) {
        return blips.stream()
                .filter(blip -> blip.distanceTo(x - GUTTER, y) <= REACH_PIXELS)
                .min(Comparator.comparingDouble(blip -> blip.distanceTo(x - GUTTER, y)));
    }

    Optional<Replay.Bookmark> bookmarkAt(double x, double y) {
        return flags.reversed().stream()
                .filter(flag -> y >= top(0) && y < top(1) && x - GUTTER >= flag.left && x - GUTTER <= flag.right)
                .map(Flag::bookmark)
                .findFirst();
    }

    private double top(int lane) {
        return RULER + lane * laneHeight;
    }

    private Paint ink(String name) {
        return Objects.requireNonNull(inks.get(name)).getFill();
    }
}
