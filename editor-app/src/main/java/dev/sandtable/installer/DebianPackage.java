package dev.sandtable.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.FileTree;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/**
 * jpackage's {@code .deb}, opened and closed again. jpackage would register the menu entry from a script, which fails on
 * a machine with no desktop, and it loses the jars' times. Here dpkg owns every file, and no script runs.
 */
final class DebianPackage {
    /** What is loaded by name, so that jpackage cannot find it. */
    private static final String NEEDS =
            "libgtk-3-0t64 | libgtk-3-0, libgl1, libvulkan1, " + "mesa-vulkan-drivers | vulkan-icd, fontconfig";

    private static final String RELAY_UNIT = "sandtable-relay.service";

    private DebianPackage() {}

    static Path of(AppImage image, Path work, boolean quick) throws IOException {
        Path sources = Installation.home().resolve("installer/linux");
        Path plain = image.wrap(
                "deb", work, "--install-dir", "/usr", "--linux-package-deps", NEEDS, "--resource-dir", sources);
        Path tree = work.resolve("tree");
        Tools.run("dpkg-deb", "--raw-extract", plain, tree);

        Path usr = tree.resolve("usr");
        for (String unused : List.of("preinst", "postinst", "prerm", "postrm")) {
            Files.deleteIfExists(tree.resolve("DEBIAN").resolve(unused));
        }
        Path home = usr.resolve("lib/sandtable/app");
        for (Path part : Folders.list(usr.resolve("lib/sandtable"))) {
            if (!part.equals(home) && !part.endsWith("runtime")) {
                FileTree.delete(part);
            }
        }
        Files.deleteIfExists(usr.resolve("lib/libapplauncher.so"));
        Files.delete(home.resolve("sandtable.cfg"));
        Folders.link(usr.resolve("bin/sandtable"), home.resolve("sandtable"));
        Folders.copy(sources.resolve("share"), usr.resolve("share"));
        Folders.copy(
                sources.resolve(RELAY_UNIT), usr.resolve("lib/systemd/system").resolve(RELAY_UNIT));
        Folders.copy(Icon.write(image.target(), work), usr.resolve("share/icons/hicolor/256x256/apps/sandtable.png"));
        Folders.link(usr.resolve("share/doc/sandtable/manual"), home.resolve("docs"));
        Folders.link(usr.resolve("share/doc/sandtable/licences"), home.resolve("licences"));
        Path page = usr.resolve("share/man/man1/sandtable.1");
        gzip(page.resolveSibling("sandtable.1.gz"), Files.readString(page));
        Files.delete(page);
        gzip(usr.resolve("share/doc/sandtable/changelog.gz"), changelog(tree, image.time()));
        Files.writeString(tree.resolve("DEBIAN/md5sums"), sums(tree));
        Folders.settle(tree, image.time());

        Path deb = work.resolve("sandtable.deb");
        Tools.run("dpkg-deb", "--root-owner-group", quick ? List.of("-Zzstd", "-z1") : "-Zxz", "--build", tree, deb);
        return deb;
    }

    private static String changelog(Path tree, FileTime time) throws IOException {
        var control = new Properties();
        control.load(new StringReader(Files.readString(tree.resolve("DEBIAN/control"))));
        return "sandtable (%s) unstable; urgency=medium\n\n  * Sandtable %s.\n\n -- %s  %s\n"
                .formatted(
                        control.getProperty("Version"),
                        Installation.version(),
                        control.getProperty("Maintainer"),
                        DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss Z", Locale.US)
                                .format(time.toInstant().atZone(ZoneOffset.UTC)));
    }

    private static void gzip(Path file, String text) throws IOException {
        var best = new GzipParameters();
        best.setCompressionLevel(9);
        try (var out = new GzipCompressorOutputStream(Files.newOutputStream(file), best)) {
            out.write(text.getBytes(UTF_8));
        }
    }

    private static String sums(Path tree) throws IOException {
        var lines = new StringBuilder();
        for (Path file : FileTree.walk(tree.resolve("usr"))) {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                lines.append(DigestUtils.md5Hex(Files.readAllBytes(file)) + "  " + tree.relativize(file) + "\n");
            }
        }
        return lines.toString();
    }
}
