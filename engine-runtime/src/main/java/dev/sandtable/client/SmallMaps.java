package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Vec;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Drawing;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Swatches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws the minimap, and the previews of levels. North is up. */
final class SmallMaps {
    private static final int SIDE = MapPicture.SIDE;
    private static final double PING_SECONDS = 2.4;

    private record Ping(Vec place, int colour, double seconds) {}

    private final IdentityHashMap<Level, Picture> lands = new IdentityHashMap<>();
    private final List<Ping> pings = new ArrayList<>();
    private @Nullable Picture fogged;
    private long fogSerial;

    void ping(Vec place, int colour, double seconds) {
        pings.removeIf(ping -> seconds - ping.seconds > PING_SECONDS);
        pings.add(new Ping(place, colour, seconds));
    }

    void minimap(Painter painter, Rect area, Match match, Turn turn) {
        Level level = match.level();
        try (MatchView view = match.views().acquire()) {
            if (fogged == null || fogSerial != view.fog.serial()) {
                fogSerial = view.fog.serial();
                Picture next = fogged(land(level, turn), view.fog, level.size());
                fogged = fogged != null && Arrays.equals(fogged.argb(), next.argb()) ? fogged : next;
            }
            painter.picture(area, new Drawing.Pixels(fogged));
            units(painter, area, view.units, level, turn.selection());
        }
        outline(painter, area, turn, level.size());
        for (Ping ping : pings) {
            double age = (turn.seconds() - ping.seconds) / PING_SECONDS;
            if (age < 1) {
                double across = 6 + 30 * (1 - age * 3 % 1);
                painter.box(
                        around(area, ping.place.x() / level.size(), ping.place.z() / level.size(), across),
                        across,
                        2,
                        Skin.OPAQUE | ping.colour,
                        Skin.OPAQUE | ping.colour);
            }
        }
    }

    void preview(Ui ui, Painter painter, Rect area, Level level, Turn turn) {
        painter.picture(area, new Drawing.Pixels(land(level, turn)));
        for (int number = 1; number <= level.players().size(); number++) {
            int colour = level.player(number).colour().argb();
            if (Entity.startOf(number, level.entities()).orElse(null) instanceof Entity start) {
                Rect spot = around(area, start.x() / level.size(), start.z() / level.size(), 20);
                painter.box(spot.inset(-1.5), 12, 0, -1, -1);
                painter.box(spot, 10, 0, colour, colour);
                ui.text(spot, Integer.toString(number), 12, Ui.Tone.PLAIN, Ui.Align.CENTRE);
            }
        }
    }

    private Picture land(Level level, Turn turn) {
        return lands.computeIfAbsent(level, _ -> {
            var colours = new HashMap<String, Integer>();
            for (String name : Ground.of(level).grounds()) {
                turn.catalog()
                        .find(name, GroundType.class)
                        .ifPresent(ground -> colours.put(
                                name, Swatches.of(ground, turn.assets(), 1).at(0, 0) & 0xffffff));
            }
            return new Picture(
                    SIDE,
                    SIDE,
                    new MapPicture()
                            .paint(level, turn.catalog(), colours, false)
                            .pixels());
        });
    }

    private static Picture fogged(Picture land, dev.sandtable.match.Fog fog, int size) {
        int[] pixels = land.argb().clone();
        for (int i = 0; fog.across() > 0 && i < pixels.length; i++) {
            int row = i / SIDE;
            int cell = fog.cellAt((i % SIDE + 0.5f) * size / SIDE, (row + 0.5f) * size / SIDE);
            if (!fog.isVisible(cell)) {
                pixels[i] = Skin.OPAQUE | MapPicture.mixed(pixels[i], 0x05070c, fog.isExplored(cell) ? 0.5 : 0.93);
            }
        }
        return new Picture(SIDE, SIDE, pixels);
    }

    /** An army needs no more dots than the map has cells. */
    private static void units(Painter painter, Rect area, MatchView.Units units, Level level, Set<Long> selected) {
        var taken = new BitSet();
        int cells = SIDE / 2;
        for (int row = 0; row < units.count; row++) {
            double x = units.x[row] / level.size();
            double z = units.z[row] / level.size();
            int cell = Math.max(0, ((int) (z * cells)) * cells + (int) (x * cells));
            if (units.health[row] > 0 && (units.building[row] || !taken.get(cell))) {
                taken.set(cell);
                double across =
                        units.building[row] ? Math.max(4, 2 * units.radius[row] * area.width() / level.size()) : 3;
                painter.fill(
                        around(area, x, z, across),
                        selected.contains(units.id[row])
                                ? -1
                                : Skin.OPAQUE
                                        | level.player(units.player[row])
                                                .colour()
                                                .rgb());
            }
        }
    }

    private static void outline(Painter painter, Rect area, Turn turn, int size) {
        Camera camera = turn.camera();
        Rect screen = turn.bounds();
        List<Rect> corners = IntStream.range(0, 4)
                .mapToObj(corner -> {
                    Camera.Ray ray = camera.ray(
                            corner == 1 || corner == 2 ? screen.width() : 0,
                            corner < 2 ? 0 : screen.height(),
                            screen.width(),
                            screen.height());
                    Vector3f at = ray.at((float) ((ray.origin().y() - camera.y())
                            / Math.max(-ray.direction().y(), 0.1)));
                    return around(area, at.x / size, at.z / size, 0);
                })
                .toList();
        for (int i = 0; i < 4; i++) {
            Rect to = corners.get((i + 1) % 4);
            painter.line(corners.get(i).x(), corners.get(i).y(), to.x(), to.y(), 1.2, 0xe0ffffff);
        }
    }

    private static Rect around(Rect area, double across, double down, double side) {
        return area.part(across * area.width() - side / 2, down * area.height() - side / 2, side, side);
    }
}
