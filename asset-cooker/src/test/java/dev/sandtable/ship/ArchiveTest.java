package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    private static final String LONG_NAME = "папка/" + "n".repeat(120) + ".txt";

    @TempDir
    Path folder;

    private final byte[] noise = new byte[Deflation.PIECE + 12_345];
    private final List<Entry> entries = new ArrayList<>();

    @BeforeEach
    void gather() {
        new Random(1).nextBytes(noise);
        entries.addAll(List.of(
                Entry.of("run", "#!/bin/sh\n").running(),
                Entry.of("empty", ""),
                Entry.of(LONG_NAME, "text ".repeat(9000)),
                Entry.of("lib.jar", noise),
                Entry.of("game.pack", noise)));
        entries.addFirst(Destination.manifestOf(entries));
    }

    private Path write(String name) throws IOException {
        new Archive("game", entries, new Squeezed(folder.resolve("cache")), _ -> {}).write(folder.resolve(name));
        return folder.resolve(name);
    }

    @Test
    void theSystemsTarUnpacksEveryFileWithItsRunBit() throws Exception {
        var tar = new ProcessBuilder("tar", "xzf", write("a.tar.gz").toString()).directory(folder.toFile());

        assertThat(tar.inheritIO().start().waitFor()).isZero();

        for (Entry entry : entries) {
            Path file = folder.resolve("game/" + entry.name());
            assertThat(Arrays.equals(Files.readAllBytes(file), entry.open().readAllBytes()))
                    .as(entry.name())
                    .isTrue();
            assertThat(Files.isExecutable(file)).isEqualTo(entry.runs());
        }
    }

    @Test
    void aZipHoldsEveryFileWithItsChecksumAndRunBit() throws IOException {
        Path zip = write("a.zip");

        try (var in = new ZipInputStream(Files.newInputStream(zip));
                var index = ZipFile.builder().setPath(zip).get()) {
            for (Entry entry : entries) {
                ZipEntry next = in.getNextEntry();
                assertThat(next.getName()).isEqualTo("game/" + entry.name());
                assertThat(Arrays.equals(in.readAllBytes(), entry.open().readAllBytes()))
                        .as(entry.name())
                        .isTrue();
                assertThat(index.getEntry(next.getName()).getUnixMode()).isEqualTo(entry.runs() ? 0100755 : 0100644);
            }
        }
    }

    @Test
    void neitherTheZoneTheLocaleNorADamagedCacheChangesAByte() throws IOException {
        TimeZone zone = TimeZone.getDefault();
        Locale locale = Locale.getDefault();
        for (String suffix : List.of(".zip", ".tar.gz")) {
            Path first = write("first" + suffix);
            assertThat(Archive.isOurs(first)).isTrue();
            try {
                TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
                Locale.setDefault(Locale.forLanguageTag("ar-EG"));
                assertThat(Files.mismatch(first, write("cached" + suffix))).isEqualTo(-1);
            } finally {
                TimeZone.setDefault(zone);
                Locale.setDefault(locale);
            }
            for (String name : WholeFolders.files(folder.resolve("cache"))) {
                byte[] bytes = Files.readAllBytes(folder.resolve("cache/" + name));
                bytes[7] ^= 1;
                Files.write(folder.resolve("cache/" + name), bytes);
            }
            assertThat(Files.mismatch(first, write("mended" + suffix))).isEqualTo(-1);
        }
    }

    @Test
    void whatWasCompressedOnceIsKeptUntilItIsOldAndUnused() throws IOException {
        var first = new Squeezed(folder);
        for (String key : List.of("used", "unused")) {
            first.get(key, () -> new byte[] {1});
            Files.setLastModifiedTime(folder.resolve(key), FileTime.fromMillis(0));
        }
        var second = new Squeezed(folder);

        assertThat(second.get("used", () -> new byte[] {2})).containsExactly(1);
        second.prune();

        assertThat(WholeFolders.files(folder)).containsExactly("used");
    }
}
