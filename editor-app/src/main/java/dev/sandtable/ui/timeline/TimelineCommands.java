package dev.sandtable.ui.timeline;

import dev.sandtable.edit.Play;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.play.TimelineVerbs;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.Replay;
import dev.sandtable.sim.Sim;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Naming;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What the Timeline panel's buttons and the Game menu both do. */
public final class TimelineCommands {
    final Command secondBack;
    final Command tickBack;
    final Command tickForward;
    final Command secondForward;
    final Command takeOver;
    final Command bookmark;
    final Command rerun;

    private final Session session;
    private final Window owner;

    /** {@code step} runs one tick. */
    public TimelineCommands(Session session, Window owner, Command step, Command rerun) {
        this.rerun = rerun;
        this.session = session;
        this.owner = owner;
        secondBack = skip("Back a second", MaterialDesignR.REWIND_OUTLINE, "Shortcut+Shift+F7", -Sim.TICKS_PER_SECOND);
        tickBack = skip("Back a tick", MaterialDesignS.STEP_BACKWARD, "Shift+F7", -1);
        tickForward = new Command(
                step.verbs(),
                step.name(),
                step.label(),
                MaterialDesignS.STEP_FORWARD,
                step.keys(),
                step.enabled(),
                step.action());
        secondForward =
                skip("Forward a second", MaterialDesignF.FAST_FORWARD_OUTLINE, "Shortcut+F7", Sim.TICKS_PER_SECOND);
        takeOver = Command.of(
                        TimelineVerbs.TakeOver.class,
                        "Take over from here",
                        MaterialDesignS.SOURCE_BRANCH,
                        "Shift+F6",
                        () -> session.run(
                                new TimelineVerbs.TakeOver(null), _ -> session.run(new PlayVerbs.Pause(false))))
                .when(session.state()
                        .flatMap(state -> session.match()
                                .map(status -> status != null
                                        && state.play()
                                                .filter(play ->
                                                        play.vantage().watching() || ticksAhead(play, status) > 0)
                                                .isPresent())
                                .orElse(false)));
        bookmark = session.command(
                        "Bookmark this moment",
                        MaterialDesignB.BOOKMARK_PLUS_OUTLINE,
                        "Shift+F8",
                        new TimelineVerbs.SetBookmark(null, null))
                .when(session.playing());
    }

    /** How much of the recording lies after the playhead. A running match is always a little ahead of its status. */
    static int ticksAhead(Play play, MatchRunner.Status status) {
        int ahead = play.timeline().last() - status.tick();
        return status.paused() || ahead > Sim.TICKS_PER_SECOND ? Math.max(0, ahead) : 0;
    }

    public List<MenuItem> menuItems() {
        return Stream.of(tickBack, secondBack, secondForward, takeOver, bookmark)
                .map(Command::menuItem)
                .toList();
    }

    List<MenuItem> itemsAt(int tick) {
        return List.of(
                Widgets.item(
                        TimelineVerbs.SetBookmark.class,
                        "Bookmark " + TimeScale.clock(tick) + "…",
                        () -> name("Bookmark " + TimeScale.clock(tick), "Add", tick, "")),
                Widgets.item(
                        PlayVerbs.Seek.class,
                        "Go to " + TimeScale.clock(tick),
                        () -> session.run(new PlayVerbs.Seek(tick, false))),
                Widgets.item(
                        TimelineVerbs.TakeOver.class,
                        "Take over from " + TimeScale.clock(tick),
                        () -> session.run(
                                new PlayVerbs.Seek(tick, false),
                                _ -> takeOver.action().run())));
    }

    List<MenuItem> itemsFor(Replay.Bookmark chosen) {
        return List.of(
                Widgets.item(
                        TimelineVerbs.SetBookmark.class,
                        "Rename…",
                        () -> name("Rename the bookmark", "Rename", chosen.tick(), chosen.name())),
                Widgets.item(
                        TimelineVerbs.DeleteBookmark.class,
                        "Delete",
                        () -> session.run(new TimelineVerbs.DeleteBookmark(chosen.name()))));
    }

    private void name(String title, String button, int tick, String first) {
        Naming.ask(
                owner, title, button, first, _ -> "", name -> session.run(new TimelineVerbs.SetBookmark(name, tick)));
    }

    private Command skip(String label, Ikon icon, String keys, int ticks) {
        return session.command(label, icon, keys, new PlayVerbs.Skip(ticks, false))
                .when(session.playing());
    }
}
