package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.window.WalkVerbs;
import dev.sandtable.physics.Physics;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;

/** Who walks the level. */
final class WalkPage extends ToolPage {
    WalkPage(Context context) {
        super(context);
        Setting<String> chosen = tools.walk.type;
        TileGrid<String> palette = palette(chosen, "Make a unit type to walk as.");
        palette.setId("walk-types");
        onCatalog(() -> {
            Catalog catalog = session.document().catalog();
            List<String> units = catalog.names(Kind.UNIT::equals);
            palette.show(units);
            if (!units.contains(chosen.get())) {
                chosen.set(WalkVerbs.firstWalker(catalog).orElse(""));
            }
        });
        add(
                Widgets.note(Physics.lack()
                        .map(Problem::message)
                        .orElse("Click the map to walk from there as this unit, or as the one that is selected.")),
                palette);
    }
}
