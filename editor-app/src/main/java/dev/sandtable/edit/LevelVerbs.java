package dev.sandtable.edit;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.history.Document;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Player;
import dev.sandtable.level.Terrain;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Making, opening, saving and setting up levels. */
public final class LevelVerbs {
    private LevelVerbs() {}

    @Verb(
            name = "level.new",
            label = "New level",
            reversible = false,
            doc = "Opens a new, unsaved level, flat at mid height. Drops unsaved changes to the open one.")
    public record New(
            @Doc("Becomes levels/NAME.level.") String name,

            @Doc("Tiles a side.") @Range(min = Terrain.MIN_SIZE, max = Terrain.MAX_SIZE) @Default("128")
            int size,

            @Doc("The base ground type. Default: the open level's.") @Nullable
            String ground)
            implements Action {
        @Override
        public Object run(Desk desk) {
            FileNames.requireNew(name, desk.project().levelNames());
            Document document = desk.document();
            if (ground != null) {
                Lookup.type(document.catalog(), ground, Kind.GROUND::equals, "ground type");
            }
            desk.startLevel(
                    name,
                    Level.flat(
                            size,
                            ground != null
                                    ? ground
                                    : document.level().terrain().grounds().getFirst()));
            return DONE;
        }
    }

    @Verb(
            name = "level.open",
            label = "Open level",
            reversible = false,
            doc =
                    "Opens a level. Drops unsaved changes to the open one. After a salvage, answers {original, damage: [{line, what, area}]}.")
    public record Open(
            @Doc("The level's name.") @Names(Names.Subject.LEVEL)
            String name,

            @Doc("Opens it, unsaved, without any damaged terrain chunks, and keeps a copy of its file beside it.")
            @Default("false")
            boolean salvage)
            implements Action {
        public Open(String name) {
            this(name, false);
        }

        @Override
        public Object run(Desk desk) {
            if (salvage) {
                return Salvaging.open(desk, name);
            }
            desk.openLevel(name);
            return DONE;
        }
    }

    @Verb(
            name = "level.save",
            label = "Save",
            reversible = false,
            doc =
                    "Writes the level, and any changed types and settings. Refuses if another program changed one of those files; see project.resolve.")
    public record Save(
            @Doc("Saves under a new name, which the open level then has.") @Nullable
            String as,

            @Doc("Writes over changes made by another program.") @Default("false")
            boolean overwrite)
            implements Action {
        @Override
        public Object run(Desk desk) {
            desk.outside().save(as, overwrite);
            return DONE;
        }
    }

