package dev.sandtable.audio;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.match.Aftermath;
import dev.sandtable.match.Fog;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Camera;
import java.util.List;

/** Tells a mixer what there is to hear in one match. One thread. */
public final class MatchSounds {
    /** More ticks than this between two frames are a jump, and what happened in them is not heard. */
    private static final int MOST_TICKS = MatchView.TICKS_PER_SECOND / 2;

    /** What one of the match's types sounds like. */
    private record Noises(String attack, int attackTick, String impact, Look.Sounds look) {}

    private final Mixer mixer;
    private Catalog catalog = Catalog.EMPTY;
    private List<String> names = List.of();
    private Noises[] noises = {};
    private int heardTick = -1;

    public MatchSounds(Mixer mixer) {
        this.mixer = mixer;
    }

    /** Call once a frame, after {@link Mixer#use}. {@code player} is who listens, or 0 for an onlooker. */
    public void follow(MatchView view, int player, Camera camera) {
        mixer.listen(camera);
        read(view);
        int since = heardTick;
        heardTick = view.tick();
        if (since < 0 || heardTick == since) {
            return;
        }
        if (heardTick < since || heardTick - since > MOST_TICKS) {
            mixer.stopEffects();
            return;
        }
        units(view.units, heardTick - since);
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

    private void units(MatchView.Units units, int ticks) {
        for (int row = 0; row < units.count; row++) {
            if (units.activity[row] == MatchView.Activity.ATTACK) {
                Noises type = noises[units.type[row]];
                int past = units.activityTicks[row] - type.attackTick;
                if (past >= 0 && past < ticks) {
                    mixer.play(type.attack, units.x[row], units.z[row]);
                }
            }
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
