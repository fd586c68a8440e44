package dev.sandtable.ui;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.edit.Caller;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.ConflictVerbs;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.project.Memory;
import dev.sandtable.script.ControlSocket;
import dev.sandtable.script.Service;
import dev.sandtable.ui.balance.BalanceWindow;
import dev.sandtable.ui.data.DataWindow;
import dev.sandtable.ui.data.LevelWindow;
import dev.sandtable.ui.inspector.InspectorPanel;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.kit.Shortcuts;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.manual.ManualWindow;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.panel.ConsolePanel;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.EffectsPanel;
import dev.sandtable.ui.panel.HistoryPanel;
import dev.sandtable.ui.panel.Organising;
import dev.sandtable.ui.panel.OutlinerPanel;
import dev.sandtable.ui.panel.ProblemsPanel;
import dev.sandtable.ui.panel.ProjectPanel;
import dev.sandtable.ui.playtest.MultiplayerWindow;
import dev.sandtable.ui.profiler.ProfilerPanel;
import dev.sandtable.ui.timeline.TimelinePanel;
import dev.sandtable.ui.toolpage.ToolPanel;
import dev.sandtable.ui.trigger.TriggerEditor;
import dev.sandtable.ui.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Lays out the window for one open project. */
public final class Workbench implements AutoCloseable {
    static final String INSPECTOR = "Inspector";
    static final String PROJECT = "Project";
    static final String PROBLEMS = "Problems";

    /** Roughly, for a guess at the viewport's size before the window is laid out. */
    private static final double RAIL_WIDTH = 60;

    private static final double BARS_HEIGHT = 70;

    private final Session session;
    private final ViewportPane viewport;
    private final SafetyFlows safety;
    private final FileFlows files;
    private final Docks docks;
    private final Merging merging;
    private final ProjectPanel browser;
    private final OutlinerPanel outliner;
    private final ProfilerPanel profiler;
    private final DataWindow data;
    private final BalanceWindow balance;
    private final MultiplayerWindow multiplayer;
    private final LevelWindow settings;
    private final ManualWindow manual;
    private final BorderPane view = new BorderPane();
    private final StackPane root = new StackPane(view);
    private final Path layoutFile;
    private final Optional<ControlSocket> socket;

