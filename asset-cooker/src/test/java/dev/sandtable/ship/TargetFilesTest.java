package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.importer.TestFiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetFilesTest {
    private static final String TITLE = "Война & <Peace> \\ 100%";
    private static final Identity GAME = new Identity(
            TITLE, "peace", "v1.20-beta", Optional.of(TestFiles.picture("png", 40, 20, (_, _) -> 0xFFCC3311)));

    @TempDir
    Path folder;

    private String run(Map<String, String> environment, String... command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command).directory(new File("/")).redirectErrorStream(true);
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(environment);
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    /** Lays the launcher out, with a Java that prints its arguments. */
    private Path place(Launcher launcher, String root) throws IOException {
        Path game = folder.resolve("Мои игры \"$x\" 5%");
        for (Entry entry : launcher.files()) {
            entry.copyInto(game);
        }
        Entry.of(root + "runtime/bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
                .running()
                .copyInto(game);
        return game;
    }

    @Test
    void theDesktopEntriesAreValidAndStartTheGameWhereverItLies() throws Exception {
        Path game = place(LinuxLauncher.of(Target.LINUX_X64, GAME, "1"), "");
        Path entry = game.resolve("peace.desktop");
        run(
                Map.of("XDG_DATA_HOME", folder.toString()),
                game.resolve("add-to-menu.sh").toString());
        Path inMenu = folder.resolve("applications/sandtable-game-peace.desktop");

        assertThat(run(Map.of(), "desktop-file-validate", entry.toString(), inMenu.toString()))
                .isEmpty();
        // A file manager puts the entry's path for %k, and `gio launch` does not.
        Path link = Files.createSymbolicLink(folder.resolve("мои игры"), game);
        Files.writeString(entry, Files.readString(entry).replace("%k", '"' + link.toString() + "/peace.desktop\""));
        assertThat(run(Map.of(), "gio", "launch", entry.toString()).lines()).contains(link + "/app/game.jar");
        assertThat(run(Map.of(), "gio", "launch", inMenu.toString()).lines()).contains(Launcher.MAIN);
        assertThat(Files.readAllLines(inMenu))
                .contains("Icon=" + game + "/app/icon.png", "Name=" + TITLE.replace("\\", "\\\\"));
    }

    @Test
    void theMacApplicationNamesItsScriptAndIconAndStartsJavaOnTheFirstThread() throws Exception {
        Launcher launcher = MacLauncher.of(GAME, "1", new Icons(GAME.iconPng().orElseThrow()));
        Path contents = place(launcher, MacLauncher.resources(GAME)).resolve("peace.app/Contents");
        var plist = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(contents.resolve("Info.plist").toFile());
        var values = new HashMap<String, String>();
        var keys = plist.getElementsByTagName("key");
        for (int i = 0; i < keys.getLength(); i++) {
            values.put(
                    keys.item(i).getTextContent(), keys.item(i).getNextSibling().getTextContent());
        }

        assertThat(values).containsEntry("CFBundleName", TITLE).containsEntry("CFBundleShortVersionString", "1.20.0");
        assertThat(run(
                                Map.of(),
                                contents.resolve("MacOS/" + values.get("CFBundleExecutable"))
                                        .toString(),
                                "a b")
                        .lines())
                .contains("-XstartOnFirstThread")
                .endsWith(Launcher.MAIN, "a b");
        ByteBuffer icns =
                ByteBuffer.wrap(Files.readAllBytes(contents.resolve("Resources/" + values.get("CFBundleIconFile"))));
        assertThat(icns.getInt(4)).isEqualTo(icns.limit());
        var sides = new ArrayList<Integer>();
        for (int at = 8; at < icns.limit(); at += icns.getInt(at + 4)) {
            sides.add(icns.getInt(at + 24));
        }
        assertThat(sides).containsExactlyInAnyOrder(32, 64, 128, 256, 512);
    }

    @Test
    void anIconThatIsNotSquareIsCentredAndKeepsItsColour() throws IOException {
        BufferedImage icon =
                ImageIO.read(new ByteArrayInputStream(new Icons(GAME.iconPng().orElseThrow()).png(6)));

        assertThat(IntStream.range(0, 3).map(y -> icon.getRGB(0, y))).containsExactly(0, 0x7FCC3311, 0xFFCC3311);
        assertThatThrownBy(() -> new Icons(new byte[9])).isInstanceOf(BadInput.class);
    }

    @Test
    void aGamesJarHoldsNoNativesAndLittleOfVulkan() throws IOException {
        try (var jar = new java.util.zip.ZipFile(
                Libraries.of(Target.host(), () -> {}).resolve("game.jar").toFile())) {
            assertThat(jar.stream()
                            .filter(entry -> entry.getName().startsWith("org/lwjgl/vulkan/"))
                            .count())
                    .isLessThan(1000);
            assertThat(jar.stream().map(ZipEntry::getName).toList())
                    .contains("org/lwjgl/vulkan/VK13.class", "dev/sandtable/player/Main.class")
                    .noneMatch(name -> name.endsWith(".so") || name.endsWith(".dll") || name.endsWith(".dylib"));
        }
    }

    @Test
    @Tag("slow")
    void eachTargetGetsEveryNativeLibraryOnceAndNoOtherTargets() throws IOException {
        var all = new HashSet<Set<String>>();
        for (Target target : Target.values()) {
            Path natives = Libraries.of(target, () -> {}).resolve("natives");
            var names = new TreeSet<String>();
            for (String name : WholeFolders.files(natives)) {
                assertThat(Target.ofProgram(Files.readAllBytes(natives.resolve(name))))
                        .contains(target);
                names.add(name.replaceAll("^lib|(_(linux|osx|windows)_\\w+)?\\.\\w+$", "")
                        .toLowerCase(Locale.ROOT));
            }
            assertThat(names.remove("moltenvk")).isEqualTo(target == Target.MACOS_ARM64);
            all.add(names);
        }
        assertThat(all)
                .singleElement()
                .satisfies(names -> assertThat(names).contains("lwjgl", "sdl3", "openal", "netty_quiche42"));
    }
}
