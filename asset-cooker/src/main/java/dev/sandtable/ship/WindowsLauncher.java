package dev.sandtable.ship;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code NAME.exe} and {@code NAME-console.exe}: jpackage's launchers, which read their options from {@code app/}. */
final class WindowsLauncher {
    private static final int[] ICON_SIDES = {16, 24, 32, 48, 64, 256};
    private static final int ICON = 3;
    private static final int ICON_GROUP = 14;
    private static final int VERSION = 16;
    private static final int MANIFEST = 24;

    // Java's launcher passes paths in the process's code page, and only UTF-8 holds every folder's name.
    private static final String SETTINGS = """
            <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
            <assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
              <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
                <security><requestedPrivileges>
                  <requestedExecutionLevel level="asInvoker" uiAccess="false"/>
                </requestedPrivileges></security>
              </trustInfo>
              <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
                <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
              </compatibility>
              <application xmlns="urn:schemas-microsoft-com:asm.v3">
                <windowsSettings>
                  <activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
                  <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">PerMonitorV2</dpiAwareness>
                </windowsSettings>
              </application>
            </assembly>
            """;

    private WindowsLauncher() {}

    static Launcher of(Identity game, String build, GameRuntime runtime, Icons icons) throws IOException {
        var resources = new WindowsResources();
        ByteBuffer group = WindowsResources.buffer(6 + 14 * ICON_SIDES.length)
                .putShort((short) 0)
                .putShort((short) 1)
                .putShort((short) ICON_SIDES.length);
        for (int i = 0; i < ICON_SIDES.length; i++) {
            byte[] png = icons.png(ICON_SIDES[i]);
            resources.add(ICON, png);
            // Width and height, where 0 is 256; no palette; one plane of 32 bits; the image's size and number.
            group.put((byte) ICON_SIDES[i])
                    .put((byte) ICON_SIDES[i])
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32)
                    .putInt(png.length)
                    .putShort((short) (i + 1));
        }
        resources.add(ICON_GROUP, WindowsResources.written(group));
        resources.add(VERSION, version(game));
        resources.add(MANIFEST, SETTINGS.getBytes(StandardCharsets.UTF_8));

        var lines = new ArrayList<>(List.of(
                "[Application]", "app.classpath=$APPDIR/game.jar", "app.mainclass=" + Launcher.MAIN, "[JavaOptions]"));
        Launcher.options("$APPDIR").forEach(option -> lines.add("java-options=" + option));
        Launcher.userOptions(
                        game,
                        build,
                        name -> "$LOCALAPPDATA/" + name + "/cache",
                        name -> "$LOCALAPPDATA/" + name + "/logs")
                .forEach(option -> lines.add("java-options=" + option));
        var files = new ArrayList<Entry>();
        for (boolean console : List.of(false, true)) {
            String name = game.fileName() + (console ? "-console" : "");
            Path plain = runtime.folder().resolve(console ? GameRuntime.CONSOLE_LAUNCHER : GameRuntime.WINDOW_LAUNCHER);
            files.add(Entry.of(name + ".exe", resources.putIn(plain)).running());
            files.add(Entry.of("app/" + name + ".cfg", String.join("\r\n", lines) + "\r\n"));
        }
        return new Launcher(game.fileName() + ".exe", files);
    }

    /** A {@code VS_VERSIONINFO}, in US English and Unicode. */
    private static byte[] version(Identity game) {
        int[] numbers = game.versionNumbers(4);
        ByteBuffer fixed = WindowsResources.buffer(52).putInt(0xFEEF04BD).putInt(1 << 16);
        for (int i = 0; i < 2; i++) {
            fixed.putInt((numbers[0] << 16) | numbers[1]).putInt((numbers[2] << 16) | numbers[3]);
        }
        // No flags, for Windows NT, an application.
        fixed.putInt(0x3F).putInt(0).putInt(0x40004).putInt(1);
        byte[] table = group(
                "040904B0",
                text("FileDescription", game.title()),
                text("FileVersion", game.version()),
                text("ProductName", game.title()),
                text("ProductVersion", game.version()));
        byte[] language = block("Translation", false, new byte[] {0x09, 0x04, (byte) 0xB0, 0x04});
        return block(
                "VS_VERSION_INFO",
                false,
                WindowsResources.written(fixed.position(fixed.limit())),
                group("StringFileInfo", table),
                group("VarFileInfo", language));
    }

    private static byte[] group(String key, byte[]... children) {
        return block(key, true, new byte[0], children);
    }

    private static byte[] text(String key, String value) {
        return block(
                key,
                true,
                (value.substring(0, Math.min(value.length(), 1000)) + '\0').getBytes(StandardCharsets.UTF_16LE));
    }

    private static byte[] block(String key, boolean text, byte[] value, byte[]... children) {
        ByteBuffer block = WindowsResources.buffer(1 << 15)
                .putShort((short) 0)
                .putShort((short) (text ? value.length / 2 : value.length))
                .putShort((short) (text ? 1 : 0));
        block.put((key + '\0').getBytes(StandardCharsets.UTF_16LE));
        block.position(WindowsResources.align(block.position(), 4)).put(value);
        for (byte[] child : children) {
            block.position(WindowsResources.align(block.position(), 4)).put(child);
        }
        return WindowsResources.written(block.putShort(0, (short) block.position()));
    }
}
