package dev.sandtable.client;

import static dev.sandtable.client.Input.Button.LEFT;
import static dev.sandtable.client.Input.Button.RIGHT;
import static dev.sandtable.client.Sitting.click;
import static dev.sandtable.client.Sitting.inTurn;
import static dev.sandtable.client.Sitting.tap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.core.Fixed;
import dev.sandtable.match.SavedGame;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Drawing;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientTest {
    private static final Rect BUTTON = new Rect(20, 20, 100, 40);

    private final Battlefield field = new Battlefield(64);
    private final long worker = field.place("worker", 1, 26, 30);
    private final long soldier = field.place("swordsman", 1, 30, 33);
    private final List<Object> seen = new CopyOnWriteArrayList<>();
    private Path folder;
    private Sitting at;

    @BeforeEach
    void sitDown(@TempDir Path userFolder) {
        folder = userFolder;
        at = new Sitting(field.level(), folder, false);
    }

    @AfterEach
    void leave() {
        at.close();
    }

    @Test
    void altEnterSwitchesFullScreenWhichIsRemembered() {
        var chord = new Input.KeyDown("Return", new Input.Modifiers(false, false, true));

        at.send(Sitting.tap("Return"));
        assertThat(new Profile(folder).get(Shell.Option.FULL_SCREEN)).isZero();
        at.send(chord);
        assertThat(new Profile(folder).get(Shell.Option.FULL_SCREEN)).isOne();
    }

    private void selectAll() {
        at.send(new Input.KeyDown("A", new Input.Modifiers(false, true, false)), new Input.KeyUp("A"));
    }

    private void note(boolean happened, Object what) {
        if (happened) {
            seen.add(what);
        }
    }

    @Test
    void theMouseReachesNothingUnderAPanel() {
        selectAll();
        at.show(frame -> frame.ui().panel(frame.ui().bounds()));
        Camera before = at.rig.camera();

        at.send(inTurn(at.clickGround(LEFT, 34, 30), at.clickGround(RIGHT, 34, 30)));
        at.send(new Input.Wheel(600, 300, 2));

        assertThat(at.client.controls().selection()).containsExactlyInAnyOrder(worker, soldier);
        assertThat(at.orders()).isEmpty();
        assertThat(at.rig.camera()).isEqualTo(before);
    }

    @Test
    void everyClickOfASlowFrameLandsOnceAndOnlyOnTheTopmostEnabledButton() {
        at.show(frame -> {
            note(frame.ui().button(BUTTON, "Under"), "under");
            note(frame.ui().button(BUTTON.part(50, 0, 100, 40), "Over"), "over");
            note(frame.ui().button(BUTTON.part(0, 50, 100, 40), "Off", Ui.State.DISABLED), "off");
        });

        at.send(inTurn(click(LEFT, 30, 30), click(LEFT, 100, 30), click(LEFT, 30, 80), click(LEFT, 30, 30)));
        at.send(new Input.Pressed(LEFT, 30, 30, Input.Modifiers.NONE), new Input.Released(LEFT, 400, 30));

        assertThat(seen).containsExactly("under", "over", "under");
    }

    @Test
    void aModalKeepsTheMouseFromWhatIsUnderItAndTheKeysFromTheEngine() {
        at.show(frame -> {
            note(frame.ui().button(BUTTON, "Under"), "under");
            frame.ui().modal();
        });

        at.send(inTurn(click(LEFT, 30, 30), tap("Space")));

        assertThat(seen).isEmpty();
        assertThat(at.runner.status().paused()).isTrue();
    }

    @Test
    void pointsFollowTheDisplaysScale() {
        at.client.setDensity(1, 2);
        at.send(new Input.Resized(2560, 1440));
        at.show(frame -> note(frame.ui().button(BUTTON, "Go"), frame.ui().bounds()));

        at.send(inTurn(click(LEFT, 30, 30), click(LEFT, 230, 110)));

        assertThat(seen).containsExactly(new Rect(0, 0, 1280, 720));
        assertThat(at.scene().screen()).extracting(Drawing::width).isEqualTo(2560);
    }

    @Test
    void aFieldTakesTheKeyboardUntilEnter() {
        var text = new AtomicReference<>("");
        at.show(frame -> {
            text.set(frame.ui().field(BUTTON, text.get()));
            note(frame.controls().action("jump", "Jump", "J").pressed(), "jump");
        });

        at.send(click(LEFT, 30, 30));
        at.send(inTurn(tap("J"), new Input[] {new Input.Typed("jЖ😀")}, tap("BACK_SPACE"), tap("Space")));
        at.send(tap("Enter"));
        at.send(inTurn(tap("J"), new Input[] {new Input.Typed("j")}));

        assertThat(text).hasValue("jЖ");
        assertThat(seen).containsExactly("jump");
        assertThat(at.runner.status().paused()).isTrue();
    }

    @Test
    void aPasteReplacesWhatIsSelectedHoweverSoonAfterTheClick() {
        var text = new AtomicReference<>("old code");
        var control = new Input.Modifiers(false, true, false);
        Input[] selectAll = {new Input.KeyDown("A", control), new Input.KeyUp("A")};
        Input[] paste = {new Input.KeyDown("V", control), new Input.KeyUp("V")};
        at.client.setClipboard(new Clipboard(() -> "new", _ -> {}));
        at.show(frame -> text.set(frame.ui().field(BUTTON, text.get())));

        at.send(paste);
        assertThat(text).hasValue("old code");
        at.send(inTurn(click(LEFT, 30, 30), selectAll, paste, paste));
        assertThat(text).hasValue("newnew");
        at.send(inTurn(selectAll, click(LEFT, 30, 30), tap("BACK_SPACE")));
        assertThat(text).hasValue("newne");
        at.send(inTurn(selectAll, tap("BACK_SPACE")));
        assertThat(text).hasValue("");
    }

    @Test
    void aListScrollsWithinItsContentAndWhatIsCutOffTakesNoClick() {
        var offset = new AtomicReference<>(0.0);
        at.show(frame -> offset.set(frame.ui()
                .scroll(
                        new Rect(0, 0, 200, 100),
                        300,
                        offset.get(),
                        list -> note(frame.ui().button(list.part(0, 250, 100, 50), "Last"), "last"))));

        at.send(click(LEFT, 30, 270));
        assertThat(seen).isEmpty();
        at.send(new Input.Moved(30, 70), new Input.Wheel(30, 70, -50));
        at.send(click(LEFT, 30, 70));

        assertThat(offset).hasValue(200.0);
        assertThat(seen).containsExactly("last");
    }

    @Test
    void actionsGiveHeldStateEdgesAndSums() {
        at.show(frame -> {
            Controls.Action jump = frame.controls().action("jump", "Jump", "MouseMiddle");
            double zoom = frame.controls().action("zoom", "Zoom", "Wheel").axis();
            note(jump.pressed(), "pressed, held " + jump.held());
            note(jump.released(), "released, held " + jump.held());
            note(zoom != 0, zoom);
        });
        Camera before = at.rig.camera();

        at.send(new Input.Pressed(Input.Button.MIDDLE, 500, 300, Input.Modifiers.NONE), new Input.Moved(600, 300));
        at.send(new Input.FocusLost());
        at.send(new Input.Wheel(500, 300, 1), new Input.Wheel(500, 300, 0.5));

        assertThat(seen).containsExactly("pressed, held true", "released, held false", 1.5);
        assertThat(at.rig.camera())
                .as("the screen has taken these from the camera")
                .isEqualTo(before);
    }

    @Test
    void bindingsAndOptionsAreRememberedForTheUser() {
        at.show(frame -> frame.controls().capture().ifPresent(key -> {
            frame.controls().action("stop").bind(key);
            frame.shell().setOption(Shell.Option.UI_SCALE, 9);
            seen.add(frame.controls().action("hold").bind("Hyper+Q"));
        }));
        at.send(tap("Q"));
        at.close();

        at = new Sitting(field.level(), folder, false);
        selectAll();
        at.send(inTurn(tap("S"), tap("Q"), tap("H")));

        assertThat(seen).containsExactly(false);
        assertThat(at.orders()).extracting(Order::kind).containsExactly(Order.Kind.STOP, Order.Kind.HOLD);
        assertThat(new Profile(folder).get(Shell.Option.UI_SCALE)).isEqualTo(2);
    }

    @Test
    void damagedOptionsLeaveTheDefaults() throws IOException {
        Files.writeString(folder.resolve("options.json"), "{\"options\": {\"volume\": 0.2");

        assertThat(new Profile(folder).get(Shell.Option.VOLUME)).isEqualTo(1);
    }

    @Test
    void aRightClickGivesTheUsualOrderToThoseThatTheScreenLeaves() {
        selectAll();
        at.show(frame -> frame.seat()
                .ifPresent(seat -> seat.rightClick()
                        .ifPresent(click -> seat.order(
                                List.of(frame.world().unit(worker).orElseThrow()),
                                new dev.sandtable.api.Order.Patrol(click.place()),
                                false))));

        at.send(at.clickGround(RIGHT, 36, 28));

        assertThat(at.orders())
                .extracting(Order::kind, order -> order.units()[0], order -> order.units().length)
                .containsExactly(tuple(Order.Kind.PATROL, worker, 1), tuple(Order.Kind.MOVE, soldier, 1));
    }

    @Test
    void aClickRightAfterAHotkeyIsAimedAndKeepsTheSelection() {
        selectAll();
        var aiming = new AtomicBoolean();
        at.show(frame -> {
            if (aiming.get()) {
                frame.seat()
                        .orElseThrow()
                        .aim()
                        .ifPresent(click -> seen.add(Math.round(click.place().x())));
            }
            aiming.compareAndSet(
                    false, frame.controls().action("build", "Build", "S").pressed());
        });

        at.send(inTurn(tap("S"), at.clickGround(LEFT, 36, 32)));

        assertThat(seen).containsExactly(36L);
        assertThat(at.client.controls().selection()).hasSize(2);
        assertThat(at.orders()).as("the engine's stop has the same key").isEmpty();
        assertThat(at.client.cursor()).isPresent();
    }

    @Test
    void theMinimapMovesTheCameraAndTakesOrders() {
        selectAll();
        at.show(frame -> frame.ui().minimap(new Rect(100, 100, 128, 128)));

        at.send(inTurn(click(LEFT, 120, 200), click(RIGHT, 200, 140)));

        assertThat(List.of(at.rig.camera().x(), at.rig.camera().z())).containsExactly(10.0, 50.0);
        assertThat(at.orders())
                .extracting(Order::kind, Order::x, Order::z)
                .containsExactly(tuple(Order.Kind.MOVE, Fixed.of(50.0), Fixed.of(20.0)));
    }

    @Test
    void thePointerAtAnEdgeScrollsUntilItLeavesOrTheOptionIsOff() {
        double before = at.rig.camera().x();
        at.send(new Input.Moved(1279, 300));
        at.rig.advance(0.1);
        assertThat(at.rig.camera().x()).isGreaterThan(before + 1);

        at.send(new Input.Exited());
        assertThat(at.rig.isSteeredByKeys()).isFalse();

        at.show(frame -> frame.shell().setOption(Shell.Option.EDGE_SCROLLING, 0));
        at.send(new Input.Moved(1279, 300));
        assertThat(at.rig.isSteeredByKeys()).isFalse();
    }

    @Test
    void anEndlessScreenIsShownAsAFaultUntilNewCodeComesAndThePlayerCanGoOn() {
        selectAll();
        at.show(frame -> {
            frame.shell().quit();
            while (true) {
                frame.ui().fill(new Rect(0, 0, 0, 0), -1);
            }
        });
        at.send(at.clickGround(RIGHT, 36, 28));

        assertThat(at.client.hasScreen()).isFalse();
        assertThat(at.scene().screen()).as("the fault's banner").isNotNull();
        assertThat(at.client.takeExit()).isEmpty();
        assertThat(at.orders()).extracting(Order::kind).containsExactly(Order.Kind.MOVE);

        Sitting.script = _ -> {};
        for (int swap = 0; swap < 2; swap++) {
            at.runner
                    .call(match -> {
                        match.swap(Sitting.module(), Battlefield.TYPES);
                        return true;
                    })
                    .join();
            at.send();
        }
        assertThat(at.client.hasScreen()).isTrue();
        assertThat(Sitting.CALLS).containsExactly("start", "reloaded", "stop", "reloaded");
    }

    @Test
    void anIdleEditorRunsNoFrames() {
        at.close();
        at = new Sitting(field.level(), folder, true);
        at.show(frame -> {
            frame.ui().minimap(BUTTON);
            seen.add(frame.seconds());
        });
        at.send();
        seen.clear();

        at.send();
        assertThat(seen).isEmpty();
        at.send(new Input.Moved(300, 300));
        assertThat(seen).isNotEmpty();
    }

    /** Runs something in one frame. */
    private void once(Consumer<Shell> action) {
        var done = new AtomicBoolean();
        at.show(frame -> {
            if (!done.getAndSet(true)) {
                action.accept(frame.shell());
            }
            frame.shell().failure().ifPresent(seen::add);
        });
    }

    @Test
    void aSaveMayHaveAnyLabelAndADamagedOneIsReportedWithoutHidingTheRest() throws IOException {
        String label = "../con: Сохранение?";
        once(shell -> shell.save(label));
        once(shell -> shell.save(label));
        Files.writeString(folder.resolve("saves/torn.save"), "torn");
        once(shell -> shell.load(shell.saves().getFirst()));

        Path file = ((Exit.Load) at.client.takeExit().orElseThrow()).file();
        assertThat(SavedGame.read(file).label()).isEqualTo(label);
        assertThat(seen).singleElement().asString().contains("torn.save");

        once(shell -> shell.saves().forEach(shell::delete));
        assertThat(folder.resolve("saves").toFile().list()).containsExactly("torn.save");
    }

    @Test
    void aLevelStartsWithTheChosenControlsAndWithoutTheOtherSides() {
        once(shell -> shell.start(shell.levels().getFirst(), Map.of(2, Player.Control.STRONG)));

        assertThat(((Exit.Start) at.client.takeExit().orElseThrow()).level().players())
                .extracting(player -> player.control().name())
                .containsExactly("CLOSED", "STRONG");
    }
}
