package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Player;
import dev.sandtable.api.World;
import dev.sandtable.core.schema.Json;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.match.SavedGame;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.awt.Color;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays the packaged sample with the desktop's own pointer, and watches its pixels. It needs an X display. */
@Tag("slow")
@Timeout(600)
class PlayedByMouseTest {
    private Robot robot;
    private int left;
    private int top;

    private static Project duel(Path folder) {
        Project project = NewProject.create(folder, NewProject.Template.SAMPLE);
        var entities = new ArrayList<Entity>();
        entities.add(Entity.of(new EntityId(1), "keep", 20, 32, 1));
        entities.add(Entity.of(new EntityId(2), "keep", 48, 32, 2));
        for (int i = 0; i < 12; i++) {
            entities.add(Entity.of(new EntityId(10 + i), "swordsman", 27 + i % 3, 29 + Math.floorDiv(i, 3), 1));
        }
        for (int i = 0; i < 2; i++) {
            entities.add(Entity.of(new EntityId(30 + i), "house", 6, 26 + 10 * i, 1));
        }
        Level flat = Level.flat(64, "grass");
        LevelSettings settings = flat.settings()
                .with("camera", Json.parse("{\"x\": 20, \"z\": 32, \"yaw\": 0, \"pitch\": 60, \"distance\": 36}"));
        project.writeLevel(
                project.settings().startLevel(),
                flat.withSettings(settings).withEntities(Entities.EMPTY.with(entities)));
        return project;
    }

    @Test
    void fromTheMainMenuThroughASaveAndALoadToVictory(@TempDir Path folder) throws Exception {
        Project project = duel(folder.resolve("duel"));
        Path launcher =
                Packager.build(project, folder.resolve("out"), (_, _) -> {}).launcher();
        Path log = folder.resolve("log");
        var builder = new ProcessBuilder(launcher.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        for (String place : List.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")) {
            builder.environment().put(place, folder.resolve("user").toString());
        }
        // Not a folder, so no builder of caches outlives the test.
        builder.environment().put("XDG_CACHE_HOME", log.toString());
        Process game = builder.start();
        try {
            robot = new Robot();
            findWindow(game);
            play();
            assertThat(game.waitFor()).as(Files.readString(log)).isZero();
        } finally {
            game.destroyForcibly();
        }

        List<SavedGame> saves;
        try (Stream<Path> files = Files.walk(folder.resolve("user"))) {
            saves = files.filter(file -> file.toString().endsWith(".save"))
                    .map(SavedGame::read)
                    .sorted(Comparator.comparingInt(SavedGame::tick))
                    .toList();
        }
        assertThat(saves).hasSize(2);
        World end = saves.getLast()
                .resume(GameCode.of(project), project.readCatalog())
                .world();
        assertThat(end.player(1).outcome()).isEqualTo(Player.Outcome.WON);
        assertThat(end.player(2).control()).isEqualTo(Player.Control.WEAK);
        assertThat(end.player(1).units())
                .as("what was on order in the first save")
                .anyMatch(unit -> unit.type().name().equals("worker"));
    }

    private void play() throws InterruptedException {
        await("the main menu", () -> isSkin(110, 400) && isSkin(370, 300) && isSkin(340, 574));
        click(224, 399);
        await("the choice of level", () -> isChosen(850, 576));
        click(766, 454);
        await("a weak opponent", () -> isChosen(730, 454));
        click(926, 576);
        awaitBattlefield();

        click(640, 340);
        await("the keep's commands", () -> isSkin(1009, 570));
        click(1034, 575);
        await("a worker on order", () -> isChosen(409, 664));
        openMenu();
        save(285);
        click(640, 333);
        await("the saved game", () -> isChosen(770, 548));
        click(826, 548);
        awaitBattlefield();

        robot.mouseMove(left + 800, top + 150);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseMove(left + 1100, top + 480);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        await("the army's commands", () -> isSkin(1009, 570));
        click(1240, 575);
        click(14 + 156 * 46 / 64, 550 + 156 / 2);
        await("the victory", () -> isSkin(430, 300) && isSkin(850, 300) && isSkin(640, 425));
        click(540, 389);
        await("the field again", () -> !isSkin(430, 300));

        openMenu();
        save(309);
        click(640, 501);
        await("the main menu again", () -> isSkin(110, 400) && isSkin(370, 300) && isSkin(340, 574));
        click(224, 574);
    }

    private void awaitBattlefield() throws InterruptedException {
        await("the battlefield", () -> isSkin(148, 18) && !isSkin(400, 160) && isSkin(1200, 14) && !isSkin(640, 190));
    }

    private void openMenu() throws InterruptedException {
        click(48, 26);
        await("the pause menu", () -> isSkin(500, 300) && isSkin(780, 500));
    }

    private void save(int entryY) throws InterruptedException {
        click(640, entryY);
        await("the page for saving", () -> isChosen(770, 548));
        click(826, 548);
        await("the pause menu again", () -> !isChosen(770, 548));
    }

    private void findWindow(Process game) throws IOException, InterruptedException {
        String window = xdotool("search", "--sync", "--onlyvisible", "--pid", Long.toString(game.pid()))
                .strip();
        Matcher place = Pattern.compile("Position: (\\d+),(\\d+)").matcher(xdotool("getwindowgeometry", window));
        assertThat(place.find()).isTrue();
        left = Integer.parseInt(place.group(1));
        top = Integer.parseInt(place.group(2));
    }

    private static String xdotool(String... arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private void click(int x, int y) {
        robot.mouseMove(left + x, top + y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** The browns of panels and buttons, undimmed. */
    private boolean isSkin(int x, int y) {
        Color colour = robot.getPixelColor(left + x, top + y);
        return colour.getRed() > 30
                && colour.getRed() < 135
                && colour.getRed() > colour.getGreen() * 1.18
                && colour.getGreen() > colour.getBlue() * 1.1;
    }

    private boolean isChosen(int x, int y) {
        Color colour = robot.getPixelColor(left + x, top + y);
        return colour.getBlue() > colour.getRed() + 50;
    }

    private static void await(String what, BooleanSupplier shown) throws InterruptedException {
        long until = System.nanoTime() + TimeUnit.SECONDS.toNanos(150);
        while (!shown.getAsBoolean()) {
            assertThat(until - System.nanoTime())
                    .as("The time left to wait for " + what)
                    .isPositive();
            Thread.sleep(100);
        }
    }
}
