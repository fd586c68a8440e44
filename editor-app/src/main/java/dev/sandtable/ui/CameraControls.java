package dev.sandtable.ui;

import dev.sandtable.client.CameraRig;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.CameraVerbs;
import dev.sandtable.edit.WindowAction;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.Property;

/** Carries out the verbs about the viewport. */
record CameraControls(Session session, ViewportPane viewport, Property<Theme> theme) {

    Object run(CameraVerbs verb) {
        switch (verb) {
            case CameraVerbs.Get _ -> {}
            case CameraVerbs.Move move ->
                viewport.show(Schema.of(LevelSettings.StartCamera.class)
                        .bind(viewport.view().patched(Schema.full(move))));
            case CameraVerbs.Frame(CameraVerbs.Subject on) -> frame(on);
            case CameraVerbs.Steer(CameraRig.Style style) -> {
                viewport.style().set(style);
                return dev.sandtable.edit.Action.DONE;
            }
            case CameraVerbs.Options options -> {
                return set(options);
            }
            case CameraVerbs.Screenshot shot -> {
                return new WindowAction.Pending(screenshot(shot));
            }
        }
        return viewport.view();
    }

    private void frame(CameraVerbs.Subject on) {
        switch (on) {
            case SELECTION -> {
                if (session.state().getValue().selection().isEmpty()) {
                    throw new BadInput("", "nothing is selected", "Use selection.set first, or frame the map");
                }
                viewport.frameSelection();
            }
            case MAP -> viewport.frameMap();
            case START -> viewport.showStartCamera();
        }
    }

    private CameraVerbs.Options set(CameraVerbs.Options wanted) {
        Optional.ofNullable(wanted.grid()).ifPresent(viewport.grid()::set);
        Optional.ofNullable(wanted.minimap()).ifPresent(viewport.minimap()::set);
        Optional.ofNullable(wanted.animate()).ifPresent(viewport.timeRuns()::set);
        Optional.ofNullable(wanted.light()).ifPresent(light -> theme.setValue(light ? Theme.LIGHT : Theme.DARK));
        Optional.ofNullable(wanted.overlay()).ifPresent(session.tools().survey.chart::set);
        Optional.ofNullable(wanted.quality()).ifPresent(viewport.grade()::set);
        Optional.ofNullable(wanted.shading()).ifPresent(viewport.shading()::set);
        if (wanted.device() instanceof String device) {
            viewport.renderer().choose(device);
            Preferences.update(preferences -> preferences.withDevice(device));
        }
        viewport.redraw();
        return new CameraVerbs.Options(
                viewport.grid().get(),
                viewport.minimap().get(),
                viewport.timeRuns().get(),
                theme.getValue() == Theme.LIGHT,
                session.tools().survey.chart.get(),
                viewport.grade().get(),
                viewport.shading().get(),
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
