package dev.sandtable.client;

import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Player;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Type;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.level.About;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Language;
import dev.sandtable.level.Level;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.level.Player.Control;
import dev.sandtable.match.Match;
import dev.sandtable.match.SavedGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A screen's {@link Shell}. Files are read and written on the match's thread, and the rest is asked of the host. */
final class LocalShell implements Shell {
    private static final String SUFFIX = ".save";

    record Listed(String name, dev.sandtable.level.Level level, List<Side> sides, Profile reader) implements Level {
        About about() {
            return level.settings().about();
        }

        @Override
        public String title() {
            String title = new Phrasebook(level).say(Phrase.TITLE, reader.language());
            return title.isBlank() ? TypeEntry.title(name) : title;
        }

        @Override
        public String briefing() {
            return new Phrasebook(level).say(Phrase.BRIEFING, reader.language());
        }

        @Override
        public boolean isMission() {
            return about().listing() != About.Listing.SKIRMISH;
        }

        @Override
        public boolean isHidden() {
            return about().listing() == About.Listing.HIDDEN;
        }

        @Override
        public int order() {
            return about().order();
        }

        @Override
        public int size() {
            return level.size();
        }
    }

    private record Seated(int number, String name, int colour, Optional<Player.Control> control) implements Side {}

    private record Kept(Path file, String label, int tick, long time) implements Save {}

    private final Venue venue;
    private final Match match;
    private final Client.Role role;
    private final List<Runnable> chores = new ArrayList<>();
    private final Optional<LocalMultiplayer> multiplayer;
    private Turn turn;
    private @Nullable List<Level> levels;
    private @Nullable List<Save> saves;

    LocalShell(Venue venue, Match match, Client.Role role, Turn first) {
        this.venue = venue;
        this.match = match;
        this.role = role;
        turn = first;
        multiplayer = Optional.ofNullable(venue.party())
                .map(party -> new LocalMultiplayer(party, venue.profile(), this::ask));
    }

    void begin(Turn next) {
        turn = next;
        chores.clear();
        multiplayer.ifPresent(LocalMultiplayer::begin);
    }

    /** Does to the files what the frame asked for. */
    void finish() {
        for (Runnable chore : chores) {
            saves = null;
            try {
                chore.run();
            } catch (BadInput e) {
                ask(client -> client.fail(e));
            }
        }
    }

    @Override
    public boolean isEditor() {
        return venue.editor();
    }

    @Override
    public List<Level> levels() {
        if (levels == null) {
            levels = venue.levels().get().entrySet().stream()
                    .<Level>map(entry ->
                            new Listed(entry.getKey(), entry.getValue(), sidesOf(entry.getValue()), venue.profile()))
                    .toList();
        }
        return levels;
    }

    static List<Side> sidesOf(dev.sandtable.level.Level level) {
        List<Side> all = IntStream.rangeClosed(1, level.players().size())
                .<Side>mapToObj(number -> {
                    dev.sandtable.level.Player player = level.player(number);
                    return new Seated(
                            number,
                            player.name(),
                            player.colour().argb(),
                            Optional.of(player.control())
                                    .filter(control -> control != Control.CLOSED)
                                    .map(control -> Player.Control.valueOf(control.name())));
                })
                .toList();
        List<Side> placed = all.stream()
                .filter(side -> Entity.startOf(side.number(), level.entities()).isPresent())
                .toList();
        return placed.isEmpty() ? all : placed;
    }

    @Override
    public void start(Level level, Map<Integer, Player.Control> controls) {
        dev.sandtable.level.Level chosen = ((Listed) level).level;
        Set<Integer> offered = level.sides().stream().map(Side::number).collect(Collectors.toSet());
        exit(new Exit.Start(chosen.withPlayers(IntStream.rangeClosed(
                        1, chosen.players().size())
                .mapToObj(number -> controls.get(number) instanceof Player.Control control
                        ? chosen.player(number).controlledBy(Control.valueOf(control.name()))
                        : offered.contains(number)
                                ? chosen.player(number).controlledBy(Control.CLOSED)
                                : chosen.player(number))
                .toList())));
    }

    @Override
    public void start(Level level) {
        exit(new Exit.Start(((Listed) level).level));
    }

