package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Assets;
import dev.sandtable.audio.Mixer;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.ground.Ground;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample's screen, with no window and no art. */
class SampleScreenTest {
    @Test
    void everyTypeCanBeSelectedAndEachOfItsButtonsClickedAndAimed(@TempDir Path folder) {
        Project sample = Project.open(Installation.sample());
        Catalog types = sample.readCatalog();
        List<String> names = types.names(kind -> kind == Kind.UNIT || kind == Kind.BUILDING);
        Level level = Level.flat(128, "grass")
                .withEntities(Entities.EMPTY.with(IntStream.range(0, names.size())
                        .mapToObj(i -> Entity.of(
                                new EntityId(i + 1), names.get(i), 16 + 12 * (i % 8), 40 + 12 * Math.floorDiv(i, 8), 1))
                        .toList()));
        var rig = new CameraRig(Ground.of(level), level.settings().camera(), Bindings.DEFAULTS);
        var venue = new Venue(
                true,
                new Profile(folder),
                Bindings.DEFAULTS,
                Mixer.open(Optional::empty),
                LinkedHashMap::new,
                () -> 0,
                () -> {});
        try (var runner = new MatchRunner(new Match(level, types, GameCode.of(sample), 1), Match.MOST_TICKS, () -> {});
                var client = new Client(venue, runner, level, rig, Client.Role.PLAYER)) {
            client.on(new Input.Resized(960, 540));
            for (long id = 1; id <= names.size(); id++) {
                for (int tile = 0; tile < 12; tile++) {
                    client.controls().select(Set.of(id));
                    click(client, types, Input.Button.RIGHT, 480, 200);
                    click(client, types, Input.Button.LEFT, 716 + 51 * (tile % 5), 396 + 51 * Math.floorDiv(tile, 5));
                    click(client, types, Input.Button.LEFT, 480, 200);
                    assertThat(client.hasScreen())
                            .as("button %d of %s", tile, names.get((int) id - 1))
                            .isTrue();
                }
                runner.step();
            }

            assertThat(runner.peek(Match::replay).join().orders().stream()
                            .map(stamped -> stamped.order().words())
                            .collect(Collectors.joining()))
                    .contains("\"produce\"", "\"cast\"", "\"setRally\"");
        }
    }

    private static void click(Client client, Catalog types, Input.Button button, double x, double y) {
        client.on(new Input.Pressed(button, x, y, Input.Modifiers.NONE));
        client.on(new Input.Released(button, x, y));
        for (int frame = 0; frame < 2; frame++) {
            client.advance(0, types, Assets.EMPTY);
            client.awaitScreen(20_000);
        }
    }
}