    Workbench(EditorWindow window, Workspace workspace) {
        session = new Session(workspace);
        // Its verbs for the window queue behind this constructor.
        socket = ControlSocket.open(new Service(
                workspace,
                (verb, folder) -> CompletableFuture.supplyAsync(
                        () -> Caller.in(folder, () -> session().carryOut(verb)), Platform::runLater)));
        layoutFile = session.project().workFolder().resolve("layout.json");
        var drops = new Drops(session, window.stage());
        viewport = new ViewportPane(session, drops);
        Docks.Layout layout = Memory.recall(layoutFile, Docks.Layout.class);
        if (!workspace.relaxed().isDone()) {
            Stage stage = window.stage();
            double scale = Screen.getPrimary().getOutputScaleX();
            viewport.drawAhead(
                    scale * (stage.getWidth() - layout.left() - layout.right() - RAIL_WIDTH),
                    scale * (stage.getHeight() - layout.bottom() - BARS_HEIGHT));
        }
        safety = new SafetyFlows(window.stage(), session, viewport::cancelGesture);
        files = new FileFlows(window, session, drops, safety, this::follow);
        var commands = new Commands(
                session,
                files,
                window.stage(),
                () -> new dev.sandtable.level.Point(
                        viewport.camera().x(), viewport.camera().z()));
        Thumbnails thumbnails = viewport.thumbnails();
        var inspector = new InspectorPanel(session, thumbnails, viewport);
        outliner = new OutlinerPanel(
                session, new Organising(window.stage(), session), viewport.steering()::frameSelection);
        browser = new ProjectPanel(session, window.stage(), thumbnails, drops, commands.importFiles);
        var tools = new ToolPanel(session, thumbnails, drops, viewport, commands.arranging());
        merging = new Merging(session, viewport);
        profiler = new ProfilerPanel(session, viewport.renderer(), viewport.frames());
        docks = new Docks(
                new ScopeMenus(session).cardsUnder(tools, viewport::lookAt),
                new StackPane(viewport, merging.hint(), new CodeCard(window.stage(), session, commands)),
                List.of(
                        Docks.Panel.of(
                                "Outliner", MaterialDesignF.FORMAT_LIST_BULLETED, outliner, Docks.Side.RIGHT_TOP),
                        Docks.Panel.of(INSPECTOR, MaterialDesignT.TUNE_VARIANT, inspector, Docks.Side.RIGHT_BOTTOM),
                        Docks.Panel.of(PROJECT, MaterialDesignF.FOLDER_OUTLINE, browser, Docks.Side.BOTTOM),
                        Docks.Panel.of(
                                "Console", MaterialDesignC.CONSOLE, new ConsolePanel(session), Docks.Side.BOTTOM),
                        Docks.Panel.of(
                                "Effects",
                                MaterialDesignF.FIRE,
                                new EffectsPanel(session, window.stage(), thumbnails),
                                Docks.Side.BOTTOM),
                        new Docks.Panel(
                                PROBLEMS,
                                MaterialDesignA.ALERT_CIRCLE_OUTLINE,
                                session.findings()
                                        .map(found ->
                                                found.isEmpty() ? PROBLEMS : PROBLEMS + " (" + found.size() + ")"),
                                new ProblemsPanel(session, this::follow),
                                Docks.Side.BOTTOM),
                        Docks.Panel.of(
                                TimelinePanel.NAME,
                                MaterialDesignT.TIMELINE_CLOCK_OUTLINE,
                                new TimelinePanel(
                                        session,
                                        commands.timeline,
                                        viewport::lookAt,
                                        List.of(commands.play, commands.openReplay)),
                                Docks.Side.BOTTOM),
                        merging.panel(),
                        Docks.Panel.of(
                                HistoryPanel.NAME,
                                MaterialDesignH.HISTORY,
                                new HistoryPanel(session, viewport.steering()::flyTo),
                                Docks.Side.BOTTOM),
                        Docks.Panel.of("Profiler", MaterialDesignS.SPEEDOMETER, profiler, Docks.Side.BOTTOM)),
                session::run);
        docks.arrange(layout);
        session.chores().add(docks::fillAll);
        merging.watch(docks);
        var triggers = new TriggerEditor(session, viewport);
        docks.share(triggers, triggers.showing());

        var palette = new CommandPalette(viewport::requestFocus);
        root.getChildren().add(palette);
        settings = new LevelWindow(
                session,
                window.stage(),
                thumbnails,
                viewport,
                List.of(commands.save, commands.undo, commands.redo, commands.manual));
        data = new DataWindow(
                session,
                window.stage(),
                thumbnails,
                List.of(commands.save, commands.undo, commands.redo, commands.manual));
        balance = new BalanceWindow(session, window.stage(), commands.manual);
        multiplayer = new MultiplayerWindow(session, window.stage(), commands.manual);
        manual = new ManualWindow(window.stage(), text -> session.run(new WindowVerbs.CopyText(text)));
        Command types = session.command(
                "Data editor", MaterialDesignT.TABLE_EDIT, "Shortcut+T", new WindowVerbs.Show(WindowVerbs.Part.DATA));
        MenuBar menus = new Menus(
                        window, session, commands, files, viewport, docks, profiler.menu(), types, triggers.command())
                .bar();
        var keymap = new Keymap(menus.getMenus());
        keymap.listenIn(root);
        viewport.onMenuRequest(new ViewportMenu(window.stage(), session, commands, keymap)::show);
        session.attach(new WindowControls(
                window,
                session,
                viewport,
                files,
                docks,
                browser,
                inspector,
                triggers,
                profiler,
                () -> palette.open(menus.getMenus()),
                settings,
                manual,
                () -> new ShortcutsDialog(keymap).show(window.stage()),
                balance::show,
                multiplayer::show,
                data::show)::run);
        view.setTop(topBar(
                menus,
                new SymmetryMenu(window.stage(), session).button(),
                new Transport(session, commands),
                commands,
                types,
                triggers.command()));
        view.setLeft(rail());
        view.setCenter(docks.view());
        view.setBottom(new StatusBar(
                session, viewport, new FarmControls(window.stage(), session), () -> docks.reveal(PROBLEMS)));

        session.state()
                .map(state -> state.play().filter(Play::isReplay).map(Play::runner))
                .subscribe((_, replay) -> replay.ifPresent(_ -> docks.reveal(TimelinePanel.NAME)));
        drops.importOn(view);
        drops.onImported(path -> {
            docks.reveal(PROJECT);
            browser.reveal(path);
        });
        session.typeMaking().onMade(() -> {
            docks.reveal(INSPECTOR);
            inspector.turnTo("Type");
        });
        session.state()
                .map(State::levelName)
                .subscribe(level -> Preferences.update(preferences ->
                        preferences.afterOpening(session.project().root(), level)));
    }

