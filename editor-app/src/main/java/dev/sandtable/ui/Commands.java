package dev.sandtable.ui;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.HistoryVerbs;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.asset.AssetVerbs;
import dev.sandtable.edit.check.PackageVerbs;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.RerunVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Places;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.panel.Organising;
import dev.sandtable.ui.timeline.StartMenu;
import dev.sandtable.ui.timeline.TimelineCommands;
import dev.sandtable.verb.Registry;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The commands that appear in more than one place. Each runs a verb, at once or after a dialog. */
final class Commands {
    private static final double TURN_DEGREES = 15;

    final Command save;
    final Command importFiles;
    final Command ship;
    final Command undo;
    final Command redo;
    final Command duplicate;
    final Command turnLeft;
    final Command turnRight;
    final Command delete;
    final Command selectAll;
    final Command frameSelection;
    final Command play;
    final Command pause;
    final Command step;
    final Command rerun;
    final Command manual;

    private final Session session;

    final StartMenu starting;
    final Command openReplay;
    final TimelineCommands timeline;

    Commands(Session session, FileFlows files, javafx.stage.Window owner, Supplier<dev.sandtable.level.Point> camera) {
        this.session = session;
        starting = new StartMenu(session, camera);
        openReplay = Command.of(
                PlayVerbs.Watch.class,
                "Open a replay…",
                MaterialDesignM.MOVIE_OPEN_OUTLINE,
                "",
                () -> files.chooseReplay(file -> start(new PlayVerbs.Watch(file.toString()))));
        ObservableValue<State> state = session.state();
        ObservableValue<Boolean> selecting =
                session.whileEditing(now -> !now.selection().isEmpty());
        ObservableValue<Boolean> turning = session.tools()
                .kind
                .flatMap(tool -> session.whileEditing(now ->
                        tool.takes(ToolKind.Takes.TURN) || !now.selection().isEmpty()));
        save = Command.of(
                LevelVerbs.Save.class,
                "Save",
                MaterialDesignC.CONTENT_SAVE_OUTLINE,
                "Shortcut+S",
                () -> files.save(() -> {}));
        importFiles = Command.of(
                AssetVerbs.Import.class,
                "Import files…",
                MaterialDesignT.TRAY_ARROW_DOWN,
                "Shortcut+I",
                files::importFiles);
        ship = Command.of(
                PackageVerbs.Ship.class, "Package…", MaterialDesignP.PACKAGE_VARIANT_CLOSED, "Shortcut+B", files::ship);
        undo = Command.of(
                        HistoryVerbs.Undo.class,
                        "Undo",
                        MaterialDesignU.UNDO,
                        "Shortcut+Z",
                        () -> session.run(new HistoryVerbs.Undo()))
                .labelled(state.map(now ->
                        now.history().undoLabel().map(name -> "Undo " + name).orElse("Undo")))
                .when(state.map(now -> now.history().undoLabel().isPresent()));
        redo = Command.of(
                        HistoryVerbs.Redo.class,
                        "Redo",
                        MaterialDesignR.REDO,
                        "Shortcut+Shift+Z",
                        () -> session.run(new HistoryVerbs.Redo()))
                .labelled(state.map(now ->
                        now.history().redoLabel().map(name -> "Redo " + name).orElse("Redo")))
                .when(state.map(now -> now.history().redoLabel().isPresent()));
        ObservableValue<Boolean> holding = session.subject()
                .flatMap(_ -> session.whileEditing(now ->
                        !now.selection().isEmpty() || Places.marker(session).isPresent()));
        duplicate = onSelection(
                        EntityVerbs.Duplicate.class,
                        MaterialDesignC.CONTENT_DUPLICATE,
                        "Shortcut+D",
                        ids -> new EntityVerbs.Duplicate(ids, 1.5, 1.5),
                        Places::duplicate)
                .or(RegionVerbs.Duplicate.class)
                .when(holding);
        delete = onSelection(
                        EntityVerbs.Delete.class,
                        MaterialDesignD.DELETE_OUTLINE,
                        "Delete",
                        EntityVerbs.Delete::new,
                        Places::delete)
                .or(RegionVerbs.Delete.class)
                .when(holding);
        turnLeft = Command.of(
                        ToolVerbs.Rotate.class,
                        "Rotate left",
                        MaterialDesignR.ROTATE_LEFT,
                        "R",
                        () -> turn(TURN_DEGREES))
                .or(EntityVerbs.Rotate.class)
                .when(turning);
        turnRight = Command.of(
                        ToolVerbs.Rotate.class,
                        "Rotate right",
                        MaterialDesignR.ROTATE_RIGHT,
                        "Shift+R",
                        () -> turn(-TURN_DEGREES))
                .or(EntityVerbs.Rotate.class)
                .when(turning);
        selectAll = Command.of(
                        HidingVerbs.SelectAll.class,
                        "Select all",
                        MaterialDesignS.SELECT_ALL,
                        "Shortcut+A",
                        () -> session.run(new HidingVerbs.SelectAll()))
                .when(session.commanding().map(on -> !on));
        frameSelection = session.command(
                        "Show selection",
                        MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS,
                        "F",
                        new CameraVerbs.Frame(CameraVerbs.Subject.SELECTION))
                .when(selecting);
        play = Command.of(PlayVerbs.Start.class, "Play", MaterialDesignP.PLAY, "F5", this::playOrStop)
                .or(PlayVerbs.Stop.class)
                .labelled(session.playing().map(on -> on ? "Stop" : "Play"));
        rerun = session.command("Re-run", MaterialDesignR.RELOAD, "F9", new RerunVerbs.Start(true))
                .when(session.playing());
        pause = Command.of(
                        PlayVerbs.Pause.class,
                        "Pause",
                        MaterialDesignP.PAUSE,
                        "F6",
                        () -> session.run(new PlayVerbs.Pause(!isPaused())))
                .labelled(session.match()
                        .map(status -> status != null && status.paused() ? "Resume" : "Pause")
                        .orElse("Pause"))
                .when(session.playing());
        step = Command.of(
                        PlayVerbs.StepTicks.class,
                        "Step one tick",
                        MaterialDesignD.DEBUG_STEP_OVER,
                        "F7",
                        () -> session.run(new PlayVerbs.StepTicks(1)))
                .when(session.playing());
        manual = session.command(
                "Open the manual",
                MaterialDesignB.BOOK_OPEN_OUTLINE,
                "F1",
                new WindowVerbs.Show(WindowVerbs.Part.MANUAL));
        timeline = new TimelineCommands(session, owner, step, rerun);
    }

