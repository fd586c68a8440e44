package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.Names;
import java.util.List;

/** The {@code [package]} table of {@code sandtable.toml}. */
public record PackageSettings(
        @Doc("The platforms to build for: linux-x64, linux-arm64, windows-x64, macos-arm64. None means this machine's.")
        @Default("[]")
        List<String> targets,

        @Doc("The packaged game's title, if it is not the project's name.") @Default("")
        String name,

        @Doc("The game's version, such as 1.2. It goes into the archive's name.") @Default("")
        String version,

        @Doc("A square PNG under assets/, for the launcher and the window.") @Names(Names.Subject.TEXTURE) @Default("")
        String icon,

        @Doc("The levels to ship, with those that they lead to. None means all.")
        @Names(Names.Subject.LEVEL)
        @Default("[]")
        List<String> levels) {
    public String titleOr(String projectName) {
        return name.isEmpty() ? projectName : name;
    }
}
