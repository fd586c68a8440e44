package dev.sandtable.player;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Pack;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Profile;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.match.Match;
import dev.sandtable.platform.GameFolders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game in a pack. */
final class Shipped {
    private final Pack pack;
    private final String file;
    private final Assets assets;

    /** {@code onDamage} hears of a blob that cannot be read, on the reader's thread, even if the reader can do without it. */
    Shipped(Pack pack, Path file, Consumer<BadInput> onDamage) {
        this.pack = pack;
        this.file = file.toString();
        assets = Assets.over(hash -> {
                    try {
                        return pack.assets().blob(hash);
                    } catch (BadInput e) {
                        onDamage.accept(e);
                        throw e;
                    }
                })
                .with(pack.assets().entries(), List.of());
    }

    static Path packFile() {
        String file = System.getProperty(Pack.PROPERTY);
        if (file == null) {
            throw new BadInput(
                    "", "the system property " + Pack.PROPERTY + " is not set", "Start the game with its launcher");
        }
        return Path.of(file);
    }

    Host host(GameFolders folders) {
        return new Host(
                pack.title(),
                icon(),
                new Profile(folders.settings(), folders.saves()),
                pack.bindings(),
                _ -> assets,
                Host.inOrder(pack.startLevel(), pack.levels().keySet()),
                (name, _) -> level(name));
    }

    private byte[] icon() {
        try {
            return Files.readAllBytes(Path.of(file).resolveSibling("icon.png"));
        } catch (IOException _) {
            return new byte[0];
        }
    }

    GameModule module() {
        return pack.code()
                .map(hash -> GameModule.load(CompiledFormat.decode(assets.blob(hash), file)))
                .orElse(GameModule.NONE);
    }

    /** Sets out on other threads, while the caller opens a window. Null is the start level. */
    Supplier<Game.Start> start(@Nullable String level, long seed) {
        Executor thread = work -> Thread.ofPlatform().name("start").daemon().start(work);
        var terrain = CompletableFuture.supplyAsync(
                () -> level(Objects.requireNonNullElse(level, pack.startLevel())), thread);
        var start = CompletableFuture.supplyAsync(
                () -> {
                    Catalog catalog = Catalog.fromJson(pack.catalogJson(), file);
                    GameModule module = module();
                    return new Game.Start(new Match(terrain.join(), catalog, module, seed), catalog);
                },
                thread);
        return () -> {
            try {
                return start.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        };
    }

    private Level level(String name) {
        Hash hash = pack.levels().get(name);
        // The pack words the refusal of a name that it lacks.
        return LevelFile.read(
                hash == null ? pack.levelText(name) : new String(assets.blob(hash), StandardCharsets.UTF_8), file);
    }
}
