package dev.sandtable.lab;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A game small enough to play by the dozen: each start is given one to three soldiers by chance, who charge. */
public final class Duel {
    public static final String HOSTILE = "=cmd|'\"><script>alert(1)</script>&amp;%s";

    private Duel() {}

    public static Project in(Path root) {
        Project project = TestProject.in(root);
        TestProject.write(
                root.resolve("data/soldier.toml"),
                "kind = \"unit\"\nweapon = \"sword\"\nhealth = 30\nspeed = 6\ntitle = " + Json.write(HOSTILE) + "\n");
        TestProject.write(
                root.resolve("data/sword.toml"),
                "kind = \"weapon\"\ndamage = 10\ncooldown = 0.5\nwindUp = 0.1\nbonuses = [{ against = \"mail\", factor = 2 }]\n");
        TestProject.write(root.resolve("src/duel/Duel.java"), """
                package duel;

                import dev.sandtable.api.*;
                import java.util.List;

                public final class Duel implements Rules {
                    public void start(Game game) {
                        for (Player player : game.players()) {
                            int count = player.control() == Player.Control.STRONG ? 8 : 1 + game.random(3);
                            for (int i = 0; i < count; i++) {
                                game.spawn(game.type("soldier"), player, player.start().get().plus(new Vec(0, i)), 0);
                            }
                            game.order(player, player.units(), new Order.AttackMove(new Vec(16, 16)), false);
                        }
                    }

                    public void tick(Game game) {
                        if (game.tick() == 5 && game.type("gremlin").exists() && game.random(2) == 0) {
                            throw new IllegalStateException("<b>gremlin</b>");
                        }
                        List<Player> left = game.players().stream().filter(player -> !player.units().isEmpty()).toList();
                        if (left.size() == 1 && game.tick() %% 60 == 0) {
                            game.players().forEach(player -> game.setOutcome(player, left.contains(player) ? Player.Outcome.WON : Player.Outcome.LOST));
                        }
                    }

                    public List<Measure> measures(World world, Player player) {
                        return List.of(new Measure(%s, player.start().get().x()));
                    }
                }
                """.formatted(Json.write(HOSTILE)));
        project.writeLevel("one", level(0));
        return project;
    }

    /** With a folder beside it as its store. */
    public static Project onFarm(Path root, FarmSettings farm) throws IOException {
        in(root);
        Files.createDirectories(root.resolveSibling("store"));
        Files.writeString(
                root.resolve(Project.SETTINGS_FILE),
                "\n[store]\nlocation = \"../store\"\n[farm]\naddress = \"" + farm.address() + "\"\n",
                StandardOpenOption.APPEND);
        return Project.open(root);
    }

    /** Start 1 is at x = 6 and start 2 at x = 26, with this many soldiers more. */
    public static Level level(int extra) {
        var entities = new ArrayList<>(List.of(
                Entity.of(new EntityId(1), Entity.START, 6, 16, 1),
                Entity.of(new EntityId(2), Entity.START, 26, 16, 2)));
        IntStream.range(0, extra)
                .forEach(at -> entities.add(Entity.of(new EntityId(10 + at), "soldier", 27, 12 + at, 2)));
        Level flat = Level.flat(32, "grass");
        return flat.withEntities(flat.entities().with(entities))
                .withPlayers(List.of(new Player(HOSTILE, new Colour(0x2f74e0), 1, Fields.EMPTY), Player.numbered(2)));
    }
}
