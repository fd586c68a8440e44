package dev.sandtable.ui;

import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Dolly;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Source;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.Property;
import org.jspecify.annotations.Nullable;

/** Carries out the verbs about the viewport. */
record CameraControls(Session session, ViewportPane viewport, Property<Theme> theme) {

    Object run(CameraVerbs verb) {
        switch (verb) {
            case CameraVerbs.Get _ -> {}
            case CameraVerbs.Move move ->
                viewport.steering()
                        .show(Schema.of(LevelSettings.StartCamera.class)
                                .bind(viewport.view().patched(Schema.full(move))));
            case CameraVerbs.Frame(CameraVerbs.Subject on) -> frame(on);
            case CameraVerbs.Steer(CameraRig.Style style) -> {
                viewport.steering().style().set(style);
                return dev.sandtable.edit.Action.DONE;
            }
            case CameraVerbs.KeyView(String path, Integer key) -> {
                return new WindowAction.Pending(keyView(path, key));
            }
            case CameraVerbs.GoToKey(String path, int key) -> {
                CameraPath found = playable(path);
                viewport.steering()
                        .show(Dolly.at(
                                CameraPathVerbs.keyOf(found, key),
                                Ground.of(session.document().level())));
                session.tools().cameras.preview.set(Optional.empty());
            }
            case CameraVerbs.Preview(String path, double seconds, boolean play) -> {
                session.tools()
                        .cameras
                        .preview
                        .set(Optional.of(new CameraTool.Preview(playable(path).id(), seconds, play)));
                return dev.sandtable.edit.Action.DONE;
            }
            case CameraVerbs.StopPreview _ -> session.tools().cameras.preview.set(Optional.empty());
            case CameraVerbs.Options options -> {
                return set(options);
            }
            case CameraVerbs.Screenshot shot -> {
                return new WindowAction.Pending(screenshot(shot));
            }
        }
        return viewport.view();
    }

    private Optional<CameraPath> path(@Nullable String name) {
        if (!session.live().toTools()) {
            throw new BadInput("", "a replay has the camera", "Stop it first");
        }
        return name != null
                ? Optional.of(CameraPathVerbs.find(session.document(), name))
                : session.tools().cameras.chosen(session.document().level());
    }

    private CameraPath playable(@Nullable String name) {
        CameraPath found = path(name)
                .orElseThrow(() -> new BadInput("", "the level has no camera path", "Make one with the Cameras tool"));
        return CameraPathVerbs.playable(session.document(), found.id().toString());
    }

    private CompletableFuture<Fields> keyView(@Nullable String name, @Nullable Integer key) {
        Fields pose = Dolly.pose(viewport.camera(), Ground.of(session.document().level()));
        CameraPath path = key != null ? playable(name) : path(name).orElse(null);
        EntityId id = path != null ? path.id() : EntityId.random();
        int number = key != null ? key : path != null ? path.keys().size() + 1 : 1;
        Edit edit = key != null
                ? new CameraPathVerbs.SetKey(id.toString(), key, pose)
                : path != null
                        ? new CameraPathVerbs.AddKey(id.toString(), pose)
                        : new CameraPathVerbs.Create(
                                null, List.of(Schema.of(CameraPath.Key.class).bind(pose.with("seconds", 0))), id);
        return session.workspace()
                .submit(edit, Source.MENU)
                .whenComplete((_, failure) -> Optional.ofNullable(failure).ifPresent(Session::report))
                .thenApplyAsync(
                        _ -> {
                            session.tools().cameras.key.set(number);
                            session.tools().cameras.path.set(Optional.of(id));
                            return Fields.of("id", id).with("key", number);
                        },
                        Platform::runLater);
    }

    private void frame(CameraVerbs.Subject on) {
        switch (on) {
            case SELECTION -> {
                if (session.state().getValue().selection().isEmpty()) {
                    throw new BadInput("", "nothing is selected", "Use selection.set first, or frame the map");
                }
                viewport.steering().frameSelection();
            }
            case MAP -> viewport.steering().frameMap();
            case START -> viewport.steering().showStartCamera();
        }
    }

    private CameraVerbs.Options set(CameraVerbs.Options wanted) {
        Optional.ofNullable(wanted.grid()).ifPresent(viewport.options().grid()::set);
        Optional.ofNullable(wanted.minimap()).ifPresent(viewport.minimap()::set);
        Optional.ofNullable(wanted.regions()).ifPresent(viewport.options().regions()::set);
        Optional.ofNullable(wanted.animate()).ifPresent(viewport.options().timeRuns()::set);
        Optional.ofNullable(wanted.light()).ifPresent(light -> theme.setValue(light ? Theme.LIGHT : Theme.DARK));
        Optional.ofNullable(wanted.overlay()).ifPresent(session.tools().survey.chart::set);
        Optional.ofNullable(wanted.quality()).ifPresent(viewport.options().grade()::set);
        Optional.ofNullable(wanted.shading()).ifPresent(viewport.options().shading()::set);
        if (wanted.device() instanceof String device) {
            viewport.renderer().choose(device);
            Preferences.update(preferences -> preferences.withDevice(device));
        }
        viewport.redraw();
        return new CameraVerbs.Options(
                viewport.options().grid().get(),
                viewport.minimap().get(),
                viewport.options().regions().get(),
                viewport.options().timeRuns().get(),
                theme.getValue() == Theme.LIGHT,
                session.tools().survey.chart.get(),
                viewport.options().grade().get(),
                viewport.options().shading().get(),
                viewport.renderer().stats().device());
    }

    private CompletableFuture<Fields> screenshot(CameraVerbs.Screenshot shot) {
        Path out = shot.out();
        var cooked = new CompletableFuture<Boolean>();
        javafx.util.Subscription waiting = session.art().subscribe(status -> {
            if (!status.isBusy()) {
                cooked.complete(true);
            }
        });
        return cooked.thenComposeAsync(
                        _ -> {
                            waiting.unsubscribe();
                            return viewport.renderer()
                                    .picture(shot.aimed(viewport.scene()), shot.width(), shot.height());
                        },
                        Platform::runLater)
                .thenApplyAsync(picture -> shot.write(picture, out));
    }
}