    public Session session() {
        return session;
    }

    public ViewportPane viewport() {
        return viewport;
    }

    Parent view() {
        return root;
    }

    FileFlows files() {
        return files;
    }

    void welcome() {
        Welcome.show(root, session, files, () -> {
            viewport.requestFocus();
            tourIfNew();
        });
    }

    void tour() {
        Tour.start(root, viewport::requestFocus);
    }

    void tourIfNew() {
        if (!Preferences.load().toured()) {
            tour();
        }
    }

    private static Node topBar(
            MenuBar menus, Node symmetry, Node transport, Commands commands, Command types, Command triggers) {
        menus.setMaxWidth(Region.USE_PREF_SIZE);
        menus.setMinWidth(Region.USE_PREF_SIZE);
        Node script = Widgets.styled(triggers.button(), "quiet");
        script.setId("open-triggers");
        Node ship = commands.ship.button();
        ship.setId("open-package");
        HBox sides = Widgets.styled(
                new HBox(
                        menus,
                        commands.save.iconButton(),
                        commands.undo.iconButton(),
                        commands.redo.iconButton(),
                        symmetry,
                        Widgets.styled(types.button(), "quiet"),
                        script,
                        Widgets.spacer(),
                        ship),
                "row");
        sides.setSpacing(2);
        sides.getChildren().add(sides.getChildren().size() - 1, transport);
        sides.getChildren().add(sides.getChildren().size() - 1, Widgets.spacer());
        return Widgets.styled(sides, "top-bar");
    }

    private Node rail() {
        VBox rail = Widgets.styled(new VBox(), "tool-rail");
        ObjectProperty<ToolKind> pressed = new SimpleObjectProperty<>(ToolKind.SELECT);
        session.tools().kind.subscribe(pressed::set);
        pressed.subscribe((_, kind) -> {
            if (kind != session.tools().kind.get()) {
                session.run(new ToolVerbs.Take(Choices.word(kind), null, false));
            }
        });
        rail.getChildren().addAll(Widgets.toggles(List.of(ToolKind.values()), pressed, kind -> {
            var button = new ToggleButton(kind.label(), new FontIcon(kind.icon()));
            button.setId("tool-" + kind.name().toLowerCase(Locale.ROOT));
            button.setTooltip(Shortcuts.tip(kind.about(), ToolsMenu.commandOf(kind)));
            button.addEventHandler(MouseEvent.MOUSE_CLICKED, _ -> {
                session.live().toTools();
                viewport.requestFocus();
            });
            return button;
        }));
        rail.disableProperty()
                .bind(session.playing().flatMap(on -> session.live().possible().map(live -> on && !live)));
        rail.opacityProperty().bind(session.commanding().map(on -> on ? 0.6 : 1));
        return rail;
    }

    /** Leads from a problem to its cause. */
    private void follow(Finding finding) {
        String file = finding.problem().file();
        if (finding.remedy().isPresent()) {
            return;
        } else if (finding.spot().isPresent()) {
            session.run(TriggerViewVerbs.Show.of(finding.spot().get()));
            return;
        } else if (ConflictVerbs.isConflict(finding)) {
            merging.follow(finding, docks);
            return;
        } else if (!finding.entities().isEmpty()) {
            session.run(
                    new EntityVerbs.Select(finding.entities()),
                    _ -> viewport.steering().frameSelection());
        } else if (finding.place().isPresent()) {
            viewport.lookAt(finding.place().get());
            session.tools().kind.set(ToolKind.PATHS);
            return;
        } else if (file.endsWith(".java")) {
            SourceLines.show(root.getScene().getWindow(), session.project(), finding.problem());
            return;
        } else if (finding.type().isPresent()) {
            session.subject().setValue(new Subject.Type(finding.type().get()));
        } else if (AssetPath.parse(file)
                .filter(session.art().getValue().files()::contains)
                .isPresent()) {
            session.subject().setValue(Subject.Files.of(new AssetPath(file)));
            browser.reveal(file);
        } else {
            Desktops.open(session.project().root().resolve(file));
            return;
        }
        docks.reveal(INSPECTOR);
    }

    @Override
    public void close() {
        socket.ifPresent(ControlSocket::close);
        Memory.keep(layoutFile, docks.layout());
        safety.close();
        data.close();
        balance.close();
        multiplayer.close();
        settings.close();
        manual.close();
        outliner.close();
        profiler.close();
        viewport.close();
        session.close();
    }
}
