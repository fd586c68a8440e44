package dev.sandtable.ship;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parts that make a folder a macOS application. */
final class MacLauncher {
    private MacLauncher() {}

    /** The folder that holds {@code app} and {@code runtime}. */
    static String resources(Identity game) {
        return game.fileName() + ".app/Contents/Resources/";
    }

    static Launcher of(Identity game, String build, Icons icons) throws IOException {
        String name = game.fileName();
        String title = game.title()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{Cntrl}", " ");
        String version =
                IntStream.of(game.versionNumbers(3)).mapToObj(Integer::toString).collect(Collectors.joining("."));
        String script = name + ".app/Contents/MacOS/" + name;
        String id =
                name.replace('_', '-') + "-" + Integer.toHexString(game.title().hashCode());
        return new Launcher(
                script,
                List.of(
                        Entry.of(script, ShellLauncher.script(Target.MACOS_ARM64, game, build))
                                .running(),
                        Entry.of(name + ".app/Contents/Info.plist", plist(name, id, title, version)),
                        Entry.of(resources(game) + "icon.icns", icns(icons))));
    }

    private static byte[] icns(Icons icons) throws IOException {
        var images = new ByteArrayOutputStream();
        var out = new DataOutputStream(images);
        for (var kind :
                new TreeMap<>(Map.of("ic11", 32, "ic12", 64, "ic07", 128, "ic08", 256, "ic09", 512)).entrySet()) {
            byte[] png = icons.png(kind.getValue());
            out.writeBytes(kind.getKey());
            out.writeInt(8 + png.length);
            out.write(png);
        }
        return ByteBuffer.allocate(8 + images.size())
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + images.size())
                .put(images.toByteArray())
                .array();
    }

    // Without the two keys about the processor, macOS takes an application that starts with a script for an Intel one.
    private static String plist(String name, String id, String title, String version) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <plist version="1.0">
                <dict>
                  <key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
                  <key>CFBundlePackageType</key><string>APPL</string>
                  <key>CFBundleExecutable</key><string>%1$s</string>
                  <key>CFBundleIdentifier</key><string>dev.sandtable.games.%2$s</string>
                  <key>CFBundleName</key><string>%3$s</string>
                  <key>CFBundleDisplayName</key><string>%3$s</string>
                  <key>CFBundleShortVersionString</key><string>%4$s</string>
                  <key>CFBundleVersion</key><string>%4$s</string>
                  <key>CFBundleIconFile</key><string>icon.icns</string>
                  <key>LSApplicationCategoryType</key><string>public.app-category.strategy-games</string>
                  <key>LSArchitecturePriority</key><array><string>arm64</string></array>
                  <key>LSRequiresNativeExecution</key><true/>
                  <key>NSHighResolutionCapable</key><true/>
                </dict>
                </plist>
                """.formatted(name, id, title, version);
    }
}
