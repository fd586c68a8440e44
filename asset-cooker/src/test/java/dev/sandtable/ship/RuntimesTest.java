package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Hash;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.platform.UserFolders;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuntimesTest {
    private static final Monitor QUIET = (_, _) -> {};
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Target MAC = Target.MACOS_ARM64;

    @TempDir
    static Path shared;

    private static Path trimmed;

    @TempDir
    Path folder;

    private TestRuntimes runtimes;
    private com.sun.net.httpserver.HttpServer server;
    private final AtomicInteger requests = new AtomicInteger();

    @BeforeAll
    static void trimThisJdk() throws IOException {
        trimmed = shared.resolve("trimmed");
        try (var _ = new TestRuntimes(shared)) {
            Runtimes.export(Target.host(), Optional.of(JDK), trimmed, QUIET);
        }
    }

    @BeforeEach
    void start() throws IOException {
        runtimes = new TestRuntimes(folder);
        server = com.sun.net.httpserver.HttpServer.create(
                new java.net.InetSocketAddress(java.net.InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
        runtimes.close();
    }

    /** Pins {@code archive}, announces its length, and sends {@code sent}. */
    private void offer(String suffix, byte[] archive, byte[] sent) {
        String path = "/" + UUID.randomUUID() + suffix;
        server.createContext(path, exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(200, archive.length);
            try (exchange) {
                exchange.getResponseBody().write(sent);
                exchange.getResponseBody().flush();
            }
        });
        runtimes.table("# ours\n" + MAC + " " + Hash.of(archive) + " http://127.0.0.1:"
                + server.getAddress().getPort() + path);
    }

    private static byte[] tar(Map<String, byte[]> files, Map<String, String> links) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var stored = new org.apache.commons.compress.compressors.gzip.GzipParameters();
        stored.setCompressionLevel(0);
        try (var out = new TarArchiveOutputStream(new BufferedOutputStream(
                new org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream(bytes, stored)))) {
            for (var link : links.entrySet()) {
                var entry = new TarArchiveEntry(link.getKey(), TarArchiveEntry.LF_SYMLINK);
                entry.setLinkName(link.getValue());
                out.putArchiveEntry(entry);
                out.closeArchiveEntry();
            }
            for (var file : files.entrySet()) {
                var entry = new TarArchiveEntry(file.getKey(), true);
                entry.setSize(file.getValue().length);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static Map<String, byte[]> filesOf(Path home, String top) throws IOException {
        var files = new HashMap<String, byte[]>();
        WholeFolders.files(home).forEach(name -> files.put(top + name, TestFiles.read(home.resolve(name))));
        return files;
    }

    private void assertRefused(String... words) throws IOException {
        assertThatThrownBy(() -> Runtimes.prepare(MAC, Optional.empty(), QUIET))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(words);
        assertThat(WholeFolders.files(UserFolders.cache())).isEmpty();
    }

    @Test
    void aTrimmedJdkRunsWithOnlyTheGamesModules() throws IOException {
        Process java = new ProcessBuilder(trimmed.resolve("bin/java").toString(), "--list-modules")
                .redirectErrorStream(true)
                .start();

        assertThat(java.inputReader().lines().map(line -> line.replaceAll("@.*", "")))
                .containsExactlyInAnyOrderElementsOf(GameRuntime.MODULES);
        assertThat(Files.size(trimmed.resolve("lib/modules"))).isLessThan(Files.size(JDK.resolve("lib/modules")) / 3);
        assertThat(WholeFolders.files(trimmed)).noneMatch(name -> name.matches(".*(awt|javac|\\.jsa).*"));
    }

    @Test
    @Tag("slow")
    void aTrimmedJdkCanBuildAnAheadOfTimeCache() throws IOException, InterruptedException {
        String notes = "-XX:AOTConfiguration=" + folder.resolve("notes");
        String cache = "-XX:AOTCache=" + folder.resolve("cache");
        for (List<String> step : List.of(
                List.of("-XX:AOTMode=record", notes, "--list-modules"),
                List.of("-XX:AOTMode=create", notes, cache),
                List.of("-XX:AOTMode=on", cache, "-version"))) {
            var java = new ProcessBuilder(trimmed.resolve("bin/java").toString()).redirectErrorStream(true);
            java.command().addAll(step);
            Process run = java.start();
            String said = new String(run.getInputStream().readAllBytes(), UTF_8);
            assertThat(run.waitFor()).as(said).isZero();
        }
    }

    @Test
    @Tag("slow")
    void theWrongRuntimeIsRefusedByName() throws IOException {
        assertThatThrownBy(() -> Runtimes.check(MAC, JDK))
                .hasMessageContainingAll(JDK.toString(), "for " + Target.host(), "not for macos-arm64");
        assertThatThrownBy(() -> Runtimes.check(Target.LINUX_X64, runtimes.outline(Target.LINUX_ARM64, "25")))
                .hasMessageContaining("for linux-arm64");
        for (String version : List.of("1.8.0_402", "21.0.4", "26")) {
            assertThatThrownBy(() -> Runtimes.remember(MAC, runtimes.outline(MAC, version)))
                    .hasMessageContaining("it is Java " + version);
        }
        assertThatThrownBy(() -> Runtimes.check(MAC, folder)).hasMessageContaining("not a Java runtime");
        assertThatThrownBy(() -> Runtimes.prepare(MAC, Optional.of(runtimes.outline(MAC, "25")), QUIET))
                .hasMessageContainingAll("lib/modules", "damaged");
        assertThatThrownBy(() -> Runtimes.prepare(
                        Target.WINDOWS_X64, Optional.of(runtimes.withModules(Target.WINDOWS_X64, trimmed)), QUIET))
                .hasMessageContaining("not a JRE");
        assertThat(Runtimes.remembered(MAC)).isEmpty();
    }

    @Test
    @Tag("slow")
    void aNamedFolderIsRememberedUntilItIsForgotten() throws IOException {
        Path home = runtimes.withModules(MAC, trimmed);
        Runtimes.remember(MAC, home);
        assertThat(Runtimes.prepare(MAC, Optional.empty(), QUIET).folder().resolve("bin/java"))
                .hasSameBinaryContentAs(home.resolve("bin/java"));

        FileTree.delete(home);
        assertThatThrownBy(() -> Runtimes.prepare(MAC, Optional.empty(), QUIET))
                .hasMessageContainingAll("is gone", "--forget");

        Runtimes.forget(MAC);
        assertThat(Runtimes.status(MAC).kind()).isEqualTo(Runtimes.Kind.MISSING);
    }

    @Test
    @Tag("slow")
    void aRuntimeIsFetchedOnceAndAgainOnlyIfItsCopyIsDamaged() throws IOException {
        String top = "jdk-25-jre/Contents/Home/";
        Map<String, byte[]> files = filesOf(runtimes.withModules(MAC, trimmed), top);
        files.put(top + "legal/java.base/LICENSE", "GPL".getBytes(UTF_8));
        byte[] archive = tar(files, Map.of(top + "legal/jdk.unsupported/LICENSE", "../java.base/LICENSE"));
        offer(".tar.gz", archive, archive);
        assertThat(Runtimes.status(MAC).kind()).isEqualTo(Runtimes.Kind.FETCH);

        Runtimes.prepare(MAC, Optional.empty(), QUIET);
        Path licence = Runtimes.prepare(MAC, Optional.empty(), QUIET).folder().resolve("legal/jdk.unsupported/LICENSE");

        assertThat(requests).hasValue(1);
        assertThat(Runtimes.status(MAC).kind()).isEqualTo(Runtimes.Kind.HERE);
        Files.writeString(licence, "GPX");
        Runtimes.prepare(MAC, Optional.empty(), QUIET);
        assertThat(licence).hasContent("GPL");
    }

    @Test
    void aBrokenOffAlteredCorruptOrCancelledDownloadLeavesNothing() throws IOException {
        byte[] archive = tar(Map.of("jdk/release", new byte[5000]), Map.of());
        offer(".tar.gz", archive, Arrays.copyOf(archive, 100));
        assertRefused("127.0.0.1", "cannot be downloaded", "--runtime");

        offer(".tar.gz", archive, new byte[archive.length]);
        assertRefused("should be " + Hash.of(archive));

        byte[] half = Arrays.copyOf(archive, archive.length / 2);
        offer(".tar.gz", half, half);
        assertRefused("cannot be unpacked");

        offer(".tar.gz", archive, archive);
        assertThatThrownBy(() -> Runtimes.prepare(MAC, Optional.empty(), (step, _) -> {
                    if (step.startsWith("Unpacking")) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertRefused("127.0.0.1", "not a Java runtime");
    }

    @Test
    void anArchiveCannotWriteOutsideItsFolder() throws IOException {
        Path outside = folder.resolve("escaped");
        for (byte[] archive : List.of(
                tar(Map.of("jdk/../../../../../../escaped", new byte[1]), Map.of()),
                tar(Map.of("jdk/up/escaped", new byte[1]), Map.of("jdk/up", folder.toString())))) {
            offer(".tar.gz", archive, archive);
            assertRefused("leads out of its folder");
        }
        var zip = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry(outside.toString()));
        }
        offer(".zip", zip.toByteArray(), zip.toByteArray());
        assertRefused("leads out of its folder");
        assertThat(outside).doesNotExist();
    }

    @Test
    void sandtablesTablePinsEveryTargetAndAMistakeInTheUsersIsNamed() throws IOException {
        runtimes.table("\nmacos-arm64 abc file:/jre.tar.gz");
        assertThatThrownBy(() -> Runtimes.status(MAC)).hasMessageContaining("runtimes.txt:2");

        Files.delete(UserFolders.settings().resolve("runtimes.txt"));
        for (Target target : Target.values()) {
            assertThat(Download.of(target).orElseThrow().address()).hasScheme("https");
        }
    }

    @Test
    void exportingNeverReplacesAFile() {
        Path mine = TestFiles.write(folder.resolve("out/notes.txt"), "mine");
        for (Path out : List.of(mine, mine.getParent())) {
            assertThatThrownBy(() -> Runtimes.export(Target.host(), Optional.of(trimmed), out, QUIET))
                    .hasMessageContaining("in the way");
        }
        assertThat(mine).hasContent("mine");
    }
}
