package dev.sandtable.ship;

import java.util.List;
import java.util.Set;

/** The start script, a desktop entry that works wherever the folder lies, and a script that puts the game in the menu. */
final class LinuxLauncher {
    /** The other entries of the folder have these names. */
    private static final Set<String> TAKEN = Set.of("app", "runtime", "licences");

    private LinuxLauncher() {}

    static Launcher of(Target target, Identity game, String build) {
        String name = game.fileName();
        String script = TAKEN.contains(name) ? name + ".sh" : name;
        String title = game.title().replace("\\", "\\\\").replaceAll("\\p{Cntrl}", " ");
        return new Launcher(
                script,
                List.of(
                        Entry.of(script, ShellLauncher.script(target, game, build))
                                .running(),
                        Entry.of(name + ".desktop", desktopEntry(title, script)).running(),
                        Entry.of("add-to-menu.sh", addToMenu(name, script)).running()));
    }

    // %k is the entry's own path. Exec is unescaped twice: as a value, then as a quoted argument.
    private static String desktopEntry(String title, String script) {
        return """
                [Desktop Entry]
                Type=Application
                Name=%s
                Exec=sh -c "exec \\\\"\\\\$(dirname \\\\"\\\\${0#file://}\\\\")/%s\\\\"" %%k
                Icon=applications-games
                Terminal=false
                Categories=Game;StrategyGame;
                """.formatted(title, script);
    }

    // An entry can name an icon's file only by its absolute path.
    private static String addToMenu(String name, String script) {
        return """
                #!/bin/sh
                # Puts the game in your desktop's menu. Run it again after moving this folder.
                set -eu
                cd -- "$(dirname -- "$0")"
                here=$(pwd | sed 's/\\\\/\\\\\\\\/g')
                menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
                mkdir -p "$menu"
                {
                    grep -a -v -e ^Exec= -e ^Icon= %1$s.desktop
                    printf 'Path=%%s\\nExec=sh ./%2$s\\nIcon=%%s/app/icon.png\\n' "$here" "$here"
                } >"$menu/sandtable-game-%1$s.desktop"
                echo "Wrote $menu/sandtable-game-%1$s.desktop"
                """.formatted(name, script);
    }
}
