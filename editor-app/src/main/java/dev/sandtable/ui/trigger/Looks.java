package dev.sandtable.ui.trigger;

import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Word;
import dev.sandtable.ui.kit.Widgets;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** How each type of value is named, coloured and pictured. */
final class Looks {
    private Looks() {}

    static String name(ValueType type) {
        return switch (type) {
            case BOOLEAN -> "Yes or no";
            case GROUP -> "Group of units";
            case CAMERA -> "Camera path";
            default -> Widgets.capitalised(type.name());
        };
    }

    /** A style class. */
    static String colour(ValueType type) {
        return switch (type) {
            case NUMBER, BOOLEAN, TIMER -> "of-number";
            case TEXT -> "of-text";
            case UNIT, GROUP, TYPE -> "of-unit";
            case POINT, REGION, ROUTE, CAMERA -> "of-place";
            case PLAYER, TRIGGER -> "of-other";
        };
    }

    static Ikon icon(Mission.Item item) {
        return switch (item) {
            case Trigger trigger ->
                trigger.function() ? MaterialDesignF.FUNCTION_VARIANT : MaterialDesignF.FLASH_OUTLINE;
            case Variable variable ->
                variable.type() == ValueType.TIMER ? MaterialDesignT.TIMER_OUTLINE : MaterialDesignV.VARIABLE;
            case Phrase _ -> MaterialDesignT.TRANSLATE;
            case CameraPath _ -> MaterialDesignV.VIDEO_OUTLINE;
            case Marker marker ->
                marker.shape().isRegion()
                        ? MaterialDesignV.VECTOR_RECTANGLE
                        : marker.shape() == Marker.Shape.POINT
                                ? MaterialDesignM.MAP_MARKER_OUTLINE
                                : MaterialDesignV.VECTOR_POLYLINE;
        };
    }

    /** A word's sentence, with its blanks in brackets. */
    static String sentence(Word word) {
        return word.sentence().replace('{', '[').replace('}', ']');
    }

    static Node picture(ObservableValue<@Nullable Image> image, double side) {
        var view = new ImageView();
        view.setFitWidth(side);
        view.setFitHeight(side);
        view.imageProperty().bind(image);
        return view;
    }
}
