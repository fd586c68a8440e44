package dev.sandtable.client;

import dev.sandtable.api.Api;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Vec;
import dev.sandtable.game.Staging;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Camera;
import org.jspecify.annotations.Nullable;

/** Moves a player's camera as the mission says. A cut-scene leaves the rig where it is, and the picture glides back to it. */
final class Director {
    private static final double RETURN_SECONDS = 0.7;

    /** A camera move, from where the player was looking when it was first seen. */
    private record Slide(Staging.Move move, Vec from, double start) {}

    private Level level;
    private final CameraRig rig;
    private int seenTick = -1;
    private Staging.@Nullable Move seenMove;
    private @Nullable Slide slide;
    private boolean playing;

    /** The cut-scene's, or its last while the picture returns. */
    private @Nullable Camera shot;

    private double returned;

    Director(Level level, CameraRig rig) {
        this.level = level;
        this.rig = rig;
    }

    void setLevel(Level next) {
        level = next;
    }

    void follow(MatchView view, int player, double elapsed) {
        Staging staging = view.staging(player);
        double now = view.tick() - 1.0 + view.fraction(System.nanoTime());
        if (view.tick() < seenTick) {
            seenMove = null;
            slide = null;
            shot = null;
        }
        // A saved game does not repeat a move that had ended, but the opening one counts however late the first frame
        // is.
        int since =
                seenTick >= 0 ? Math.min(seenTick, view.tick()) : view.tick() < Api.TICKS_PER_SECOND ? -1 : view.tick();
        staging.move().filter(move -> !move.equals(seenMove)).ifPresent(move -> {
            seenMove = move;
            if (move.end() > view.tick() || move.start() >= since) {
                slide = new Slide(move, new Vec(rig.camera().x(), rig.camera().z()), now);
            }
        });
        seenTick = view.tick();
        playing = staging.cutScene().isPresent();
        if (slide != null) {
            slide(slide, view.tick(), now);
        }
        if (staging.cutScene().orElse(null) instanceof Narrative.CutScene scene) {
            returned = 0;
            shot = level.mission().cameras().stream()
                    .filter(path -> path.id().toString().equals(scene.path()))
                    .findFirst()
                    .map(path -> Dolly.at(path, (now - scene.start()) / Api.TICKS_PER_SECOND, Ground.of(level)))
                    .orElse(null);
        } else if (shot != null) {
            returned += elapsed / RETURN_SECONDS;
            shot = returned < 1 ? shot : null;
        }
    }

    private void slide(Slide going, int tick, double now) {
        int end = going.move.end();
        boolean over = playing || now >= end || (end == going.move.start() && tick >= end);
        double share = over ? 1 : eased((now - going.start) / (end - going.start));
        Vec at = going.from.plus(going.move.to().minus(going.from).times(share));
        rig.lookAt(at.x(), at.z());
        slide = over ? null : going;
    }

    /** Whether a cut-scene is. */
    boolean isPlaying() {
        return playing;
    }

    boolean isReturning() {
        return shot != null && !playing;
    }

    /** The one to draw and listen with. */
    Camera camera() {
        Camera own = rig.camera();
        if (shot == null) {
            return own;
        }
        double share = eased(returned);
        return new Camera(
                Math.fma(own.x() - shot.x(), share, shot.x()),
                Math.fma(own.y() - shot.y(), share, shot.y()),
                Math.fma(own.z() - shot.z(), share, shot.z()),
                Math.fma(Math.IEEEremainder(own.yaw() - shot.yaw(), 360), share, shot.yaw()),
                Math.fma(own.pitch() - shot.pitch(), share, shot.pitch()),
                Math.fma(own.distance() - shot.distance(), share, shot.distance()));
    }

    private static double eased(double share) {
        double t = Math.clamp(share, 0, 1);
        return t * t * (3 - 2 * t);
    }
}
