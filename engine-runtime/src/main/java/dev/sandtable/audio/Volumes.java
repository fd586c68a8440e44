package dev.sandtable.audio;

import dev.sandtable.catalog.SoundType;

/** What a player has set, each from 0 to 1. Half way is a quarter of the amplitude, which sounds about half as loud. */
public record Volumes(double master, double effects, double ui, double music) {
    public static final Volumes FULL = new Volumes(1, 1, 1, 1);

    double gain(SoundType.Bus bus) {
        double own = switch (bus) {
            case EFFECTS -> effects;
            case INTERFACE -> ui;
            case MUSIC -> music;
        };
        double both = Math.clamp(master, 0, 1) * Math.clamp(own, 0, 1);
        return both * both;
    }
}
