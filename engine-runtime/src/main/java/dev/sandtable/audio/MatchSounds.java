package dev.sandtable.audio;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.game.Cue;
import dev.sandtable.match.Aftermath;
import dev.sandtable.match.Fog;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Playhead;
import java.util.List;

/** Tells a mixer what there is to hear in one match. One thread. */
public final class MatchSounds {
    /** More ticks than this between two frames are a jump, and what happened in them is not heard. */
    private static final int MOST_TICKS = MatchView.TICKS_PER_SECOND / 2;

    /** What one of the match's types sounds like. */
    private record Noises(String attack, int attackTick, String impact, Look.Sounds look) {}

    private final Mixer mixer;
    private final Playhead playhead = new Playhead();
    private Catalog catalog = Catalog.EMPTY;
    private List<String> names = List.of();
    private Noises[] noises = {};
    /** The longest range of any sound type. */
    private double farthest;

    private int heardTick;
    private long heardCue;

    public MatchSounds(Mixer mixer) {
        this.mixer = mixer;
    }

    /** Call once a frame, after {@link Mixer#use}. {@code player} is who listens, or 0 for an onlooker. */
    public void follow(MatchView view, int player, Camera camera) {
        mixer.listen(camera);
        read(view);
        int since = heardTick;
        heardTick = view.tick();
        long sinceCue = heardCue;
        heardCue = view.cues().isEmpty()
                ? heardCue
                : Math.max(heardCue, view.cues().getLast().serial());
        if (heardTick < since || heardTick - since > MOST_TICKS) {
            mixer.stopEffects();
            return;
        }
        for (Cue cue : view.cues()) {
            if (cue.serial() > sinceCue
                    && cue.kind() == Cue.Kind.SOUND
                    && (cue.player() == 0 || cue.player() == player)) {
                cue(cue, view.fog);
            }
        }
        if (heardTick == since || mixer.isSilent()) {
            return;
        }
        playhead.update(catalog, mixer.assets());
        units(view, heardTick - since, Ear.of(camera));
        for (int type = 0; type < noises.length; type++) {
            events(noises[type].impact, view.aftermath.hits(type), view.fog, since);
            events(noises[type].look.death(), view.aftermath.deaths(type), view.fog, since);
        }
    }

    /** The listener has selected one of their own units or buildings of this type. */
    public void selected(String type) {
        mixer.catalog()
                .find(type, Placeable.class)
                .ifPresent(found -> mixer.play(found.look().sounds().selected()));
    }

    /** The listener has given an order to one of this type. */
    public void ordered(String type) {
        mixer.catalog()
                .find(type, Placeable.class)
                .ifPresent(found -> mixer.play(found.look().sounds().ordered()));
    }

    private void units(MatchView view, int ticks, Ear ear) {
        MatchView.Units units = view.units;
        for (int row = 0; row < units.count; row++) {
            float x = units.x[row];
            float z = units.z[row];
            if (!units.seen[row] || ear.gain(x, z, farthest) == 0) {
                continue;
            }
            playhead.passed(view, row, ticks, marker -> mixer.play(marker.sound(), x, z));
            if (units.activity[row] == MatchView.Activity.ATTACK) {
                Noises type = noises[units.type[row]];
                int past = units.activityTicks[row] - type.attackTick;
                if (past >= 0 && past < ticks) {
                    mixer.play(type.attack, x, z);
                }
            }
        }
    }

    private void cue(Cue cue, Fog fog) {
        if (!cue.placed()) {
            mixer.play(cue.text());
        } else if (!fog.hides(cue.x(), cue.z())) {
            mixer.play(cue.text(), cue.x(), cue.z());
        }
    }

    private void events(String sound, Aftermath.Events events, Fog fog, int since) {
        for (int i = events.count() - 1; !sound.isEmpty() && i >= 0 && events.tick(i) > since; i--) {
            if (!fog.hides(events.x(i), events.z(i))) {
                mixer.play(sound, events.x(i), events.z(i));
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void read(MatchView view) {
        if (mixer.catalog() != catalog || view.typeNames() != names) {
            catalog = mixer.catalog();
            names = view.typeNames();
            farthest = catalog.entries().stream()
                    .mapToDouble(type -> type.value() instanceof SoundType sound ? sound.range() : 1)
                    .max()
                    .orElse(1);
            noises = names.stream().map(this::noisesOf).toArray(Noises[]::new);
        }
    }

    private Noises noisesOf(String name) {
        Look.Sounds look = catalog.find(name, Placeable.class)
                .map(type -> type.look().sounds())
                .orElse(new Look.Sounds("", "", ""));
        return catalog.entry(name)
                .map(type -> type.fields().get("weapon"))
                .flatMap(weapon -> catalog.find(weapon.toString(), WeaponType.class))
                .map(weapon -> new Noises(
                        weapon.shot().attackSound(),
                        (int) Math.round(weapon.windUp() * MatchView.TICKS_PER_SECOND),
                        weapon.shot().impactSound(),
                        look))
                .orElse(new Noises("", 0, "", look));
    }
}
