package dev.sandtable.client;

import static dev.sandtable.client.Input.Button.LEFT;
import static dev.sandtable.client.Input.Button.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.client.Input.Modifiers;
import dev.sandtable.core.Fixed;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayControlsTest {
    private final Battlefield field = new Battlefield(64);
    private final long first = field.place("worker", 1, 24, 30);
    private final long second = field.place("worker", 1, 27, 33);
    private final long house = field.place("house", 1, 22, 36);
    private final long enemy = field.place("swordsman", 2, 44, 30);
    private final Level level = field.level();
    private final Match match = new Match(level, Battlefield.TYPES, 1);
    private final CameraRig rig =
            new CameraRig(Ground.of(level), level.settings().camera(), Bindings.DEFAULTS);
    private final List<Order> orders = new ArrayList<>();
    private long nanos;
    private PlayControls controls =
            new PlayControls(level, match.views(), rig, Bindings.DEFAULTS, orders::add, () -> nanos);

    @BeforeEach
    void sizeThePicture() {
        rig.on(new Input.Resized(1280, 720));
    }

    private Vector2f pixel(double x, double y, double z) {
        return rig.camera().toPixel(x, y, z, 1280, 720).orElseThrow();
    }

    private void click(Input.Button button, Vector2f at, Modifiers held) {
        controls.on(new Input.Pressed(button, at.x, at.y, held));
        controls.on(new Input.Released(button, at.x + 1, at.y));
    }

    private void click(Input.Button button, double x, double z) {
        click(button, pixel(x, 0, z), Modifiers.NONE);
    }

    private boolean press(String key) {
        return controls.on(new Input.KeyDown(key, Modifiers.NONE));
    }

    private void assertLastOrder(Order.Kind kind, double x, double z) {
        Order order = orders.getLast();
        assertThat(order.kind()).isEqualTo(kind);
        assertThat(order.units()).containsExactly(first);
        assertThat(order.x()).isCloseTo(Fixed.of(x), within(Fixed.of(0.02)));
        assertThat(order.z()).isCloseTo(Fixed.of(z), within(Fixed.of(0.02)));
    }

    @Test
    void aClickOnTheHeadOrFeetSelectsAndShiftAddsOrRemoves() {
        click(LEFT, pixel(24, 1.7, 30), Modifiers.NONE);
        click(LEFT, pixel(27, 0, 33), Modifiers.SHIFT);
        assertThat(controls.overlay().selected()).containsExactlyInAnyOrder(first, second);

        click(LEFT, pixel(24, 1, 30), Modifiers.SHIFT);
        assertThat(orders.getLast()).isEqualTo(Order.select(1, second));

        click(LEFT, 22, 36);
        assertThat(controls.selection()).containsExactly(house);
        click(LEFT, 44, 30);
        assertThat(controls.selection()).isEmpty();
    }

    @Test
    void aBoxSelectsOnlyThePlayersOwnUnits() {
        controls.on(new Input.Pressed(LEFT, 1270, 710, Modifiers.NONE));
        controls.on(new Input.Moved(10, 10));
        assertThat(controls.overlay().box()).isNotNull();
        assertThat(orders).isEmpty();
        controls.on(new Input.Released(LEFT, 10, 10));

        assertThat(controls.selection()).containsExactlyInAnyOrder(first, second);
        assertThat(controls.overlay().box()).isNull();
    }

    @Test
    void aRightClickMovesToGroundAndAttacksAnEnemy() {
        click(RIGHT, 35, 28);
        assertThat(orders).as("with nothing selected").isEmpty();

        click(LEFT, 24, 30);
        click(RIGHT, 35, 28);
        assertLastOrder(Order.Kind.MOVE, 35, 28);
        assertThat(controls.hint()).contains("Right-click: move");

        click(RIGHT, 44, 30);
        assertThat(orders.getLast()).isEqualTo(Order.attack(1, new long[] {first}, enemy));
        assertThat(controls.hint()).contains("Right-click: attack");
        assertThat(controls.overlay().markers()).hasSize(2);
        controls.advance(1);
        assertThat(controls.isAnimating()).isFalse();
    }

    @Test
    void aThenAClickAttackMovesAndSStops() {
        click(LEFT, 24, 30);
        press("A");
        assertThat(controls.hint()).contains("attack-move here");
        click(LEFT, 35, 28);
        assertLastOrder(Order.Kind.ATTACK_MOVE, 35, 28);

        press("S");
        assertThat(orders.getLast()).isEqualTo(Order.stop(1, first));
    }

    @Test
    void escapeCancelsTheAimThenTheSelectionAndThenIsTheHosts() {
        click(LEFT, 24, 30);
        press("A");
        click(RIGHT, 35, 28);
        press("A");

        assertThat(press("Escape")).isTrue();
        assertThat(controls.selection()).containsExactly(first);
        assertThat(press("Escape")).isTrue();
        assertThat(press("Escape")).isFalse();
        assertThat(orders).extracting(Order::kind).containsOnly(Order.Kind.SELECT);
    }

    @Test
    void aDoubleClickOrCtrlClickSelectsAllOfAType() {
        click(LEFT, 24, 30);
        nanos += 1_000_000_000;
        click(LEFT, 24, 30);
        assertThat(controls.selection()).containsExactly(first);
        click(LEFT, 24, 30);
        assertThat(controls.selection()).containsExactlyInAnyOrder(first, second);
        click(LEFT, 22, 36);
        click(LEFT, pixel(27, 0, 33), new Modifiers(true, true, false));
        assertThat(controls.selection()).containsExactlyInAnyOrder(first, second, house);
    }

    @Test
    void aGroupIsSetAddedToRecalledAndShownAndAReplayKnowsIt() {
        click(LEFT, 24, 30);
        controls.on(new Input.KeyDown("DIGIT3", new Modifiers(false, true, false)));
        assertThat(orders.getLast()).isEqualTo(Order.group(1, 3, first));
        click(LEFT, 22, 36);
        controls.on(new Input.KeyDown("3", Modifiers.SHIFT));
        click(LEFT, 27, 33);
        controls.on(new Input.KeyDown("3", Modifiers.SHIFT));
        press("3");
        assertThat(controls.selection()).containsExactlyInAnyOrder(first, second, house);
        assertThat(rig.camera().x()).isEqualTo(32);
        press("3");
        assertThat(rig.camera().x()).isEqualTo(27);
        press("4");
        assertThat(controls.selection()).hasSize(3);

        orders.forEach(match::submit);
        match.step(1);
        match.publish();
        assertThat(new PlayControls(level, match.views(), rig, Bindings.DEFAULTS, null).hint())
                .contains("Groups: 3");
    }

    @Test
    void keysPatrolAndHoldAFriendIsFollowedAndShiftQueues() {
        click(LEFT, 24, 30);
        press("P");
        click(LEFT, pixel(35, 0, 28), Modifiers.SHIFT);
        click(LEFT, pixel(35, 0, 24), Modifiers.SHIFT);
        assertLastOrder(Order.Kind.PATROL, 35, 24);
        assertThat(orders.getLast().queued()).isTrue();
        controls.on(new Input.KeyUp("Left Shift"));
        click(RIGHT, 27, 33);
        assertThat(orders.getLast()).isEqualTo(Order.follow(1, new long[] {first}, second));
        controls.on(new Input.KeyDown("H", Modifiers.SHIFT));
        assertThat(orders.getLast()).isEqualTo(Order.hold(1, first).afterwards());
    }

    @Test
    void anEnemyInTheFogCannotBePicked() {
        match.publish();
        click(LEFT, 24, 30);
        click(RIGHT, 44, 30);
        assertLastOrder(Order.Kind.MOVE, 44, 30);
    }

    @Test
    void tabPlaysAsTheNextPlayer() {
        click(LEFT, 24, 30);
        press("Tab");
        controls.on(new Input.KeyDown("A", new Modifiers(false, true, false)));

        assertThat(orders.getLast()).isEqualTo(Order.select(2, enemy));
        press("Tab");
        assertThat(controls.player()).isEqualTo(1);
    }

    @Test
    void theDeadLeaveTheSelection() {
        click(LEFT, 24, 30);
        match.submit(Order.attackMove(2, new long[] {enemy}, Fixed.of(24), Fixed.of(30)));
        match.step(1500);
        match.publish();

        assertThat(controls.selection()).isEmpty();
    }

    @Test
    void aReplayShowsItsPlayersSelectionAndTakesNoClick() {
        controls = new PlayControls(level, match.views(), rig, Bindings.DEFAULTS, null);
        match.submit(Order.select(1, second));
        match.step(1);
        match.publish();

        click(LEFT, 24, 30);
        click(RIGHT, 35, 28);

        assertThat(controls.overlay().selected()).containsExactly(second);
        assertThat(controls.overlay().markers()).isEmpty();
    }
}