    @Override
    public List<String> languages() {
        return Stream.concat(Stream.of(match.level()), levels().stream().map(listed -> ((Listed) listed).level))
                .map(Phrasebook::new)
                .flatMap(book -> Stream.concat(Stream.of(book.source()), book.translations().stream()))
                .map(Language::tag)
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public String languageName(String tag) {
        return Language.of(tag).map(Language::ownName).orElse(tag);
    }

    @Override
    public String language() {
        return venue.profile().language();
    }

    @Override
    public void setLanguage(String tag) {
        venue.profile().setLanguage(Language.parse(tag));
    }

    @Override
    public void restart() {
        if (!isEditor() && !match.isShared()) {
            exit(new Exit.Start(match.level()));
        }
    }

    @Override
    public void leave() {
        if (role == Client.Role.MENU && venue.party() instanceof Party party) {
            ask(_ -> party.leave());
        } else {
            exit(new Exit.Menu());
        }
    }

    @Override
    public void quit() {
        exit(new Exit.Quit());
    }

    @Override
    public boolean isPaused() {
        return turn.status().paused();
    }

    @Override
    public void setPaused(boolean paused) {
        if (role != Client.Role.MENU && !match.isShared()) {
            ask(client -> client.runner().setPaused(paused));
        }
    }

    @Override
    public double speed() {
        return turn.status().speed();
    }

    @Override
    public void setSpeed(double speed) {
        if (!Double.isNaN(speed)) {
            ask(client -> client.runner().setSpeed(speed));
        }
    }

    @Override
    public List<Save> saves() {
        if (saves == null) {
            saves = isEditor() || match.isShared() ? List.of() : readSaves();
        }
        return saves;
    }

    private List<Save> readSaves() {
        var found = new ArrayList<Save>();
        try (var files = Files.newDirectoryStream(venue.profile().saves(), "*" + SUFFIX)) {
            for (Path file : files) {
                try {
                    SavedGame saved = SavedGame.read(file);
                    found.add(new Kept(
                            file,
                            saved.label(),
                            saved.tick(),
                            Files.getLastModifiedTime(file).toMillis()));
                } catch (BadInput e) {
                    ask(client -> client.fail(e));
                }
            }
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException e) {
            ask(client -> client.fail(BadInput.io(venue.profile().saves(), "read", e)));
        }
        return found.stream()
                .sorted(Comparator.comparingLong(Save::time).reversed())
                .toList();
    }

    @Override
    public void save(String label) {
        // A label may hold anything, so it is never the file's name.
        String name = Hash.of(label.getBytes(StandardCharsets.UTF_8)).toString().substring(0, 16) + SUFFIX;
        if (!isEditor() && role != Client.Role.MENU && !match.isShared()) {
            chores.add(() -> SavedGame.write(venue.profile().saves().resolve(name), match, label));
        }
    }

    @Override
    public void load(Save save) {
        exit(new Exit.Load(((Kept) save).file));
    }

    @Override
    public void delete(Save save) {
        Path file = ((Kept) save).file;
        chores.add(() -> {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw BadInput.io(file, "deleted", e);
            }
        });
    }

    @Override
    public Optional<String> failure() {
        return turn.failure();
    }

    @Override
    public Optional<Multiplayer> multiplayer() {
        return multiplayer.map(Multiplayer.class::cast);
    }

    @Override
    public void copy(String text) {
        ask(client -> client.copy(text));
    }

    @Override
    public void paste() {
        ask(Client::paste);
    }

    @Override
    public Optional<String> pasted() {
        return turn.pasted();
    }

    @Override
    public double option(Option option) {
        return venue.profile().get(option);
    }

    @Override
    public void setOption(Option option, double value) {
        venue.profile().set(option, value);
    }

    @Override
    public void sound(Type sound) {
        String name = sound.name();
        ask(client -> client.mixer().play(name));
    }

    @Override
    public void music(Type music) {
        String name = music.exists() ? music.name() : "";
        ask(client -> client.mixer().music(name));
    }

    private void exit(Exit exit) {
        ask(client -> client.exitTo(exit));
    }

    private void ask(Consumer<Client> request) {
        turn.requests().add(request);
    }
}
