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

    /** Sets out on other threads, while the caller opens a window; for the match, only if it is {@code needed}. Null is the start level. */
    Supplier<Game.Start> start(@Nullable String level, long seed, boolean needed) {
        Supplier<Level> read = () -> level(Objects.requireNonNullElse(level, pack.startLevel()));
        Supplier<Level> terrain = needed ? ahead(read) : read;
        return ahead(() -> {
            Catalog catalog = Catalog.fromJson(pack.catalogJson(), file);
            GameModule module = module();
            Supplier<Match> match = () -> new Match(terrain.get(), catalog, module, seed);
            return new Game.Start(catalog, module, needed ? ahead(match) : match);
        });
    }

    private static <T> Supplier<T> ahead(Supplier<T> work) {
        var result = CompletableFuture.supplyAsync(
                work, task -> Thread.ofPlatform().name("start").daemon().start(task));
        return () -> {
            try {
                return result.join();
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
