package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.Take;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.match.MatchView;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** Follows units through their clips as {@code pose.comp} plays them, to tell when they pass a sound marker. One thread. */
public final class Playhead {
    private static final double TICK = 1.0 / MatchView.TICKS_PER_SECOND;

    private record Score(Repertoire repertoire, float[] strides) {}

    private final LookCache<Score> scores = new LookCache<>(
            figure -> new Score(
                    figure.repertoire(), Stride.ofEach(figure, figure.bounds().height())),
            _ -> {});
    /** The wind-up of each type that has a sound marker. */
    private final Map<String, Double> sounding = new HashMap<>();

    private Catalog catalog = Catalog.EMPTY;

    @SuppressWarnings("ReferenceEquality")
    public void update(Catalog next, Assets assets) {
        scores.update(next, assets);
        if (next != catalog) {
            catalog = next;
            sounding.clear();
            for (TypeEntry type : next.entries()) {
                if (type.value() instanceof Placeable placeable
                        && hasSound(placeable.look().clips())) {
                    sounding.put(
                            type.name(),
                            Flight.weaponOf(next, type.name())
                                    .map(WeaponType::windUp)
                                    .orElse(0.0));
                }
            }
        }
    }

    private static boolean hasSound(Look.Clips clips) {
        return Stream.of(Role.values())
                .flatMap(role -> clips.named(role).stream())
                .flatMap(take -> take.markers().stream())
                .anyMatch(marker -> marker.kind() == Take.Cue.SOUND);
    }

    /** Gives each sound marker that the unit on a row has passed in the last {@code ticks}, within what it is doing now. */
    public void passed(MatchView match, int row, int ticks, Consumer<Take.Marker> listener) {
        MatchView.Units units = match.units;
        String type = match.typeNames().get(units.type[row]);
        Double windUp = sounding.get(type);
        if (windUp == null) {
            return;
        }
        Score score = scores.get(type);
        int chosen = score.repertoire.choose(match, row);
        if (chosen == Repertoire.NONE) {
            return;
        }
        Repertoire.Reel reel = score.repertoire.reels.get(chosen);
        double now = progress(match, row, reel, score.strides[chosen], windUp, 0);
        double before = progress(match, row, reel, score.strides[chosen], windUp, ticks);
        for (Take.Marker marker : reel.take().markers()) {
            boolean passed = reel.loops()
                    ? Math.floor(now - marker.at()) > Math.floor(before - marker.at())
                    : before < marker.at() && marker.at() <= now;
            if (passed && marker.kind() == Take.Cue.SOUND) {
                listener.accept(marker);
            }
        }
    }

    /** How many times through its clip a unit was, some ticks ago. */
    private static double progress(
            MatchView match, int row, Repertoire.Reel reel, float stride, double windUp, int ago) {
        MatchView.Units units = match.units;
        double seconds = Math.max(units.activityTicks[row] - ago, -1) * TICK;
        boolean attack = reel.role() == Role.ATTACK;
        if (reel.loops()) {
            double phase = reel.role().compareTo(Role.ATTACK) <= 0 ? Instances.phase(units.id[row]) / 1024.0 : 0;
            double step = Vector2f.distance(units.x[row], units.z[row], units.lastX[row], units.lastZ[row]);
            return phase
                    + (stride > 0
                            ? (units.walked[row] - ago * step) / (stride * units.scale[row])
                            : (attack ? (match.tick() - ago) * TICK : seconds) / reel.seconds());
        }
        if (!attack || seconds < 0) {
            return seconds / reel.seconds();
        }
        double rest =
                Math.clamp(units.attackTicks[row] * TICK - windUp, TICK, TICK + reel.seconds() * (1 - reel.blow()));
        return seconds < windUp
                ? reel.blow() * seconds / windUp
                : reel.blow() + (1 - reel.blow()) * (seconds - windUp) / rest;
    }
}
