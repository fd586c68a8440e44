package dev.sandtable.importer.model;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import org.jspecify.annotations.Nullable;

/** The fields of the {@code FILE.toml} beside a model. They outlast any re-export. Paths are from the project's folder. */
public record ModelSettings(
        @Doc("Metres for each unit of the file.") @Range(min = 0.0001, max = 10_000, unit = "×") @Default("1")
        double scale,

        @Doc("The file's axis that points up.") @Default("y")
        UpAxis upAxis,

        @Doc("What stands on the placed point: the file's origin, the middle of the model's base, or its centre.")
        @Default("origin")
        Pivot pivot,

        @Doc("Another model of the same skeleton, whose clips this one gets too.")
        @Names(Names.Subject.MODEL)
        @Default("")
        String clipsFrom,

        @Doc("An override for each material that has one, by its name.") @Default("{}")
        Fields materials) {

    public enum UpAxis {
        Y,
        Z
    }

    public enum Pivot {
        ORIGIN,
        BASE,
        CENTRE
    }

    /** Replaces parts of one material. Whatever is left out stays as the file has it; an empty path takes a texture away. */
    public record MaterialOverride(
            @Doc("Multiplies the colour texture.") @Nullable Colour colour,

            @Doc("0 is paint, wood or stone; 1 is bare metal.") @Range(min = 0, max = 1) @Nullable
            Double metallic,

            @Doc("0 is polished, 1 is matt.") @Range(min = 0, max = 1) @Nullable
            Double roughness,

            @Doc("Its colours.") @Names(Names.Subject.TEXTURE) @Nullable
            String colourMap,

            @Doc("Its bumps, green up.") @Names(Names.Subject.TEXTURE) @Nullable
            String normalMap,

            @Doc("Roughness in green, metalness in blue.") @Names(Names.Subject.TEXTURE) @Nullable
            String metallicRoughnessMap,

            @Doc("Where sky light does not reach.") @Names(Names.Subject.TEXTURE) @Nullable
            String occlusionMap,

            @Doc("Where it glows.") @Names(Names.Subject.TEXTURE) @Nullable
            String emissiveMap) {}
}
