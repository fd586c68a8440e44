package dev.sandtable.ui.toolpage;

import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.level.CameraPath;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.ToolKind;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The level's camera paths, and the keys of the chosen one. */
final class CameraPage extends ToolPage {
    CameraPage(Context context) {
        super(context);
        CameraTool tool = tools.cameras;
        var commands = new CameraCommands(session);
        Supplier<Optional<CameraPath>> chosen =
                () -> tool.chosen(session.document().level());
        var list = new PlaceList(
                context.viewport(),
                () -> chosen.get().map(CameraPath::id),
                id -> tool.path.set(Optional.of(id)),
                Widgets.empty(ToolKind.CAMERAS.icon(), "Aim the camera, then add that view as the first key."));
        list.setId("camera-list");
        Button deletePath = Widgets.iconButton(
                "Delete the camera path",
                MaterialDesignD.DELETE_OUTLINE,
                () -> chosen.get()
                        .ifPresent(path -> session.fromPanel(
                                new CameraPathVerbs.Delete(path.id().toString()))));
        var strip = new KeyStrip(session);
        var time = Keyboard.named(
                new NumberField(
                        0,
                        3600,
                        "s",
                        seconds -> chosen.get()
                                .ifPresent(path -> strip.retime(new CameraPathVerbs.MoveKey(
                                        path.id().toString(), tool.keyOf(path), seconds, false)))),
                "The key's time");
        time.setId("key-seconds");
        time.setAccessibleText("The key's time");
        HBox.setHgrow(time, Priority.ALWAYS);
        Label number = Widgets.label("");
        number.setMinWidth(USE_PREF_SIZE);
        HBox key = row(
                number,
                time,
                commands.goToKey.iconButton(),
                Widgets.iconButton(
                        "Remove the key (Delete)",
                        MaterialDesignD.DELETE_OUTLINE,
                        () -> chosen.get()
                                .ifPresent(path -> session.fromPanel(
                                        new CameraPathVerbs.RemoveKey(path.id().toString(), tool.keyOf(path))))));
        add(
                row(Widgets.heading("Paths"), Widgets.spacer(), commands.create.iconButton(), deletePath),
                list,
                Widgets.heading("Keys"),
                wide(commands.addKey, "add-key"),
                strip,
                key,
                wide(commands.updateKey, "update-key"),
                wide(commands.preview, "preview-path"),
                Widgets.note("Drag a key to retime it; Shift moves the later keys too. Drag the ruler to scrub."));
        Runnable refresh = () -> {
            list.show(session.document().level().mission().cameras());
            int chosenKey = chosen.get().map(tool::keyOf).orElse(0);
            deletePath.setDisable(chosen.get().isEmpty());
            key.setDisable(chosenKey == 0);
            number.setText(chosenKey == 0 ? "No key" : "Key " + chosenKey + " at");
            time.show(
                    chosenKey == 0
                            ? 0
                            : CameraPathVerbs.keyOf(chosen.get().orElseThrow(), chosenKey)
                                    .seconds());
        };
        tool.path.listen(_ -> refresh.run());
        tool.key.listen(_ -> refresh.run());
        session.state().subscribe(refresh);
    }

    private static HBox row(Node... nodes) {
        return Widgets.styled(new HBox(nodes), "row");
    }

    private static Button wide(Command command, String id) {
        Button button = command.button();
        button.setId(id);
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }
}
