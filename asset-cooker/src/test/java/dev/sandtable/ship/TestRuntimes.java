package dev.sandtable.ship;

import dev.sandtable.importer.TestFiles;
import dev.sandtable.platform.UserFolders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;

/** Gives a test settings and a cache of its own, whose table of downloads is empty, and runtimes to name. */
final class TestRuntimes implements AutoCloseable {
    private final Properties before = (Properties) System.getProperties().clone();
    private final Path folder;

    TestRuntimes(Path folder) {
        this.folder = folder;
        System.setProperty("sandtable.config", folder.resolve("config").toString());
        System.setProperty("sandtable.cache", folder.resolve("cache").toString());
        table("");
    }

    void table(String text) {
        TestFiles.write(UserFolders.settings().resolve("runtimes.txt"), text);
    }

    /** Has a platform's header and a version, and nothing that runs. */
    Path outline(Target target, String version) throws IOException {
        Path home = Files.createTempDirectory(folder, "java");
        ByteBuffer header = WindowsResources.buffer(128);
        switch (target) {
            case LINUX_X64 -> header.putInt(0x464C457F).put((byte) 2).putShort(18, (short) 62);
            case LINUX_ARM64 -> header.putInt(0x464C457F).put((byte) 2).putShort(18, (short) 183);
            case WINDOWS_X64 -> header.putShort((short) 0x5A4D).putInt(0x3C, 64).putShort(68, (short) 0x8664);
            case MACOS_ARM64 -> header.putInt(0xFEEDFACF).putInt(0x0100000C);
        }
        TestFiles.write(
                home.resolve(target == Target.WINDOWS_X64 ? "bin/java.exe" : "bin/java"),
                WindowsResources.written(header.position(128)));
        TestFiles.write(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
        TestFiles.write(home.resolve("lib/modules"), "none");
        return home;
    }

    /** An outline with real modules, which is enough to trim. */
    Path withModules(Target target, Path from) throws IOException {
        Path home = outline(target, "25.0.1");
        Files.copy(from.resolve("lib/modules"), home.resolve("lib/modules"), StandardCopyOption.REPLACE_EXISTING);
        return home;
    }

    @Override
    public void close() {
        for (String key : List.of("sandtable.config", "sandtable.cache")) {
            System.getProperties().compute(key, (_, _) -> before.get(key));
        }
    }
}
