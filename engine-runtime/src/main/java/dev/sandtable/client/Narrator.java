package dev.sandtable.client;

import dev.sandtable.api.Api;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Screen;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Text;
import dev.sandtable.api.Ui;
import dev.sandtable.match.Match;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Shows and voices a player's {@link Narrative}, over the game's screen and clear of its panels. */
final class Narrator {
    private static final double BAR_SHARE = 0.11;
    private static final double BAR_SECONDS = 0.4;
    private static final double MARGIN = 6;

    /** Room for a screen's panel at the bottom, so that a line stays put as that comes and goes. */
    private static final double FOOT = 138;

    private static final double WIDEST_LINE = 620;
    private static final double NARROWEST_LINE = 400;
    private static final double PORTRAIT = 76;

    private final Match match;
    private final Canvas canvas;
    private final Finale finale;
    private int heardTick = -1;
    private int heardLine = -1;
    private boolean wasCutScene;
    private double barsLeaveAt = Double.NEGATIVE_INFINITY;

    Narrator(Venue venue, Match match, Canvas canvas) {
        this.match = match;
        this.canvas = canvas;
        finale = new Finale(venue, match, canvas);
    }

    /** Once a frame: starts the voice of a line that has begun, and cuts it off when a cut-scene is skipped. */
    void listen(Turn turn, Seat seat) {
        Narrative story = match.world().narrative(seat.player());
        int tick = match.tick();
        if (wasCutScene && story.cutScene().isEmpty()) {
            barsLeaveAt = turn.seconds();
            if (story.lastCutScene().filter(Narrative.CutScene::wasSkipped).isPresent()) {
                turn.requests().add(client -> client.mixer().stopEffects());
            }
        }
        wasCutScene = story.cutScene().isPresent();
        Optional<Narrative.Line> line = story.line();
        boolean jumped = heardTick < 0 || tick < heardTick;
        if (line.isPresent()
                && line.get().start() != heardLine
                && !turn.status().paused()
                && (!jumped || tick - line.get().start() < Api.TICKS_PER_SECOND)) {
            String voice = line.get().voice().name();
            turn.requests().add(client -> client.mixer().play(voice));
        }
        if (!turn.status().paused()) {
            heardLine = line.map(Narrative.Line::start).orElse(-1);
            heardTick = tick;
        }
    }

    /** Whether {@link #draw} would draw nothing. */
    boolean isSilent(Turn turn, Seat seat) {
        Narrative story = match.world().narrative(seat.player());
        return story.line().isEmpty()
                && story.cutScene().isEmpty()
                && story.objectives().isEmpty()
                && story.counters().isEmpty()
                && story.pings().isEmpty()
                && turn.seconds() - barsLeaveAt > BAR_SECONDS
                && seat.player().outcome() == dev.sandtable.api.Player.Outcome.PLAYING;
    }

    /** After the screen has drawn, if there is one. A modal screen is left alone, so that its menu works in a cut-scene. */
    void draw(Turn turn, LocalSeat seat, double fraction) {
        if (canvas.modal) {
            return;
        }
        Narrative story = match.world().narrative(seat.player());
        Predicate<Narrative.Part> mine = part -> !seat.takenOver.contains(part);
        double now = match.tick() - 1 + fraction;
        boolean hasScreen = match.module().has(Screen.class);
        double foot = hasScreen ? FOOT : 24;
        if (story.cutScene().isEmpty()) {
            if (mine.test(Narrative.Part.PINGS)) {
                story.pings().forEach(ping -> ping(ping, seat, now));
            }
            new Tracker(canvas, seat, match.tick())
                    .draw(
                            mine.test(Narrative.Part.COUNTERS) ? story.counters() : List.of(),
                            mine.test(Narrative.Part.OBJECTIVES) ? story.objectives() : List.of());
            if (mine.test(Narrative.Part.CUT_SCENE)) {
                bars(1 - (turn.seconds() - barsLeaveAt) / BAR_SECONDS);
            }
        } else if (mine.test(Narrative.Part.CUT_SCENE)) {
            canvas.begin(turn);
            foot = letterbox(turn, seat, story, now) + 10;
        }
        if (story.line().isPresent() && mine.test(Narrative.Part.DIALOGUE)) {
            line(story.line().get(), seat, foot);
        }
        if (story.line().isEmpty()
                && story.cutScene().isEmpty()
                && mine.test(Narrative.Part.ENDING)
                && seat.player().outcome() != dev.sandtable.api.Player.Outcome.PLAYING
                && (story.ending().isPresent() || !hasScreen)) {
            finale.draw(turn, seat, story);
        }
    }

    /** Returns the full height of a bar. */
    private double letterbox(Turn turn, Seat seat, Narrative story, double now) {
        int start = story.cutScene().orElseThrow().start();
        boolean runsOn = start <= 1
                || story.lastCutScene().filter(last -> last.end() == start).isPresent();
        bars(runsOn ? 1 : (now - start) / Api.TICKS_PER_SECOND / BAR_SECONDS);
        Rect screen = canvas.bounds();
        double height = screen.height() * BAR_SHARE;
        if (!seat.isWatching()) {
            turn.bindings()
                    .label(Action.CANCEL)
                    .ifPresent(key -> canvas.text(
                            screen.inset(24, 0, 24, 0).aligned(1, 1, 400, height),
                            seat.translate(new Text(
                                    "engine.skip", "{1} to skip", List.of(Text.of(key.replace("Escape", "Esc"))))),
                            14,
                            Ui.Tone.DIM,
                            Ui.Align.RIGHT));
        }
        return height;
    }

