package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.core.Hash;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.render.Study;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A model to orbit, beside a person for scale, playing any of its clips. */
final class ModelPreview extends Preview {
    private final Turntable table;
    private final CheckBox person = new CheckBox("Beside a " + Numbers.format(Study.PERSON_METRES) + " m unit");
    private final Chooser clips = new Chooser(this::clipNames, name -> play(name.toString()));
    private final Slider time = Keyboard.named(new Slider(0, 1, 0), "Time in the clip");

    private final HBox transport;

    private List<Clip> known = List.of();
    private String clip = "";

    ModelPreview(Session session, AssetPath path, Viewport renderer) {
        super(session, path);
        table = new Turntable(
                well,
                SIDE,
                session,
                renderer,
                orbit -> AssetKind.keyOf(path, assets())
                        .map(_ -> Study.of(path, clip, time.getValue(), orbit, person.isSelected())),
                seconds -> time.setValue((time.getValue() + seconds) % time.getMax()));
        well.setCursor(Cursor.OPEN_HAND);
        Tooltip.install(well, Widgets.tip("Drag to orbit; the wheel zooms."));
        person.setSelected(true);
        person.setOnAction(_ -> table.draw());
        Button pause = table.playButton("Play or pause the clip");
        time.setAccessibleText("Time in the clip");
        time.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> table.playing.set(false));
        time.valueProperty().subscribe((_, _) -> table.draw());
        clips.setId("preview-clip");
        clips.setPrefWidth(130);
        HBox.setHgrow(time, Priority.ALWAYS);
        time.setPrefWidth(60);
        Stream.of(pause, time)
                .forEach(control ->
                        control.disableProperty().bind(clips.textProperty().isEqualTo("Rest pose")));
        transport = Widgets.styled(new HBox(clips, pause, time), "row");
        transport.managedProperty().bind(transport.visibleProperty());
        transport.setVisible(false);
        getChildren().addAll(well, transport, person, facts);
    }

    @Override
    void load(Hash hash) {
        Assets assets = assets();
        compute(() -> Model.read(assets.blob(hash)), model -> {
            known = model.clips();
            transport.setVisible(!known.isEmpty());
            facts.setText(sizeOf(model) + "\n"
                    + String.join(
                            " · ",
                            Numbers.count(model.sourceTriangles(), "triangle"),
                            Numbers.count(model.materials().size(), "material"),
                            Numbers.count(known.size(), "clip")));
            play(clip);
        });
    }

    private static String sizeOf(Model model) {
        Bounds box = model.bounds();
        return String.format(
                Locale.ROOT,
                "%.2f m tall, %.2f m wide, %.2f m deep",
                box.maxY() - box.minY(),
                box.maxX() - box.minX(),
                box.maxZ() - box.minZ());
    }

    private List<FormModel.Option> clipNames() {
        return Stream.concat(
                        Stream.of(new FormModel.Option("", "Rest pose")),
                        known.stream().map(each -> new FormModel.Option(each.name(), each.name())))
                .toList();
    }

    private void play(String name) {
        Optional<Clip> found =
                known.stream().filter(each -> each.name().equals(name)).findFirst();
        clip = found.isPresent() ? name : "";
        clips.setText(found.isPresent() ? name : "Rest pose");
        time.setMax(Math.max(0.001, found.map(Clip::seconds).orElse(0f)));
        time.setValue(0);
        table.playing.set(found.isPresent());
        table.draw();
    }
}
