package dev.sandtable.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Game;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Vec;
import dev.sandtable.code.GameModule;
import dev.sandtable.game.Toys;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.sim.Battlefield;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchSoundsTest {
    @AutoClose
    private final Booth booth = new Booth();

    private final MatchSounds sounds = new MatchSounds(booth.mixer);
    private final Battlefield field = new Battlefield(64);

    MatchSoundsTest() {
        // Each is over before the next tick, so that it is counted once.
        for (String name : List.of("twang", "thud", "cry", "horn", "alarm", "yes")) {
            booth.sound(name, "'gap': 0", Booth.tone(500, 0.005, 1));
        }
        booth.type(
                "bow",
                "'kind': 'weapon', 'damage': 60, 'range': 9, 'cooldown': 1, 'windUp': 0.5, 'projectileSpeed': 30, 'shot': {'attackSound': 'twang', 'impactSound': 'thud'}");
        booth.type("archer", "'kind': 'unit', 'weapon': 'bow', 'speed': 0, 'look': {'sounds': {'selected': 'yes'}}");
        booth.type("sheep", "'kind': 'unit', 'speed': 0, 'sight': 3, 'look': {'sounds': {'death': 'cry'}}");
        field.place("archer", 1, 29, 32);
        field.place("sheep", 2, 35, 32);
        field.place("sheep", 3, 60, 60);
    }

    static final class Herald implements Rules {
        @Override
        public void tick(Game game) {
            if (game.tick() == 3) {
                game.sound(game.type("horn"), new Vec(30, 32));
                game.sound(game.type("alarm"), game.player(3));
            }
        }
    }

    private Match match(GameModule module) {
        return new Match(field.level(), booth.catalog, module, 1);
    }

    private List<String> frame(Match match, int player) {
        match.views().seeAs(player);
        match.publish();
        try (MatchView view = match.views().acquire()) {
            sounds.follow(view, player, Booth.CAMERA);
        }
        List<String> heard = booth.playing();
        booth.hear(0.02);
        return heard;
    }

    /** Each step is drawn twice. */
    private List<String> watch(Match match, int player, int ticks, int ticksAFrame) {
        var heard = new ArrayList<String>();
        for (int tick = 0; tick < ticks; tick += ticksAFrame) {
            match.step(ticksAFrame);
            heard.addAll(frame(match, player));
            heard.addAll(frame(match, player));
        }
        return heard;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7})
    void eachShotHitAndDeathIsHeardOnce(int ticksAFrame) {
        assertThat(watch(match(GameModule.NONE), 1, 3 * MatchView.TICKS_PER_SECOND, ticksAFrame))
                .containsExactly("twang", "thud", "twang", "thud", "cry");
    }

    @ParameterizedTest
    @CsvSource({"1, horn", "3, alarm"})
    void aCueIsHeardByThoseWhoSeeItOrWhomItIsFor(int player, String heard) {
        assertThat(watch(match(Toys.module(Herald.class)), player, 10, 1)).containsExactly(heard);
    }

    @Test
    void aFightUnderTheFogIsSilent() {
        assertThat(watch(match(GameModule.NONE), 3, 3 * MatchView.TICKS_PER_SECOND, 2))
                .isEmpty();
    }

    @Test
    void aJumpIsSilentAndWhatIsPlayedAgainIsHeardAgain() {
        Match match = match(Toys.module(Herald.class));
        assertThat(watch(match, 1, 180, 180)).isEmpty();
        match.seek(0);
        assertThat(frame(match, 1)).isEmpty();
        assertThat(watch(match, 1, 180, 3)).containsExactly("horn", "twang", "thud", "twang", "thud", "cry");
    }

    @Test
    void aUnitAnswersWithItsOwnSoundOrNone() {
        sounds.selected("archer");
        sounds.ordered("archer");
        sounds.selected("sheep");
        assertThat(booth.playing()).containsExactly("yes");
    }
}
