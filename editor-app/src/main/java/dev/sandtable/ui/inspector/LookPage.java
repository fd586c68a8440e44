package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.form.ClipsEditor;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.preview.ClipPreview;
import dev.sandtable.ui.preview.LookPreview;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;

/** The inspector's page for the dressing of a type: its colours, its stages and what it carries. */
final class LookPage {
    /** The fields of a look that have their place on this page, or none, and not beside the type's rules. */
    static final List<String> FIELDS = List.of(
            "teamMaterial",
            "teamNodes",
            "teamMask",
            "teamSwatches",
            "wind",
            "aimNode",
            "strideSpeed",
            "clips",
            "attachments",
            "spinners",
            "shaders",
            "lights",
            "effects",
            "construction",
            "damaged",
            "rubble",
            "corpse");

    private final Session session;
    private final Viewport renderer;
    private final Forms forms;

    LookPage(Session session, Viewport renderer, Forms forms) {
        this.session = session;
        this.renderer = renderer;
        this.forms = forms;
    }

    Page of(TypeEntry type) {
        return new Page("Look", List.of(type.name(), type.kind(), TypeForms.needless(type)), 1, () -> content(type));
    }

    Page clips(TypeEntry type) {
        return new Page("Clips", List.of(type.name(), type.kind()), 1, () -> {
            var chosen = new SimpleObjectProperty<>(new ClipsEditor.Choice(Role.IDLE, 0));
            var preview = new ClipPreview(session, renderer, type.name(), chosen);
            List<Role> roles = Stream.of(Role.values())
                    .filter(role -> role == Role.IDLE
                            || type.kind() == Kind.UNIT
                            || (type.kind() == Kind.BUILDING && role != Role.WALK))
                    .toList();
            return List.of(
                    preview,
                    new ClipsEditor(
                            new TypeForms(forms).lookModel(type.name(), _ -> false), roles, chosen, preview::playhead));
        });
    }

    private List<Node> content(TypeEntry type) {
        List<Look.Stage> stages = switch (type.kind()) {
            case BUILDING -> List.of(Look.Stage.WHOLE, Look.Stage.CONSTRUCTION, Look.Stage.DAMAGED, Look.Stage.RUBBLE);
            case UNIT -> List.of(Look.Stage.WHOLE, Look.Stage.CORPSE);
            default -> List.of(Look.Stage.WHOLE);
        };
        var stage = new SimpleObjectProperty<>(Look.Stage.WHOLE);
        var nodes = new ArrayList<Node>(List.of(new LookPreview(session, renderer, type.name(), stages, stage)));
        boolean modelled = type.value() instanceof Placeable placeable
                && !placeable.look().model().isEmpty();
        List<String> needless = TypeForms.needless(type);
        List<String> stageNames = Stream.of(Look.Stage.values())
                .map(each -> Schema.plain(each).toString())
                .toList();
        for (Look.Stage each : stages) {
            Form form = new TypeForms(forms)
                    .look(
                            type.name(),
                            name -> each == Look.Stage.WHOLE
                                    ? (FIELDS.contains(name) || name.equals("model"))
                                            && !name.equals("teamSwatches")
                                            && !name.equals("clips")
                                            && !stageNames.contains(name)
                                            && !needless.contains(name)
                                    : name.equals(stageNames.get(each.ordinal())));
            for (Node node : List.of(Widgets.note(hint(each, modelled)), form)) {
                node.visibleProperty().bind(stage.isEqualTo(each));
                node.managedProperty().bind(node.visibleProperty());
                nodes.add(node);
            }
        }
        return nodes;
    }

    private static String hint(Look.Stage stage, boolean modelled) {
        return switch (stage) {
            case WHOLE ->
                modelled ? "Click a colour above to make it the player's." : "Choose a model to replace this shape.";
            case CONSTRUCTION -> "With no model here, it rises from the ground.";
            case DAMAGED -> "Under half health. Left empty, it darkens.";
            case RUBBLE -> "Left empty, it collapses into a heap.";
            case CORPSE -> "Left empty, it lies where its death clip ends.";
        };
    }
}
