package dev.sandtable.ui.toolpage;

import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What the Cameras tool does to the chosen path, for its page and for the menus. */
public final class CameraCommands {
    final Command create;
    final Command addKey;
    final Command updateKey;
    final Command goToKey;
    final Command preview;

    public CameraCommands(Session session) {
        CameraTool tool = session.tools().cameras;
        Supplier<Integer> key =
                () -> tool.chosen(session.document().level()).map(tool::keyOf).orElse(0);
        ObservableValue<Boolean> inHand =
                session.commanding().flatMap(on -> session.tools().kind.map(kind -> !on && kind == ToolKind.CAMERAS));
        var keyed = new SimpleBooleanProperty();
        var previewing = new SimpleBooleanProperty();
        session.state().subscribe(_ -> keyed.set(key.get() > 0));
        tool.path.listen(_ -> keyed.set(key.get() > 0));
        tool.preview.listen(
                now -> previewing.set(now.filter(CameraTool.Preview::playing).isPresent()));
        ObservableValue<Boolean> ready = inHand.flatMap(held -> keyed.map(has -> held && has));
        create = Command.of(CameraPathVerbs.Create.class, "New camera path", MaterialDesignP.PLUS, "", () -> {
                    EntityId id = EntityId.random();
                    session.run(new CameraPathVerbs.Create(null, List.of(), id), _ -> {
                        session.tools().kind.set(ToolKind.CAMERAS);
                        tool.path.set(Optional.of(id));
                    });
                })
                .when(session.commanding().map(on -> !on));
        addKey = session.command(
                        "Add this view as a key",
                        MaterialDesignC.CAMERA_PLUS_OUTLINE,
                        "K",
                        new CameraVerbs.KeyView(null, null))
                .when(inHand);
        updateKey = Command.of(
                        CameraVerbs.KeyView.class,
                        "Update the key from this view",
                        MaterialDesignC.CAMERA_RETAKE_OUTLINE,
                        "Shift+K",
                        () -> session.run(new CameraVerbs.KeyView(null, key.get())))
                .when(ready);
        goToKey = Command.of(
                        CameraVerbs.GoToKey.class,
                        "Go to the key",
                        MaterialDesignE.EYE_OUTLINE,
                        "",
                        () -> session.run(new CameraVerbs.GoToKey(null, key.get())))
                .when(ready);
        preview = Command.of(
                        CameraVerbs.Preview.class,
                        "Preview the path",
                        MaterialDesignP.PLAY,
                        "P",
                        () -> session.run(
                                previewing.get()
                                        ? new CameraVerbs.StopPreview()
                                        : new CameraVerbs.Preview(null, 0, true)))
                .or(CameraVerbs.StopPreview.class)
                .labelled(previewing.map(on -> on ? "Stop the preview" : "Preview the path"))
                .when(ready);
    }

    public List<Command> all() {
        return List.of(create, addKey, updateKey, goToKey, preview);
    }
}
