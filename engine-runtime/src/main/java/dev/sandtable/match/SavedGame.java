package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Versions;
import dev.sandtable.game.Incompatible;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A match in a file, which loads under later rules, code and types. Every failure is a {@link BadInput}. */
public final class SavedGame {
    static final Blocks FORMAT = new Blocks(Versions.first("save"), "Save game");

    private record Body(int rules, long seed, Level level, Catalog catalog, Moment moment) {}

    private final Path file;
    private final String label;
    private final int tick;

    private SavedGame(Path file, String label, int tick) {
        this.file = file;
        this.label = label;
        this.tick = tick;
    }

    public static void write(Path file, Match match, String label) {
        var bytes = new ByteArrayOutputStream();
        try {
            FORMAT.begin(bytes);
            FORMAT.append(bytes, out -> out.packArrayHeader(2).packString(label).packInt(match.tick()));
            FORMAT.append(bytes, out -> {
                out.packArrayHeader(5).packInt(Sim.RULES_VERSION).packLong(match.seed());
                out.packString(LevelFile.write(Overrides.spread(match.level(), match.catalog())))
                        .packString(match.catalog().toJson());
                match.moment().pack(out);
            });
            AtomicFile.write(file, bytes.toByteArray());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    /** Reads only as much as a list of saved games needs. */
    public static SavedGame read(Path file) {
        try (var in = new BufferedInputStream(Files.newInputStream(file))) {
            return head(FORMAT.open(in, file), file);
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    private static SavedGame head(Blocks.Reader blocks, Path file) throws IOException {
        return blocks.next((in, _) -> {
                    FORMAT.require(in.unpackArrayHeader() == 2, file);
                    return new SavedGame(file, in.unpackString(), in.unpackInt());
                })
                .orElseThrow(() -> FORMAT.damaged(file));
    }

    public String label() {
        return label;
    }

    public int tick() {
        return tick;
    }

    /** Goes on with the game's present code and types, on the level as it was saved. */
    public Match resume(GameModule module, Catalog catalog) {
        Body body;
        try (var stream = new BufferedInputStream(Files.newInputStream(file))) {
            Blocks.Reader blocks = FORMAT.open(stream, file);
            head(blocks, file);
            body = blocks.next((in, bytes) -> {
                        FORMAT.require(in.unpackArrayHeader() == 5, file);
                        return new Body(
                                in.unpackInt(),
                                in.unpackLong(),
                                FORMAT.level(in.unpackString(), file),
                                Catalog.fromJson(in.unpackString(), file),
                                Moment.unpack(in, bytes, FORMAT, file));
                    })
                    .orElseThrow(() -> FORMAT.damaged(file));
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
        try {
            return Loaded.from(file.toString(), () -> {
                boolean alike = body.rules == Sim.RULES_VERSION
                        && Scenario.of(body.level, body.catalog)
                                .playsAs(Scenario.of(body.level, catalog.on(body.level)));
                return Match.resumed(body.level, catalog, module, body.seed, body.moment, alike, file.toString());
            });
        } catch (Incompatible e) {
            throw new BadInput(
                    file,
                    "this version of the game cannot load it: " + e.problem().cause(),
                    "Load it with the version that saved it");
        }
    }
}
