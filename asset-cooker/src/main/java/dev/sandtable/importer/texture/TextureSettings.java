package dev.sandtable.importer.texture;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

/** The fields of the {@code FILE.toml} beside a picture. */
public record TextureSettings(
        @Doc("The picture is halved until no side is longer.")
        @Range(min = 1, max = 16_384, unit = "px")
        @Default("16384")
        int maxSize,

        @Doc("What it holds. Auto goes by how it is used, else by its name.") @Default("auto")
        Use usage,

        @Doc("For a normal map whose green points down.") @Default("false")
        boolean flipGreen) {

    public enum Use {
        AUTO,
        COLOUR,
        NORMAL,
        MASK,
        DATA
    }
}
