package dev.sandtable.ui.toolpage;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.level.Marker;
import dev.sandtable.tool.RegionTool;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Places;
import dev.sandtable.ui.model.ToolKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The shapes to draw, and the level's regions, points and routes. */
final class RegionPage extends ToolPage {
    RegionPage(Context context) {
        super(context);
        RegionTool tool = tools.regions;
        Supplier<Optional<Marker>> chosen = () -> tool.chosen(session.document().level());
        TextField search = Widgets.search("Search regions");
        var list = new PlaceList(
                context.viewport(),
                tool.selected::get,
                id -> tool.selected.set(Optional.of(id)),
                Widgets.empty(
                        ToolKind.REGIONS.icon(), "Choose a shape and draw it on the map. Triggers can then use it."));
        list.setId("region-list");
        var named = new AtomicReference<String>("");
        var name = Keyboard.named(
                new CommitField(
                        typed -> session.fromPanel(new RegionVerbs.Rename(Objects.requireNonNull(named.get()), typed))),
                "Name");
        name.setId("region-name");
        name.setPromptText("Name");
        name.addEventHandler(ActionEvent.ACTION, _ -> context.viewport().requestFocus());
        HBox.setHgrow(name, Priority.ALWAYS);
        var row = new HBox(
                2,
                name,
                Widgets.iconButton(
                        "Duplicate (Ctrl+D)",
                        MaterialDesignC.CONTENT_DUPLICATE,
                        () -> chosen.get().ifPresent(marker -> Places.duplicate(session, marker))),
                Widgets.iconButton(
                        "Delete (Delete)",
                        MaterialDesignD.DELETE_OUTLINE,
                        () -> chosen.get().ifPresent(marker -> Places.delete(session, marker))));
        var snap = new CheckBox("Snap to the grid");
        snap.setOnAction(_ -> session.run(new ToolVerbs.Snap(Fields.of("grid", snap.isSelected()))));
        tools.select.snapping.listen(now -> snap.setSelected(now.grid()));
        add(
                modes(
                        tool.mode,
                        mode -> mode == RegionTool.Mode.SELECT
                                ? ToolKind.SELECT.icon()
                                : Icons.of(Marker.Shape.valueOf(mode.name())),
                        RegionTool.Mode::hint),
                snap,
                search,
                list,
                row);
        Runnable refresh = () -> {
            List<Marker> all = session.document().level().mission().markers();
            list.show(
                    search.getText().isBlank()
                            ? all
                            : all.stream()
                                    .filter(marker -> Widgets.matches(marker.name(), search.getText()))
                                    .toList());
            row.setDisable(chosen.get().isEmpty());
            chosen.get().ifPresent(marker -> named.set(marker.id().toString()));
            name.show(chosen.get().map(Marker::name).orElse(""));
        };
        tool.selected.listen(_ -> refresh.run());
        search.textProperty().subscribe(refresh);
        session.state().subscribe((before, now) -> {
            if (!before.document()
                    .level()
                    .mission()
                    .markers()
                    .equals(now.document().level().mission().markers())) {
                refresh.run();
            }
        });
    }
}
