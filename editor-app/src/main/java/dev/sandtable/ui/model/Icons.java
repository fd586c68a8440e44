package dev.sandtable.ui.model;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.Log;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.ui.kit.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** One icon for each kind of thing, wherever it is listed. */
public final class Icons {
    private Icons() {}

    public static Ikon of(Kind kind) {
        return switch (kind) {
            case UNIT -> MaterialDesignA.ACCOUNT;
            case BUILDING -> MaterialDesignH.HOME;
            case PROP -> MaterialDesignP.PINE_TREE;
            case WEAPON -> MaterialDesignS.SWORD;
            case GROUND -> MaterialDesignT.TEXTURE_BOX;
            case SKIN -> MaterialDesignM.MONITOR_DASHBOARD;
            case DATA -> MaterialDesignT.TABLE;
            case EFFECT -> MaterialDesignF.FIRE;
            case SOUND -> MaterialDesignM.MUSIC_NOTE;
            case PREFAB -> MaterialDesignP.PACKAGE_VARIANT_CLOSED;
        };
    }

    public static Ikon of(TypeEntry type) {
        return type.equals(Catalog.START) ? MaterialDesignF.FLAG : of(type.kind());
    }

    public static FontIcon of(Log.Severity severity) {
        return switch (severity) {
            case INFO -> Widgets.styled(new FontIcon(MaterialDesignI.INFORMATION_OUTLINE), "muted");
            case WARNING -> Widgets.styled(new FontIcon(MaterialDesignA.ALERT), "warning");
            case ERROR -> Widgets.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "danger");
        };
    }

    public static Ikon of(AssetKind kind) {
        return switch (kind) {
            case MODEL -> MaterialDesignC.CUBE_OUTLINE;
            case TEXTURE -> MaterialDesignI.IMAGE_OUTLINE;
            case SHADER -> MaterialDesignC.CODE_BRACES;
            case SOUND -> MaterialDesignM.MUSIC_NOTE;
            case FONT -> MaterialDesignF.FORMAT_FONT;
            case OTHER -> MaterialDesignF.FILE_OUTLINE;
        };
    }

    public static Ikon of(Mission.Item item) {
        return item instanceof Marker marker ? of(marker.shape()) : ToolKind.CAMERAS.icon();
    }

    public static Ikon of(Marker.Shape shape) {
        return switch (shape) {
            case RECTANGLE -> MaterialDesignV.VECTOR_RECTANGLE;
            case CIRCLE -> MaterialDesignV.VECTOR_CIRCLE_VARIANT;
            case POLYGON -> MaterialDesignV.VECTOR_POLYGON;
            case POINT -> MaterialDesignM.MAP_MARKER_OUTLINE;
            case ROUTE -> MaterialDesignV.VECTOR_POLYLINE;
        };
    }
}
