package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.entity.ScatterVerbs;
import dev.sandtable.tool.ScatterTool;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The mix that the Scatter tool strews, and how. */
final class ScatterPage extends ToolPage {
    ScatterPage(Context context) {
        super(context);
        Setting<List<String>> chosen = tools.scatter.types;
        var palette = new TileGrid<String>(
                66,
                Widgets.empty(
                        MaterialDesignT.TRAY_ARROW_DOWN,
                        "Drag a model from the Project panel into the viewport to make a prop."),
                this::tile,
                (node, name) -> node.setOnMouseClicked(_ -> toggle(name.get())));
        palette.setId("scatter-types");
        palette.setMinHeight(130);
        palette.setPrefHeight(130);
        palette.markWhere(name -> chosen.get().contains(name));
        chosen.listen(_ -> palette.redraw());
        onCatalog(() -> {
            Catalog catalog = session.document().catalog();
            List<String> mixed = Arrays.stream(ScatterVerbs.Mix.values())
                    .flatMap(mix -> mix.in(catalog).stream())
                    .toList();
            List<String> props = Stream.concat(mixed.stream(), catalog.names(Kind.PROP::equals).stream())
                    .distinct()
                    .toList();
            palette.show(props);
            List<String> left = chosen.get().stream().filter(props::contains).toList();
            chosen.set(left.isEmpty() ? ScatterVerbs.Mix.FOREST.in(catalog) : left);
        });
        Node rules = options(tools.scatter.rules, (_, _) -> true);
        tools.scatter.mode.listen(mode -> {
            rules.setDisable(mode != ScatterTool.Mode.SCATTER);
            palette.setDisable(mode == ScatterTool.Mode.CLEAR);
        });
        add(
                modes(
                        tools.scatter.mode,
                        mode -> switch (mode) {
                            case SCATTER -> MaterialDesignF.FOREST_OUTLINE;
                            case ERASE -> MaterialDesignE.ERASER;
                            case CLEAR -> MaterialDesignB.BROOM;
                        },
                        mode -> switch (mode) {
                                    case SCATTER -> "Strews the chosen props";
                                    case ERASE -> "Erases the chosen props, as Shift does";
                                    case CLEAR -> "Erases props of every type";
                                }
                                + " (7 again takes the next)"),
                Widgets.segments(
                        Arrays.stream(ScatterVerbs.Mix.values()).map(this::mix).toList()),
                palette,
                options(tools.scatter.brush, (_, _) -> true),
                rules);
    }

    private ToggleButton mix(ScatterVerbs.Mix mix) {
        var button = new ToggleButton(Widgets.capitalised(mix.name()));
        button.setId("mix-" + Schema.plain(mix));
        button.setTooltip(
                Widgets.tip("Chooses the props whose names suit it. Click a prop below to add it or take it out."));
        Runnable show = () -> {
            List<String> members = mix.in(session.document().catalog());
            button.setDisable(members.isEmpty());
            button.setSelected(!members.isEmpty() && Set.copyOf(members).equals(Set.copyOf(tools.scatter.types.get())));
        };
        button.setOnAction(_ -> {
            tools.scatter.types.set(mix.in(session.document().catalog()));
            tools.scatter.rules.patch(Fields.of("density", mix.density).with("spacing", mix.spacing));
            show.run();
        });
        onCatalog(show);
        tools.scatter.types.listen(_ -> show.run());
        return button;
    }

    private void toggle(String name) {
        var next = new ArrayList<>(tools.scatter.types.get());
        if (!next.remove(name)) {
            next.add(name);
        }
        tools.scatter.types.set(List.copyOf(next));
    }
}
