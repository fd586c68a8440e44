package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.edit.State;
import dev.sandtable.edit.terrain.SplineVerbs;
import dev.sandtable.ground.Curve;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.tool.PathTool;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.OptionsForm;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The options of the selected road, river or wall, or else of the next one. */
final class PathPage extends ToolPage {
    private final PathTool tool = tools.paths;
    private final Label heading = Widgets.heading("");
    private final Label note = Widgets.note("");
    private final LiveForm<Spline> form;
    private final Button delete;

    PathPage(Context context) {
        super(context);
        form = new LiveForm<>(
                subject(), setting -> new OptionsForm<>(setting, this::choices, PathPage::matters), this::changed);
        form.node.setId("path-options");
        delete = Widgets.button(
                "Delete",
                MaterialDesignD.DELETE_OUTLINE,
                () -> tool.selected.get().ifPresent(id -> {
                    session.fromPanel(new SplineVerbs.Delete(id));
                    tool.selected.set(Optional.empty());
                }));
        delete.setTooltip(Widgets.tip("Removes it, and leaves the ground as it was (Delete)"));
        delete.setMaxWidth(Double.MAX_VALUE);
        add(
                modes(
                        tool.kind,
                        kind -> switch (kind) {
                            case ROAD -> MaterialDesignR.ROAD_VARIANT;
                            case RIVER -> MaterialDesignW.WAVES;
                            case WALL -> MaterialDesignW.WALL;
                        },
                        kind -> switch (kind) {
                            case ROAD -> "Evens out and paints the ground, and can be lined with fences or trees";
                            case RIVER -> "Carves a bed, and carries water down from its higher end";
                            case WALL -> "Sets pieces end to end, and leaves a gateway where a road crosses";
                        }),
                heading,
                form.node,
                note,
                delete);
        tool.settings().forEach(setting -> setting.listen(_ -> refresh()));
        session.state().map(State::document).subscribe((_, _) -> refresh());
    }

    private Spline subject() {
        return tool.chosen(session.document().level())
                .orElseGet(() -> tool.next(session.document().catalog()));
    }

    private void refresh() {
        Spline spline = subject();
        boolean drawn = !spline.points().isEmpty();
        form.show(spline);
        heading.setText(((drawn ? "Selected " : "New ") + spline.kind()).toUpperCase(Locale.ROOT));
        delete.setVisible(drawn);
        String water = spline.kind() != Spline.Kind.RIVER
                ? ""
                : spline.depth() * Terrain.STEPS_PER_METRE < Water.DEEP
                        ? "Units wade across it. From 1 m deep they need a bridge. "
                        : "Too deep to wade: units need a bridge. ";
        note.setText(water
                + (drawn
                        ? "%d m long, through %d points."
                                .formatted(
                                        Math.round(Curve.of(
                                                        spline,
                                                        session.document()
                                                                .level()
                                                                .size())
                                                .length()),
                                        spline.points().size())
                        : "Click out its points on the map, then press Enter."));
    }

    private void changed(Fields changes, boolean finished) {
        Spline spline = subject();
        Spline styled = SplineVerbs.styled(spline, changes, session.document().catalog());
        if (spline.points().isEmpty()) {
            tool.drawLike(styled);
        } else if (finished) {
            session.fromPanel(new SplineVerbs.SetFields(spline.id(), changes), _ -> tool.drawLike(styled));
        } else {
            session.workspace().preview(new SplineVerbs.SetFields(spline.id(), changes));
        }
    }

    private List<FormModel.Option> choices(Names.Subject subject) {
        Kind wanted = subject == Names.Subject.GROUND_TYPE ? Kind.GROUND : Kind.PROP;
        return Stream.concat(
                        Stream.of(new FormModel.Option("", "None")),
                        session.document().catalog().entries().stream()
                                .filter(type -> type.kind() == wanted)
                                .map(type -> new FormModel.Option(type.name(), type.title())))
                .toList();
    }

    private static boolean matters(Spline spline, String field) {
        return switch (field) {
            case "id", "kind" -> false;
            case "depth" -> spline.kind() == Spline.Kind.RIVER;
            case "levelling" -> spline.kind() != Spline.Kind.RIVER;
            case "verge" -> spline.kind() != Spline.Kind.WALL && !spline.prop().isEmpty();
            case "spacing", "turn", "variety" -> !spline.prop().isEmpty();
            default -> true;
        };
    }
}
