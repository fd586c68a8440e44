package dev.sandtable.audio;

import dev.sandtable.catalog.SoundType;

/** A request to hear a sound type, from a place or from none. */
record Call(String name, SoundType type, boolean placed, double x, double z) {
    /** Before the player's volumes. */
    double gain(Ear ear) {
        return type.volume() * (placed ? ear.gain(x, z, type.range()) : 1);
    }

    double pan(Ear ear) {
        return placed ? ear.pan(x, z) : 0;
    }
}
