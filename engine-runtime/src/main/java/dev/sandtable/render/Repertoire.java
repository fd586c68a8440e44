package dev.sandtable.render;

import dev.sandtable.asset.Clip;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.Take;
import dev.sandtable.match.MatchView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clips that a figure has for its roles, and which variant a unit plays. */
final class Repertoire {
    /** Stands for a role with no clip, as it does in {@code pose.comp}. */
    static final int NONE = 255;

    private static final int MOST_VARIANTS = 8;
    private static final Role[] ROLES = Role.values();
    /** Where the blow is taken to land in a clip with no marker for it. */
    private static final double BLOW = 0.45;

    /** A clip as a role plays it. With no clip, it is the rest pose. */
    record Reel(Role role, Take take, @Nullable Clip clip, boolean loops) {
        float seconds() {
            return Math.max(clip == null ? 0 : clip.seconds(), 1e-3f);
        }

        float blow() {
            return take.blow().map(Take.Marker::at).orElse(BLOW).floatValue();
        }
    }

    /** In order of role. There is always one for idle. */
    final List<Reel> reels = new ArrayList<>();

    private final int[] firsts = new int[ROLES.length + 1];

    /** A variant whose clip the model lacks is left out. */
    Repertoire(Look.Clips named, List<Clip> clips) {
        for (Role role : ROLES) {
            named.of(role).stream()
                    .flatMap(take -> clips.stream()
                            .filter(clip -> clip.name().equals(take.clip()))
                            .limit(1)
                            .map(clip -> new Reel(
                                    role, take, clip, named.named(role).isEmpty() ? role.loops() : take.loops(role))))
                    .limit(MOST_VARIANTS)
                    .forEach(reels::add);
            if (reels.isEmpty()) {
                reels.add(new Reel(Role.IDLE, Take.of(""), null, true));
            }
            firsts[role.ordinal() + 1] = reels.size();
        }
    }

    static Role roleOf(MatchView.Activity activity) {
        return switch (activity) {
            case IDLE -> Role.IDLE;
            case WALK -> Role.WALK;
            case ATTACK -> Role.ATTACK;
            case DEAD -> Role.DEATH;
            case WORK -> Role.WORK;
            case CAST -> Role.CAST;
        };
    }

    List<Reel> of(Role role) {
        return reels.subList(firsts[role.ordinal()], firsts[role.ordinal() + 1]);
    }

    /** Each once. */
    List<Clip> clips() {
        return reels.stream()
                .flatMap(reel -> Stream.ofNullable(reel.clip))
                .distinct()
                .toList();
    }

    /** The index of the reel for a unit that took up a role at a tick, or {@link #NONE}. */
    int choose(Role role, long id, long began) {
        int first = firsts[role.ordinal()];
        int variants = firsts[role.ordinal() + 1] - first;
        if (variants < 2) {
            return variants == 0 ? NONE : first;
        }
        long mixed = (id * 0x9E3779B97F4A7C15L + began) * 0xBF58476D1CE4E5B9L;
        return first + (int) ((((mixed ^ (mixed >>> 29)) * 0x94D049BB133111EBL) >>> 33) % variants);
    }

    /** As {@link #choose}, for what the unit on a row is doing now. What is remembered under fog has no start of its own. */
    int choose(MatchView match, int row) {
        MatchView.Units units = match.units;
        return choose(
                roleOf(units.activity[row]),
                units.id[row],
                units.beforeTicks[row] == 0 ? 0 : match.tick() - units.activityTicks[row]);
    }
}