    private void bars(double share) {
        Rect screen = canvas.bounds();
        double height = screen.height() * BAR_SHARE * Math.clamp(share, 0, 1);
        canvas.fill(screen.aligned(0, 0, screen.width(), height), Skin.OPAQUE);
        canvas.fill(screen.aligned(0, 1, screen.width(), height), Skin.OPAQUE);
    }

    private void line(Narrative.Line line, Seat seat, double foot) {
        Rect room = roomAbove(foot);
        String speaker = seat.translate(line.speaker());
        String words = seat.translate(line.text());
        boolean pictured = canvas.imageOf(line.portrait(), line.side().number()).isPresent();
        double indent = pictured ? PORTRAIT + 14 : 4;
        double heading = speaker.isEmpty() ? 0 : 23;
        double height = heading + canvas.textHeight(words, 16, room.width() - 28 - indent - 4);
        Rect box = room.aligned(
                0, 1, room.width(), Math.min(room.height(), Math.max(pictured ? PORTRAIT : 0, height) + 28));
        canvas.backdrop(box, Skin.Part.PANEL);
        Rect inside = box.inset(14);
        if (pictured) {
            Rect frame = inside.part(0, 0, PORTRAIT, PORTRAIT);
            canvas.backdrop(frame, Skin.Part.WELL);
            canvas.imageOf(line.portrait(), line.side().number())
                    .ifPresent(image -> canvas.painter().picture(frame.inset(3), image));
        }
        Rect text = inside.inset(indent, 0, 4, 0);
        if (!speaker.isEmpty()) {
            canvas.text(text.part(0, 0, text.width(), 21), speaker, 15, Ui.Tone.ACCENT, Ui.Align.LEFT);
        }
        canvas.text(
                text.part(0, heading, text.width(), Math.min(height, text.height()) - heading),
                words,
                16,
                Ui.Tone.PLAIN,
                Ui.Align.LEFT);
    }

    /** As near the middle as the screen's panels allow; above them, if they leave too little between them. */
    private Rect roomAbove(double foot) {
        Rect screen = canvas.bounds();
        double middle = screen.width() / 2;
        for (double bottom = screen.height() - foot; ; bottom -= 10) {
            double left = MARGIN;
            double right = screen.width() - MARGIN;
            for (Rect solid : canvas.solids()) {
                if (solid.y() < bottom && solid.bottom() > bottom - PORTRAIT - 28) {
                    left = solid.x() < middle ? Math.max(left, solid.right() + MARGIN) : left;
                    right = solid.right() > middle ? Math.min(right, solid.x() - MARGIN) : right;
                }
            }
            if (right - left >= NARROWEST_LINE) {
                double width = Math.min(WIDEST_LINE, right - left);
                return new Rect(Math.max(left, Math.min(middle - width / 2, right - width)), 0, width, bottom);
            } else if (bottom < screen.height() / 2) {
                return new Rect(middle - WIDEST_LINE / 2, 0, WIDEST_LINE, screen.height() - foot);
            }
        }
    }

    /** On the minimap, and on the ground; with no minimap, one that is out of the picture shows at its edge. */
    private void ping(Narrative.Ping ping, Seat seat, double now) {
        double phase = Math.max(0, now - ping.start()) / Api.TICKS_PER_SECOND * 1.25 % 1;
        Rect screen = canvas.bounds().inset(30);
        Optional<Rect> spot = seat.locate(ping.place(), 0);
        if (canvas.minimap instanceof Rect map) {
            double x = map.x() + map.width() * ping.place().x() / match.level().size();
            double y = map.y() + map.height() * ping.place().z() / match.level().size();
            canvas.clip(map, () -> rings(x, y, 18, phase, ping.colour()));
            spot.filter(at -> Shown.topmost(canvas.solids(), at.x(), at.y()) == null)
                    .ifPresent(at -> rings(at.x(), at.y(), 34, phase, ping.colour()));
        } else {
            Rect at = spot.orElse(screen.aligned(0.5, 1, 0, 0));
            rings(
                    Math.clamp(at.x(), screen.x(), screen.right()),
                    Math.clamp(at.y(), screen.y(), screen.bottom()),
                    34,
                    phase,
                    ping.colour());
        }
    }

    private void rings(double x, double y, double reach, double phase, int colour) {
        var centre = new Rect(x, y, 0, 0);
        for (double age : new double[] {phase, (phase + 0.5) % 1}) {
            double radius = 4 + (reach - 4) * age;
            int faded = (int) (255 * (1 - age * age)) << 24 | (colour & 0xffffff);
            canvas.painter().box(centre.inset(-radius), radius, 2.5, faded, faded);
        }
        canvas.painter().box(centre.inset(-4.5), 5, 0, 0xc0000000, 0xc0000000);
        canvas.painter().box(centre.inset(-3), 3, 0, colour, colour);
    }
}
