package dev.sandtable.edit.check;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.cook.Sharing;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.ship.Packager;
import dev.sandtable.ship.Runtimes;
import dev.sandtable.ship.Target;
import dev.sandtable.verb.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Packaging the game, and the Java runtimes that it takes. */
public final class PackageVerbs {
    private static final String TARGET = "linux-x64, linux-arm64, windows-x64 or macos-arm64.";

    private PackageVerbs() {}

    @Verb(
            name = "game.package",
            label = "Package",
            reversible = false,
            doc =
                    "Checks the saved files and builds the game for each target. Answers {builds}, each as {target, launcher, archive, reportPage, report}, and the first one's {launcher, archive}.")
    public record Ship(
            @Doc("The folder to build in.") String out,

            @Doc(
                    "What differs from the project's package settings, for this build only: targets, name, version, icon, levels. project.set changes them for good.")
            @Default("{}")
            Fields settings)
            implements Action {
        @Override
        public Object run(Desk desk) {
            if (desk.state().dirty()) {
                throw new BadInput("", "there are unsaved changes, which the game would lack", "Use level.save first");
            }
            var options = new Packager.Options(
                    Lookup.changed(
                            PackageSettings.class, desk.project().settings().package_(), settings),
                    Map.of(),
                    Sharing.ifTrusted(desk.project()));
            List<Fields> builds = Shipping.build(desk.project(), options, Lookup.file(out), (_, _) -> {}).stream()
                    .map(built -> Fields.of("target", built.target())
                            .with("launcher", built.launcher().toString())
                            .with("archive", built.archive().toString())
                            .with("reportPage", built.reportPage().toString())
                            .with("report", Schema.full(built.report())))
                    .toList();
            return Fields.of(
                            "launcher", Objects.requireNonNull(builds.getFirst().get("launcher")))
                    .with("archive", builds.getFirst().get("archive"))
                    .with("builds", builds);
        }
    }

    @Verb(
            name = "package.runtime",
            label = "Find a target's Java",
            doc =
                    "Answers where a target's Java runtime would come from, as {kind, words, folder}. The kind is here, fetch or missing.")
    public record FindRuntime(@Doc(TARGET) Target target) implements Action {
        /** {@code folder} is the one that the user has named, if any. */
        public record Found(
                Runtimes.Kind kind, String words, @Nullable String folder) {}

        @Override
        public Found run(Desk desk) {
            Runtimes.Status status = Runtimes.status(target);
            Path folder = Runtimes.remembered(target).orElse(null);
            if (folder == null) {
                return new Found(status.kind(), status.words(), null);
            }
            try {
                Runtimes.check(target, folder);
                return new Found(status.kind(), status.words(), folder.toString());
            } catch (BadInput e) {
                return new Found(Runtimes.Kind.MISSING, e.problem().toString(), folder.toString());
            }
        }
    }

    @Verb(
            name = "package.useRuntime",
            label = "Choose a target's Java",
            reversible = false,
            doc =
                    "Names the folder of a target's Java, in your own settings and for every project. Answers as package.runtime does.")
    public record UseRuntime(
            @Doc(TARGET) Target target,

            @Doc("A JDK or runtime for that target. Default: forget the one that was named.") @Nullable
            String folder)
            implements Action {
        @Override
        public FindRuntime.Found run(Desk desk) {
            if (folder == null) {
                Runtimes.forget(target);
            } else {
                Runtimes.remember(target, Lookup.file(folder));
            }
            return new FindRuntime(target).run(desk);
        }
    }
}
