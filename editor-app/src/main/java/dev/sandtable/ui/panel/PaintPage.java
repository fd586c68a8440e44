package dev.sandtable.ui.panel;

import dev.sandtable.catalog.Kind;
import dev.sandtable.edit.PaintVerbs;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The ground types, and how they are laid. */
final class PaintPage extends ToolPage {
    PaintPage(Session session, Thumbnails thumbnails, Drops drops) {
        super(session, thumbnails);

        TileGrid<String> palette =
                palette(tools.paint.ground, "Drop NAME_albedo and NAME_normal textures here to make a ground type.");
        palette.setId("grounds");
        onCatalog(() -> {
            List<String> names = session.document().catalog().names(Kind.GROUND::equals);
            String base = session.document().level().terrain().grounds().getFirst();
            palette.show(names);
            if (!names.contains(tools.paint.ground.get())) {
                tools.paint.ground.set(
                        names.stream().min(Comparator.comparing(base::equals)).orElse(""));
            }
        });
        Button base = Widgets.button(
                "Use as the base ground",
                MaterialDesignF.FORMAT_COLOR_FILL,
                () -> Optional.of(tools.paint.ground.get())
                        .ifPresent(name -> session.run(new PaintVerbs.SetBase(name))));
        base.setTooltip(Widgets.tip("Covers everything that is not painted."));
        base.setMaxWidth(Double.MAX_VALUE);
        base.disableProperty().bind(property(tools.paint.ground).map(String::isEmpty));
        add(
                new BrushControls(property(tools.paint.brush)),
                Widgets.heading("Ground types"),
                palette,
                base,
                Widgets.note("Drop NAME_albedo and NAME_normal here to add one."));
        drops.makeGroundsOn(this);
    }
}
