package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.player.AotCache;
import dev.sandtable.player.Guard;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Packager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times the packaged sample from its launcher's start to its menu, by the game's own log. It needs a desktop. */
final class LaunchPart implements Part {
    private static final int LATER_STARTS = 5;
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private record Start(double menu, double level) {}

    @Override
    public String name() {
        return "menu";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.SAMPLE);
        Path launcher =
                Packager.build(project, scratch.resolve("out"), (_, _) -> {}).launcher();
        Path home = Files.createDirectory(scratch.resolve("home"));
        Start first = start(launcher, home);
        Instant deadline = Instant.now().plus(PATIENCE);
        while (files(home, AotCache.SUFFIX).isEmpty()) {
            if (!files(home, ".failed").isEmpty() || Instant.now().isAfter(deadline)) {
                throw new BadInput("", "the game built no ahead-of-time cache", "Run `sandtable doctor`");
            }
            Thread.sleep(500);
        }
        var later = new ArrayList<Start>();
        for (int i = 0; i < LATER_STARTS; i++) {
            later.add(start(launcher, home));
        }
        double menu = Timing.median(later.stream().mapToDouble(Start::menu).toArray());
        double level = Timing.median(later.stream().mapToDouble(Start::level).toArray());
        return List.of(
                new Figure("menu", "s", menu, first.menu, "the first start", "at most 1.25 s", menu <= 1.25),
                new Figure(
                        "levelBehindMenu",
                        "s",
                        level,
                        first.level,
                        "the first start",
                        "under the baseline",
                        level < first.level));
    }

    private static Start start(Path launcher, Path home) throws IOException, InterruptedException {
        for (Path old : files(home, ".log")) {
            Files.delete(old);
        }
        Path said = home.resolve("output.txt");
        var builder = new ProcessBuilder(launcher.toString())
                .redirectErrorStream(true)
                .redirectOutput(said.toFile());
        for (String folder : List.of(
                "HOME",
                "APPDATA",
                "LOCALAPPDATA",
                "XDG_CONFIG_HOME",
                "XDG_DATA_HOME",
                "XDG_STATE_HOME",
                "XDG_CACHE_HOME")) {
            builder.environment().put(folder, home.toString());
        }
        builder.environment().putIfAbsent("XAUTHORITY", System.getProperty("user.home") + "/.Xauthority");
        Instant began = Instant.now();
        Process game = builder.start();
        try {
            while (secondsTo(Guard.LEVEL_SHOWN, began, home).isEmpty()) {
                if (game.waitFor(Duration.ofMillis(500)) || Instant.now().isAfter(began.plus(PATIENCE))) {
                    throw new BadInput(
                            "",
                            "the game did not reach its menu ("
                                    + Files.readString(said).strip() + ")",
                            "Run it on a desktop");
                }
            }
            // It sets the cache's builder off just after that line.
            Thread.sleep(1000);
            return new Start(
                    secondsTo(Guard.SCREEN_SHOWN, began, home).orElseThrow(),
                    secondsTo(Guard.LEVEL_SHOWN, began, home).orElseThrow());
        } finally {
            game.destroy();
            game.waitFor();
        }
    }

    private static Optional<Double> secondsTo(String entry, Instant began, Path home) throws IOException {
        for (Path log : files(home, ".log")) {
            for (String line : Files.readAllLines(log)) {
                if (line.endsWith(entry)) {
                    return Optional.of(Duration.between(began, Instant.parse(line.substring(0, line.indexOf(' '))))
                                    .toMillis()
                            / 1e3);
                }
            }
        }
        return Optional.empty();
    }

    /** Leaves out the training run's, which come and go. */
    private static List<Path> files(Path folder, String suffix) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .filter(file -> !file.getName().equals("training"))
                .flatMap(file -> file.isDirectory() ? files(file.toPath(), suffix).stream() : Stream.of(file.toPath()))
                .filter(file -> file.toString().endsWith(suffix))
                .toList();
    }
}
