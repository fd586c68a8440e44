package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.physics.Physics;
import dev.sandtable.tool.DropTool;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** What the Drop tool pours, and how. */
final class DropPage extends ToolPage {
    /** Names of what tumbles well, which come first. */
    private static final Pattern LOOSE = Pattern.compile("crate|barrel|boulder|rock|stone|log");

    DropPage(Context context) {
        super(context);
        DropTool tool = tools.tool(DropTool.class);
        Setting<String> chosen = tool.type;
        TileGrid<String> palette =
                palette(chosen, "Drag a model from the Project panel into the viewport to make a prop.");
        palette.setId("drop-types");
        onCatalog(() -> {
            Catalog catalog = session.document().catalog();
            List<String> props = catalog.names(Kind.PROP::equals).stream()
                    .filter(name -> DropVerbs.falls(catalog, name))
                    .sorted(Comparator.comparing(name -> !LOOSE.matcher(name).find()))
                    .toList();
            palette.show(props);
            if (!props.contains(chosen.get())) {
                chosen.set(props.isEmpty() ? "" : props.getFirst());
            }
        });
        add(
                Widgets.note(Physics.lack().map(Problem::message).orElse("Click the map to pour these.")),
                palette,
                options(tool.heap, (_, _) -> true),
                Command.of(
                                DropVerbs.Drop.class,
                                "Let the selection fall",
                                MaterialDesignA.ARROW_COLLAPSE_DOWN,
                                "",
                                () -> session.run(new DropVerbs.Drop(
                                        List.of(), tool.heap.get().height(), 1)))
                        .when(session.state().map(state -> !state.selection().isEmpty()))
                        .button());
    }
}
