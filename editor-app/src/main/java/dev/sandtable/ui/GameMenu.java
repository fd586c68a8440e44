package dev.sandtable.ui;

import static dev.sandtable.ui.MenuParts.item;
import static dev.sandtable.ui.MenuParts.menu;
import static dev.sandtable.ui.MenuParts.refilled;

import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.play.CodeVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.Language;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The Game menu: playing, testing and shipping. */
record GameMenu(
        EditorWindow window,
        Session session,
        Commands commands,
        FileFlows files,
        ViewportPane viewport,
        Command types) {
    Menu build() {
        var live = new LiveMenus(session, viewport);
        ObservableValue<Boolean> recorded = session.state().map(State::hasRecording);
        ObservableValue<Boolean> trusted = session.state().map(now -> now.code().trust() == Trust.TRUSTED);
        ObservableValue<Boolean> foggy =
                session.state().map(now -> now.play().map(Play::fog).orElse(true));
        return menu(
                "Game",
                types.menuItem(),
                new SeparatorMenuItem(),
                commands.play.menuItem(),
                commands.pause.menuItem(),
                commands.step.menuItem(),
                item(
                        session,
                        "Play as N players",
                        MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                        "",
                        new WindowVerbs.Show(WindowVerbs.Part.MULTIPLAYER)),
                commands.rerun.menuItem(),
                new ScopeMenus(session).automatic(),
                new ScopeMenus(session).dismiss(),
                menu("Timeline", commands.timeline.menuItems().toArray(MenuItem[]::new)),
                live.toggle(),
                live.keep(),
                live.tests(),
                Command.of(
                                PlayVerbs.ShowFog.class,
                                "Fog of war",
                                null,
                                "",
                                () -> session.run(new PlayVerbs.ShowFog(!foggy.getValue())))
                        .when(session.playing())
                        .checkItem(foggy),
                refilled("Language for Play", this::languages),
                Command.of(
                                CodeVerbs.SetTrust.class,
                                "Trust this project's code",
                                null,
                                "",
                                () -> session.run(new CodeVerbs.SetTrust(!trusted.getValue())))
                        .checkItem(trusted),
                new SeparatorMenuItem(),
                Command.of(
                                PlayVerbs.Watch.class,
                                "Watch the last match",
                                MaterialDesignR.REPLAY,
                                "F8",
                                () -> commands.start(new PlayVerbs.Watch(null)))
                        .when(recorded)
                        .menuItem(),
                Command.of(PlayVerbs.SaveReplay.class, "Save its replay…", null, "", files::saveReplay)
                        .when(recorded)
                        .menuItem(),
                new SeparatorMenuItem(),
                new FarmControls(window.stage(), session).menu(),
                commands.ship.menuItem());
    }

    private List<MenuItem> languages() {
        var book = new Phrasebook(session.document().level());
        return Stream.concat(
                        Stream.of(Optional.<Language>empty(), Optional.of(book.source())),
                        book.translations().stream().map(Optional::of))
                .<MenuItem>map(language -> session.command(
                                language.map(Language::englishName).orElse("As in the game's options"),
                                null,
                                "",
                                new WindowVerbs.PlayIn(language.orElse(null)))
                        .checkItem(session.language().map(language::equals)))
                .toList();
    }
}
