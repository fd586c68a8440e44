package dev.sandtable.client;

import dev.sandtable.api.Api;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Text;
import dev.sandtable.api.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Draws one frame's counters and objectives down the right edge, under the screen's own panels there. */
final class Tracker {
    private static final double WIDTH = 264;
    private static final double GAP = 6;
    private static final double PADDING = 14;
    private static final double TEXT = 14;
    private static final double COUNTER = 16;
    private static final double HEADING = 22;
    private static final double MARK = 22;

    /** How long an objective stands out after it has changed. */
    private static final int FRESH_TICKS = 3 * Api.TICKS_PER_SECOND;

    private final Canvas canvas;
    private final Seat seat;
    private final int tick;
    private Rect room;

    Tracker(Canvas canvas, Seat seat, int tick) {
        this.canvas = canvas;
        this.seat = seat;
        this.tick = tick;
        Rect screen = canvas.bounds().inset(GAP);
        double top = screen.y();
        double bottom = screen.bottom();
        for (Rect solid : canvas.solids()) {
            if (solid.right() > screen.right() - WIDTH && solid.bottom() < screen.height() / 2) {
                top = Math.max(top, solid.bottom() + GAP);
            } else if (solid.right() > screen.right() - WIDTH && solid.y() > screen.height() / 2) {
                bottom = Math.min(bottom, solid.y() - GAP);
            }
        }
        room = new Rect(screen.right() - WIDTH, top, WIDTH, bottom - top);
    }

    void draw(List<Narrative.Counter> counters, List<Narrative.Objective> objectives) {
        if (!counters.isEmpty()) {
            counters(counters);
        }
        if (!objectives.isEmpty()) {
            objectives(objectives);
        }
    }

    private void counters(List<Narrative.Counter> counters) {
        List<String> lines =
                counters.stream().map(each -> seat.translate(each.text())).toList();
        ToDoubleFunction<String> height = line -> canvas.textHeight(line, COUNTER, WIDTH - 2 * PADDING) + 2;
        Rect inside = panel(lines.stream().mapToDouble(height).sum());
        double down = 0;
        for (int at = 0; at < lines.size() && down + height.applyAsDouble(lines.get(at)) <= inside.height() + 1; at++) {
            boolean urgent = counters.get(at).end().orElse(Integer.MAX_VALUE) - tick <= 5 * Api.TICKS_PER_SECOND;
            Rect row = inside.part(0, down, inside.width(), height.applyAsDouble(lines.get(at)));
            canvas.text(row, lines.get(at), COUNTER, urgent ? Ui.Tone.ACCENT : Ui.Tone.PLAIN, Ui.Align.LEFT);
            down += row.height();
        }
    }

    /** When they do not all fit, those that were settled first give way. */
    private void objectives(List<Narrative.Objective> all) {
        var shown = new ArrayList<>(all);
        all.stream()
                .filter(each -> each.status() != Narrative.Status.OPEN)
                .sorted(Comparator.comparingInt(Narrative.Objective::changed))
                .takeWhile(_ -> height(shown) > room.height() - 2 * PADDING)
                .forEach(shown::remove);
        Rect inside = panel(height(shown));
        canvas.text(
                inside.part(0, -2, inside.width(), HEADING),
                seat.translate(new Text("engine.objectives", "Objectives", List.of())),
                15,
                Ui.Tone.ACCENT,
                Ui.Align.LEFT);
        double down = HEADING;
        for (Narrative.Objective objective : shown) {
            Rect row = inside.part(0, down, inside.width(), height(objective));
            if (row.bottom() <= inside.bottom() + 1) {
                objective(row, objective);
            }
            down += row.height();
        }
    }

    private void objective(Rect row, Narrative.Objective objective) {
        Painter painter = canvas.painter();
        int colour = canvas.colour(
                switch (objective.status()) {
                    case OPEN -> objective.isOptional() ? Ui.Tone.DIM : Ui.Tone.ACCENT;
                    case COMPLETED -> Ui.Tone.GOOD;
                    case FAILED -> Ui.Tone.BAD;
                });
        if (tick - objective.changed() < FRESH_TICKS) {
            int opacity = 80 * (FRESH_TICKS - tick + objective.changed()) / FRESH_TICKS;
            int glow = (opacity << 24) | (colour & 0xffffff);
            painter.box(row.inset(-5, 0, -5, 0), 4, 0, glow, glow);
        }
        double x = row.x();
        double y = row.y() + 6;
        switch (objective.status()) {
            case OPEN -> painter.box(new Rect(x, y, 12, 12), 6, 1.6, colour, colour);
            case COMPLETED -> {
                painter.line(x + 1, y + 6.5, x + 4.5, y + 10, 2.4, colour);
                painter.line(x + 4.5, y + 10, x + 12, y + 1.5, 2.4, colour);
            }
            case FAILED -> {
                painter.line(x + 1.5, y + 1.5, x + 10.5, y + 10.5, 2.4, colour);
                painter.line(x + 10.5, y + 1.5, x + 1.5, y + 10.5, 2.4, colour);
            }
        }
        Ui.Tone tone = objective.status() == Narrative.Status.OPEN ? Ui.Tone.PLAIN : Ui.Tone.DIM;
        canvas.text(row.part(MARK, 0, wrap(objective), row.height()), wording(objective), TEXT, tone, Ui.Align.LEFT);
        canvas.text(row.part(0, 0, row.width(), 24), progress(objective), TEXT, tone, Ui.Align.RIGHT);
    }

    private double height(List<Narrative.Objective> objectives) {
        return HEADING + objectives.stream().mapToDouble(this::height).sum();
    }

    private double height(Narrative.Objective objective) {
        return canvas.textHeight(wording(objective), TEXT, wrap(objective)) + 6;
    }

    private double wrap(Narrative.Objective objective) {
        return WIDTH
                - 2 * PADDING
                - MARK
                - (objective.total() == 0 ? 0 : canvas.textWidth(progress(objective), TEXT) + 8);
    }

    private String wording(Narrative.Objective objective) {
        return seat.translate(
                objective.isOptional()
                        ? new Text("engine.optional", "{1} (optional)", List.of(objective.text()))
                        : objective.text());
    }

    private static String progress(Narrative.Objective objective) {
        return objective.total() == 0 ? "" : objective.done() + "/" + objective.total();
    }

    /** Takes it from the top of the room, and returns its inside. */
    private Rect panel(double contentHeight) {
        Rect box = room.part(0, 0, WIDTH, Math.min(room.height(), contentHeight + 2 * PADDING - 4));
        canvas.backdrop(box, Skin.Part.PANEL);
        room = room.inset(0, box.height() + GAP, 0, 0);
        return box.inset(PADDING, PADDING - 2, PADDING, PADDING - 2);
    }
}
