package dev.sandtable.ui.model;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The tools on the rail. */
public enum ToolKind {
    SELECT("Select", "Select, move and turn things", MaterialDesignC.CURSOR_DEFAULT_OUTLINE),
    SCULPT("Sculpt", "Raise, lower, smooth and flatten the ground", MaterialDesignT.TERRAIN),
    PAINT("Paint", "Paint ground types", MaterialDesignB.BRUSH_VARIANT),
    PLACE("Place", "Place units, buildings and props", MaterialDesignH.HOME_PLUS_OUTLINE);

    private final String label;
    private final String about;

    @SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants too.
    private final Ikon icon;

    ToolKind(String label, String about, Ikon icon) {
        this.label = label;
        this.about = about;
        this.icon = icon;
    }

    public String label() {
        return label;
    }

    public String about() {
        return about;
    }

    public Ikon icon() {
        return icon;
    }

    public String key() {
        return Integer.toString(ordinal() + 1);
    }
}
