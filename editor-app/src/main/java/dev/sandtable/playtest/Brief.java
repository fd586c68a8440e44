package dev.sandtable.playtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Player;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What every player plays: the editor's level, types and code as they were at the start, saved or not. */
public record Brief(Path project, String levelName, Level level, Catalog catalog, GameModule module) {
    private static final String SOURCE = "the editor's level";

    /** Makes {@code count} sides human, taking those that are first, and leaves the other human sides to the computer. */
    Brief seating(int count) {
        List<Integer> sides = sides(level);
        if (sides.size() < count) {
            throw new BadInput(
                    "",
                    "the level %s has %s that a person can play, too few for %d players"
                            .formatted(levelName, sides.size() == 1 ? "1 side" : sides.size() + " sides", count),
                    sides.size() < 2
                            ? "Add players under Level › Players and teams"
                            : "Play as " + sides.size() + ", or add players under Level › Players and teams");
        }
        var players = new ArrayList<>(level.players());
        for (int rank = 0; rank < sides.size(); rank++) {
            Player side = level.player(sides.get(rank));
            if (rank < count || side.control() == Player.Control.HUMAN) {
                players.set(
                        sides.get(rank) - 1,
                        side.controlledBy(rank < count ? Player.Control.HUMAN : Player.Control.NORMAL));
            }
        }
        return new Brief(project, levelName, level.withPlayers(players), catalog, module);
    }

    /** The numbers of the sides that a person can take, the human ones first. */
    static List<Integer> sides(Level level) {
        return IntStream.rangeClosed(1, level.players().size())
                .boxed()
                .filter(side -> !List.of(Player.Control.CLOSED, Player.Control.NOBODY)
                        .contains(level.player(side).control()))
                .sorted(Comparator.comparing(side -> level.player(side).control() != Player.Control.HUMAN))
                .toList();
    }

    byte[] encode() {
        var bytes = new ByteArrayOutputStream();
        for (byte[] part : List.of(
                project.toAbsolutePath().toString().getBytes(UTF_8),
                levelName.getBytes(UTF_8),
                LevelFile.write(level).getBytes(UTF_8),
                catalog.toJson().getBytes(UTF_8),
                module.equals(GameModule.NONE) ? new byte[0] : CompiledFormat.encode(module.compiled()))) {
            bytes.writeBytes(framed(part));
        }
        return bytes.toByteArray();
    }

    static byte[] framed(byte[] part) {
        return ByteBuffer.allocate(Integer.BYTES + part.length)
                .putInt(part.length)
                .put(part)
                .array();
    }

    static Brief read(DataInputStream in) throws IOException {
        Path project = Path.of(text(in));
        String levelName = text(in);
        Level level = LevelFile.read(text(in), SOURCE);
        Catalog catalog = Catalog.fromJson(text(in), SOURCE);
        byte[] code = part(in);
        return new Brief(
                project,
                levelName,
                level,
                catalog,
                code.length == 0 ? GameModule.NONE : GameModule.load(CompiledFormat.decode(code, SOURCE)));
    }

    static String text(DataInputStream in) throws IOException {
        return new String(part(in), UTF_8);
    }

    private static byte[] part(DataInputStream in) throws IOException {
        var bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