    @Verb(
            name = "level.revert",
            label = "Revert to saved",
            reversible = false,
            doc = "Drops all unsaved changes, those to types too, as one step that can be undone.")
    public record Revert() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.revert(label());
            return DONE;
        }
    }

    @Verb(
            name = "project.refresh",
            label = "Reload changed files",
            reversible = false,
            doc =
                    "Takes in the level, types and settings that another program changed, except those with unsaved changes. Answers as project.clashes does.")
    public record Refresh() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.outside().clashes(desk.outside().refresh());
        }
    }

    @Verb(name = "level.list", label = "List levels", doc = "Answers the saved levels' names.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.project().levelNames();
        }
    }

    @Verb(
            name = "level.hash",
            label = "Hash the level",
            doc = "Answers a string that depends on the level's content alone.")
    public record HashLevel() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().level().hash().hex();
        }
    }

    @Verb(
            name = "level.get",
            label = "Read the level",
            doc = "Answers {name, size, dirty, grounds, players, settings}.")
    public record Get() implements Action {
        @Override
        public Object run(Desk desk) {
            State state = desk.state();
            Level level = state.document().level();
            return Fields.of("name", state.levelName())
                    .with("size", level.size())
                    .with("dirty", state.dirty())
                    .with("grounds", level.terrain().grounds())
                    .with("players", level.players())
                    .with("settings", level.settings());
        }
    }

    @Verb(
            name = "level.set",
            label = "Change level settings",
            doc =
                    "Sets camera {x, z, yaw, pitch, distance}, sun {bearing, elevation, colour, strength}, sky {colour, strength}, fog {colour, density}, film {exposure, bloom}, border {west, north, east, south}, match {fogOfWar, unitCap, charge, game} or about {listing, order, preview, language}.")
    public record SetFields(
            @Doc("The fields to change; null restores a default.")
            Fields fields) implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            return document.withLevel(
                    level.withSettings(Lookup.changed(LevelSettings.class, level.settings(), fields)));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "player.set",
            label = "Change player",
            doc = "Sets a player's name, colour, team, control or game components, adding players up to it.")
    public record SetPlayer(
            @Doc("From 1.") @Range(min = 1, max = Player.MOST)
            int player,

            @Doc("The fields to change.") @Default("{}") Fields fields)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            return document.withLevel(level.withPlayers(
                    IntStream.rangeClosed(1, Math.max(player, level.players().size()))
                            .mapToObj(number -> number == player
                                    ? Lookup.changed(Player.class, level.player(number), fields)
                                    : level.player(number))
                            .toList()));
        }

        @Override
        public String label() {
            return (fields.isEmpty() ? "Add player " : "Change player ") + player;
        }
    }

    @Verb(
            name = "player.remove",
            label = "Remove player",
            doc = "Removes a player and its start locations. What it owned becomes neutral, and later players move up.")
    public record RemovePlayer(
            @Doc("From 1.") @Range(min = 1, max = Player.MOST)
            int player) implements Edit {
        @Override
        public Document apply(Document document) {
            Level level = document.level();
            Lookup.requirePlayer(player, level);
            if (level.players().size() == 1) {
                throw new BadInput("", "a level needs one player", "Add another first");
            }
            var players = new ArrayList<>(level.players());
            players.remove(player - 1);
            List<Entity> owned = level.entities().stream()
                    .filter(entity -> entity.player() >= player && entity.player() != Player.HOSTILE)
                    .toList();
            Entities next = level.entities()
                    .with(owned.stream()
                            .map(entity -> entity.ownedBy(entity.player() == player ? 0 : entity.player() - 1))
                            .toList())
                    .without(owned.stream()
                            .filter(entity ->
                                    entity.player() == player && entity.type().equals(Entity.START))
                            .map(Entity::id)
                            .toList());
            Allowed allowed = new Allowed(level.settings().allowed()).withoutPlayer(player);
            return document.withLevel(level.withPlayers(players)
                    .withEntities(next)
                    .withSettings(level.settings().with("allowed", allowed.table())));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "player.add",
            label = "Add player",
            doc = "Adds a player with a name, colour and team that no other has.")
    public record AddPlayer() implements Edit {
        @Override
        public Document apply(Document document) {
            List<Player> players = document.level().players();
            if (players.size() == Player.MOST) {
                throw new BadInput("", "a level has at most " + Player.MOST + " players", "Remove one first");
            }
            Player usual = IntStream.rangeClosed(1, Player.MOST)
                    .mapToObj(Player::numbered)
                    .filter(next -> players.stream()
                            .noneMatch(other -> other.colour().equals(next.colour())
                                    || other.name().equals(next.name())))
                    .findFirst()
                    .orElse(Player.numbered(players.size() + 1));
            int team = IntStream.rangeClosed(1, Player.MOST)
                    .filter(next -> players.stream().noneMatch(other -> other.team() == next))
                    .findFirst()
                    .orElseThrow();
            return document.withLevel(document.level()
                    .withPlayers(Stream.concat(
                                    players.stream(),
                                    Stream.of(new Player(usual.name(), usual.colour(), team, Fields.EMPTY)))
                            .toList()));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "project.set", label = "Change project settings", doc = "Sets the game's name or its start level.")
    public record SetProject(@Doc("The fields to change.") Fields fields) implements Action {
        @Override
        public Object run(Desk desk) {
            if (fields.get("version") != null) {
                throw new BadInput("", "a project's version cannot be set", "Leave \"version\" out of \"fields\"");
            }
            List<String> levels = desk.state().levelNames();
            if (fields.get("startLevel") instanceof String start && !levels.contains(start)) {
                throw new BadInput("", "there is no level \"" + start + "\"", Spelling.hint(start, levels));
            }
            Document document = desk.document();
            desk.commit(
                    label(), document.withSettings(Lookup.changed(ProjectSettings.class, document.settings(), fields)));
            return DONE;
        }
    }
}
