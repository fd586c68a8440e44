package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Story;
import dev.sandtable.api.Text;
import dev.sandtable.api.Vec;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.game.Toys;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Language;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.render.Camera;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mission's story at a client whose game has no screen. */
class NarratorTest {
    private static final CameraPath PATH = Schema.of(CameraPath.class).bind((Fields) Json.parse("""
            {"id": "00000000000000aa", "name": "Opening",
             "keys": [{"seconds": 0, "x": 10, "z": 10}, {"seconds": 2, "x": 50, "z": 50, "pitch": 5}]}"""));

    @TempDir
    Path folder;

    public static final class Tale implements Rules {
        @Override
        public void tick(Game game) {
            Story story = game.story(game.player(1));
            switch (game.tick()) {
                case 10 -> story.playCutScene("Opening");
                case 200 -> story.moveCamera(new Vec(40, 24), 1);
                case 300 -> {
                    story.setNextLevel("dry_plain");
                    story.end(Player.Outcome.WON, Text.EMPTY);
                }
                default -> {}
            }
        }
    }

    private Sitting sit() {
        var field = new Battlefield(64).teams(1, 2);
        field.place("worker", 1, 32, 32);
        return new Sitting(field.level().withMission(Mission.EMPTY.with(PATH)), folder, false, Toys.module(Tale.class));
    }

    private static void seek(Sitting sitting, int tick) {
        sitting.runner
                .peek(match -> {
                    match.seek(tick);
                    match.publish();
                    return true;
                })
                .join();
        sitting.send();
    }

    @Test
    void aCutSceneTakesTheCameraAndTheKeysUntilEscapeAndARewindBringsItBack() {
        try (Sitting sitting = sit()) {
            Camera own = sitting.rig.camera();
            Camera halfway = Dolly.at(PATH, 1, Ground.of(sitting.match.level()));
            seek(sitting, 70);
            assertThat(sitting.scene().camera()).isEqualTo(halfway);
            assertThat(sitting.scene().screen()).isNotNull();

            sitting.send(new Input.Wheel(600, 300, 3));
            sitting.send(Sitting.tap("Escape"));
            assertThat(sitting.orders()).containsExactly(Order.skip(1));
            seek(sitting, 72);
            assertThat(sitting.scene().camera()).isNotIn(own, halfway);
            sitting.client.advance(1, Battlefield.TYPES, Assets.EMPTY);
            assertThat(sitting.scene().camera()).isEqualTo(own);

            seek(sitting, 70);
            assertThat(sitting.scene().camera()).isEqualTo(halfway);
        }
    }

    @Test
    void theCameraSlidesToAPlaceAndIsThenThePlayersAgain() {
        try (Sitting sitting = sit()) {
            sitting.rig.lookAt(20, 24);
            seek(sitting, 200);
            seek(sitting, 230);
            assertThat(sitting.scene().camera().x()).isCloseTo(30, within(0.01));
            seek(sitting, 260);
            assertThat(sitting.scene().camera().x()).isCloseTo(40, within(0.01));
            sitting.rig.lookAt(20, 24);
            seek(sitting, 270);
            assertThat(sitting.scene().camera().x()).isCloseTo(20, within(0.01));
        }
    }

    @Test
    void continueStartsTheNextLevel() {
        try (Sitting sitting = sit()) {
            seek(sitting, 300);
            sitting.send(Sitting.click(Input.Button.LEFT, 540, 350));
            assertThat(sitting.client.takeExit()).containsInstanceOf(Exit.Start.class);
        }
    }

    @Test
    void textIsTranslatedAndItsArgumentsStayText() {
        Phrase wave = Phrase.of(new EntityId(7), "wave", "Wave {1} of {2}")
                .translated(Language.parse("de"), "Von {2}: Welle {1}");
        Level level = Level.flat(32, "grass").withMission(Mission.EMPTY.with(wave));
        Text text = Text.phrase(wave.id().toString()).with(Text.of("$1 {2}"), Text.of("10"));
        assertThat(Wording.of(text, level, "de-AT")).isEqualTo("Von 10: Welle $1 {2}");
        assertThat(Wording.of(Text.phrase("wave").with(Text.of("3")), level, "en"))
                .isEqualTo("Wave 3 of {2}");
        assertThat(Wording.of(new Text("absent", "Lives", List.of(Text.of("17"))), level, "de"))
                .isEqualTo("Lives 17");
    }
}