    List<Command> arranging() {
        return List.of(duplicate, turnLeft, turnRight, delete, selectAll, frameSelection);
    }

    /** Starts a match or a replay, and lets it run. */
    void start(Action verb) {
        session.run(verb, _ -> session.run(new PlayVerbs.Pause(false)));
    }

    private Command onSelection(
            Class<? extends Record> verb,
            Ikon icon,
            String keys,
            Function<List<EntityId>, Action> make,
            BiConsumer<Session, Marker> onMarker) {
        return Command.of(
                verb,
                Registry.about(verb).label(),
                icon,
                keys,
                () -> Places.marker(session)
                        .ifPresentOrElse(
                                marker -> onMarker.accept(session, marker),
                                () -> session.run(Organising.onSelection(session, make))));
    }

    private void turn(double degrees) {
        session.run(new ToolVerbs.Rotate(degrees), turned -> {
            if (Boolean.FALSE.equals(turned)) {
                session.run(Organising.onSelection(session, ids -> new EntityVerbs.Rotate(ids, degrees)));
            }
        });
    }

    private boolean isPaused() {
        return session.state()
                .getValue()
                .play()
                .map(running -> running.runner().status().paused())
                .orElse(false);
    }

    private void playOrStop() {
        if (session.playing().getValue()) {
            session.run(new PlayVerbs.Stop());
        } else {
            start(starting.verb());
        }
    }
}
