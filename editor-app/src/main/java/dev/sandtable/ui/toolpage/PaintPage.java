package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Kind;
import dev.sandtable.edit.terrain.PaintVerbs;
import dev.sandtable.tool.PaintTool;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The ground types, and how they are laid. */
final class PaintPage extends ToolPage {
    PaintPage(Context context) {
        super(context);

        TileGrid<String> palette =
                palette(tools.paint.ground, "Drop NAME_albedo and NAME_normal textures here to make a ground type.");
        palette.setId("grounds");
        palette.addEventHandler(MouseEvent.MOUSE_CLICKED, _ -> tools.paint.arm());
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
                MaterialDesignL.LAYERS_OUTLINE,
                () -> session.fromPanel(new PaintVerbs.SetBase(tools.paint.ground.get())));
        base.setTooltip(Widgets.tip("Covers everything that is not painted."));
        base.setMaxWidth(Double.MAX_VALUE);
        base.disableProperty().bind(property(tools.paint.ground).map(String::isEmpty));
        Node modes = modes(tools.paint.mode, PaintPage::icon, PaintPage::tip);
        Node brush = new BrushControls(property(tools.paint.brush));
        Node bounds = options(tools.paint.bounds, (_, _) -> true);
        Node rules = new RulesEditor(session, thumbnails);
        Node heading = Widgets.heading("Ground types");
        Node note = Widgets.note("Drop NAME_albedo and NAME_normal here to add one.");
        tools.paint.mode.listen(mode -> getChildren()
                .setAll(
                        switch (mode) {
                            case BRUSH, ERASE -> List.of(modes, brush, heading, palette, base, note);
                            case FILL -> List.of(modes, bounds, heading, palette, base, note);
                            case REPLACE, PICK -> List.of(modes, heading, palette, base, note);
                            case RULES -> List.of(modes, rules);
                        }));
        context.drops().makeGroundsOn(this);
    }

    private static Ikon icon(PaintTool.Mode mode) {
        return switch (mode) {
            case BRUSH -> MaterialDesignB.BRUSH_VARIANT;
            case ERASE -> MaterialDesignE.ERASER;
            case FILL -> MaterialDesignF.FORMAT_COLOR_FILL;
            case REPLACE -> MaterialDesignS.SWAP_HORIZONTAL;
            case PICK -> MaterialDesignE.EYEDROPPER;
            case RULES -> MaterialDesignI.IMAGE_FILTER_HDR;
        };
    }

    private static String tip(PaintTool.Mode mode) {
        return switch (mode) {
            case BRUSH -> "Paint the chosen ground type";
            case ERASE -> "Take paint off, down to the rules and the base ground (Shift)";
            case FILL -> "Paint a whole connected area";
            case REPLACE -> "Replace the type that you click with the chosen one, everywhere: in rules and paths too";
            case PICK -> "Choose the ground type that you click (Ctrl+click)";
            case RULES -> "Lay ground by slope, height and nearness to water, under all that you paint";
        };
    }
}
