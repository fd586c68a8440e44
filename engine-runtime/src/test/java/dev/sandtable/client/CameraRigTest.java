package dev.sandtable.client;

import static dev.sandtable.client.Input.Button.LEFT;
import static dev.sandtable.client.Input.Button.MIDDLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.client.Input.Modifiers;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.render.Camera;
import dev.sandtable.sim.Battlefield;
import java.util.Random;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraRigTest {
    private final Level level = new Battlefield(128).cliff(70, 30, 100, 100).level();
    private final Ground ground = Ground.of(level);
    private final CameraRig rig = newRig();

    private CameraRig newRig() {
        var made = new CameraRig(ground, level.settings().camera(), Bindings.DEFAULTS);
        made.on(new Input.Resized(1280, 720));
        return made;
    }

    private void assertDrawnAt(Ground.Hit point, double x, double y) {
        var pixel =
                rig.camera().toPixel(point.x(), point.y(), point.z(), 1280, 720).orElseThrow();
        assertThat(Math.hypot(pixel.x - x, pixel.y - y)).isLessThan(0.5);
    }

    @Test
    void theGroundThatIsGrabbedStaysUnderThePointer() {
        Ground.Hit grabbed = rig.pick(1100, 200).orElseThrow();

        rig.on(new Input.Pressed(MIDDLE, 1100, 200, Modifiers.NONE));
        rig.on(new Input.Moved(700, 300));
        rig.on(new Input.Moved(300, 600));
        assertDrawnAt(grabbed, 300, 600);
        rig.on(new Input.Released(MIDDLE, 300, 600));
        assertDrawnAt(grabbed, 300, 600);
        assertThat(rig.camera().y()).as("it now looks at the plateau").isCloseTo(3, within(0.01));
    }

    @Test
    void theWheelAndAPinchZoomAboutThePointer() {
        Ground.Hit under = rig.pick(200, 500).orElseThrow();

        rig.on(new Input.Wheel(200, 500, 3));
        rig.on(new Input.Pinch(200, 500, 1.5));

        assertDrawnAt(under, 200, 500);
        assertThat(rig.camera().distance()).isLessThan(20);
    }

    @Test
    void altDragOrbitsAndAPlainLeftDragIsLeftToTheTools() {
        assertThat(rig.on(new Input.Pressed(LEFT, 600, 300, Modifiers.NONE))).isFalse();
        assertThat(rig.on(new Input.Moved(500, 300))).isFalse();
        assertThat(rig.on(new Input.Released(LEFT, 500, 300))).isFalse();

        assertThat(rig.on(new Input.Pressed(LEFT, 600, 300, Modifiers.ALT))).isTrue();
        rig.on(new Input.Moved(400, 700));

        assertThat(rig.camera().yaw()).isEqualTo(50);
        assertThat(rig.camera().pitch()).isEqualTo(90);
        assertThat(rig.camera().x()).isCloseTo(64, within(0.01));
    }

    @Test
    void aSwipeCarriesTheGroundWithTheFingers() {
        Ground.Hit middle = rig.pick(640, 360).orElseThrow();
        rig.on(new Input.Swipe(40, 0));
        assertDrawnAt(middle, 680, 360);
    }

    @Test
    void keysPanByTimeNotByFramesAndStopWhenFocusIsLost() {
        CameraRig smooth = newRig();
        rig.on(new Input.KeyDown("RIGHT", Modifiers.NONE));
        smooth.on(new Input.KeyDown("Right", Modifiers.NONE));
        for (int frame = 0; frame < 50; frame++) {
            smooth.advance(0.01);
            rig.advance(frame % 10 == 0 ? 0.1 : 0);
        }

        assertThat(rig.camera().x()).isGreaterThan(75).isCloseTo(smooth.camera().x(), within(0.001));
        assertThat(rig.camera().y()).as("rising onto the plateau").isGreaterThan(2);
        rig.on(new Input.FocusLost());
        smooth.on(new Input.KeyUp("Right"));
        assertThat(rig.isSteeredByKeys()).isFalse();
        assertThat(smooth.isSteeredByKeys()).isFalse();
    }

    @Test
    void noInputTakesItOffTheMapOrUnderTheGround() {
        var random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            double x = random.nextDouble(-200, 1500);
            double y = random.nextDouble(-200, 900);
            rig.on(
                    switch (random.nextInt(6)) {
                        case 0 ->
                            new Input.Pressed(MIDDLE, x, y, random.nextBoolean() ? Modifiers.ALT : Modifiers.NONE);
                        case 1 -> new Input.Released(MIDDLE, x, y);
                        case 2 -> new Input.Wheel(x, y, random.nextDouble(-12, 12));
                        case 3 -> new Input.Swipe(x - 650, y - 350);
                        default -> new Input.Moved(x, y);
                    });

            Camera camera = rig.camera();
            assertThat(camera.x()).isBetween(0.0, 128.0);
            assertThat(camera.z()).isBetween(0.0, 128.0);
            assertThat((double) camera.eye().y).isGreaterThan(ground.heightAt(camera.eye().x, camera.eye().z));
        }
    }

    @Test
    void flyingTurnsAboutTheEyeAndGoesWhereItLooks() {
        Level flat = Level.flat(128, "grass");
        var flier = new CameraRig(Ground.of(flat), flat.settings().camera(), Bindings.DEFAULTS);
        flier.setLevel(flat, CameraRig.Style.FLY);
        Vector3f eye = flier.camera().eye();
        flier.on(new Input.Pressed(Input.Button.MIDDLE, 0, 0, Input.Modifiers.ALT));
        flier.on(new Input.Moved(0, -300));
        assertThat(flier.camera().pitch()).isNegative();
        assertThat(flier.camera().eye().distance(eye)).isLessThan(0.01f);

        flier.hold(Action.PAN_UP, true);
        flier.advance(0.2);
        assertThat(flier.camera().eye().y).isGreaterThan(eye.y);
        assertThat(flier.camera().eye().z).isLessThan(eye.z);

        eye = flier.camera().eye();
        flier.setLevel(flat, CameraRig.Style.ORBIT);
        assertThat(flier.camera().y()).isZero();
        assertThat(flier.camera().eye().distance(eye)).isLessThan(0.1f);
    }

    @Test
    void theGamesViewStaysInsideThePlayableBounds() {
        Level flat = Level.flat(128, "grass");
        Level bordered = flat.withSettings(flat.settings().with("border", Fields.of("west", 20)));
        var game = new CameraRig(Ground.of(bordered), flat.settings().camera(), Bindings.DEFAULTS);
        game.setLevel(bordered, CameraRig.Style.GAME);
        game.hold(Action.PAN_LEFT, true);
        game.hold(Action.ZOOM_OUT, true);
        for (int frame = 0; frame < 100; frame++) {
            game.advance(0.1);
        }
        assertThat(game.camera().x()).isEqualTo(20);
        assertThat(game.camera().distance()).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 4096})
    void theWholeMapFitsThePictureFromACorner(int size) {
        Level flat = Level.flat(size, "grass");
        var wide = new CameraRig(
                Ground.of(flat), new LevelSettings.StartCamera(0, 0, 45, 70, 10, Fields.EMPTY), Bindings.DEFAULTS);
        wide.on(new Input.Resized(750, 470));
        wide.frameMap();
        for (int corner = 0; corner < 4; corner++) {
            Vector2f pixel = wide.camera()
                    .toPixel((corner & 1) * size, 0, (corner >> 1) * size, 750, 470)
                    .orElseThrow();
            assertThat(pixel.x).isBetween(0f, 750f);
            assertThat(pixel.y).isBetween(0f, 470f);
        }
    }

    @Test
    void aFramedViewSurvivesAsAStartCamera() {
        rig.frame(85, 50, 6);
        Camera framed = rig.camera();
        CameraRig other = newRig();

        other.show(rig.asStartCamera(level.settings().camera()));

        assertDrawnAt(new Ground.Hit(85, 3, 50), 640, 360);
        assertThat(other.camera().eye().distance(framed.eye())).isLessThan(0.02f);
    }
}
