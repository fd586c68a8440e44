package dev.sandtable.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import dev.sandtable.ship.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;

/** Makes the portable archive and the installer for the system that it runs on. */
public final class Distribution {
    private Distribution() {}

    /** Gives the archive and the installer. {@code quick} compresses less. Older ones in {@code out} survive a failure. */
    public static List<Path> build(Path out, boolean quick) {
        if (Installation.isInstalled()) {
            throw new BadInput("", "an installed Sandtable cannot build installers", "Run this in a checkout");
        }
        Target target = Target.host();
        String name = "sandtable-" + Installation.version() + "-" + target.id();
        try {
            Path work = Files.createTempDirectory(Files.createDirectories(out), ".building-")
                    .toAbsolutePath();
            try {
                AppImage image = AppImage.make(target, work);
                Practice.run(image, work);
                Log.info("Making the installer.");
                Path installer = switch (target) {
                    case LINUX_X64, LINUX_ARM64 -> DebianPackage.of(image, work, quick);
                    case WINDOWS_X64 -> msi(image, work);
                    case MACOS_ARM64 -> dmg(image, work);
                };
                Log.info("Making the portable archive.");
                Path archive = PortableArchive.of(image, work, quick);
                String type = String.valueOf(installer.getFileName()).replaceFirst(".*\\.", ".");
                return List.of(
                        Files.move(archive, out.resolve(name + target.archiveSuffix()), StandardCopyOption.ATOMIC_MOVE),
                        Files.move(installer, out.resolve(name + type), StandardCopyOption.ATOMIC_MOVE));
            } finally {
                FileTree.delete(work);
            }
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }
    }

    private static Path msi(AppImage image, Path work) throws IOException {
        Path windows = Installation.home().resolve("installer/windows");
        return image.wrap(
                "msi",
                work,
                "--win-menu",
                "--win-menu-group",
                "Sandtable",
                "--win-dir-chooser",
                // Windows replaces an older version only if this stays the same.
                "--win-upgrade-uuid",
                UUID.nameUUIDFromBytes("dev.sandtable.editor".getBytes(UTF_8)),
                "--file-associations",
                windows.resolve("level.properties"),
                "--file-associations",
                windows.resolve("replay.properties"));
    }

    private static Path dmg(AppImage image, Path work) throws IOException {
        // Filling the bundle broke the seal that jpackage gave it.
        Tools.run("codesign", "--force", "--sign", "-", image.root());
        return image.wrap("dmg", work);
    }
}
