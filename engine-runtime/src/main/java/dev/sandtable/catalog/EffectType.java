package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import java.util.List;
import java.util.stream.Stream;

/** Particles and marks on the ground, which a look or a weapon gives off. Nothing here reaches a match. */
public record EffectType(
        @Doc("Each gives off one sort of particle. Later ones are drawn over earlier ones.") @Default("[{}]")
        List<Particles> emitters,

        @Doc("Marks on the ground.") @Default("[]") List<Decal> decals) {

    /** The pictures that it draws, as written; empty for a built-in shape. */
    public Stream<String> textures() {
        return Stream.concat(
                emitters.stream().map(each -> each.sprite().texture()),
                decals.stream().map(Decal::texture));
    }

    /** From when it is set off once until its last particle has gone. */
    public double seconds() {
        return emitters.stream()
                .mapToDouble(each -> each.delay() + each.lifetime() + (each.rate() > 0 ? each.duration() : 0))
                .max()
                .orElse(0);
    }
}
