package dev.sandtable.edit.check;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.State;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.game.Components;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Language;
import dev.sandtable.level.Level;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with a level's overrides, allowed types, preview and translations. */
public record SetupCheck(State state, String file, Level level) {
    public List<Finding> findings() {
        var found = new ArrayList<Finding>();
        Catalog catalog = state.document().catalog();
        level.settings().overrides().asMap().forEach((name, override) -> {
            if (catalog.all().containsKey(catalog.current(name))) {
                faults(name, override)
                        .forEach(fault -> found.add(finding(
                                WindowVerbs.Part.OVERRIDES,
                                Log.Severity.ERROR,
                                "in the override of " + name + ", " + fault.cause(),
                                fault.fix(),
                                null)));
            } else {
                found.add(
                        missing(WindowVerbs.Part.OVERRIDES, "overrides", name, new SetupVerbs.SetOverride(name, null)));
            }
        });
        level.settings().allowed().asMap().keySet().stream()
                .filter(name -> catalog.entry(name).isEmpty())
                .forEach(name -> found.add(missing(
                        WindowVerbs.Part.ALLOWED,
                        "forbids",
                        name,
                        new SetupVerbs.Allow(List.of(name), true, Allowed.ALL))));
        String preview = level.settings().about().preview();
        if (!preview.isEmpty() && !exists(preview)) {
            found.add(finding(
                    WindowVerbs.Part.SETTINGS,
                    Log.Severity.ERROR,
                    "its preview " + preview + " is not in the project",
                    "Choose another picture in the level's settings",
                    null));
        }
        checkText(found);
        return found;
    }

    private List<Problem> faults(String name, Object override) {
        Catalog usual = state.document().catalog();
        try {
            Catalog changed = Overrides.with(usual, name, override);
            List<Problem> faults = new ArrayList<>(faultsOf(changed, name));
            faults.removeAll(faultsOf(usual, name));
            TypeEntry type = changed.entry(name).orElseThrow();
            type.assets().stream()
                    .filter(asset -> !usual.entry(name).orElseThrow().assets().contains(asset) && !exists(asset))
                    .forEach(asset ->
                            faults.add(new Problem(file, 0, asset + " is not in the project", "Choose another file")));
            return faults;
        } catch (FieldError e) {
            return List.of(e.in(file, 0));
        }
    }

    private List<Problem> faultsOf(Catalog catalog, String name) {
        TypeEntry type = catalog.entry(name).orElseThrow();
        List<FieldError> components =
                state.code().hasCode() ? Components.faults(state.module(), catalog, type.components()) : List.of();
        return Stream.concat(
                        Stream.concat(type.unknownFields().stream(), components.stream())
                                .map(fault -> fault.in(file, 0)),
                        catalog.weaponFault(type, file).stream())
                .toList();
    }

    private boolean exists(String asset) {
        return AssetPath.parse(asset)
                .flatMap(SourceTree.of(state.project())::locate)
                .isPresent();
    }

    private void checkText(List<Finding> found) {
        var book = new Phrasebook(level);
        for (Language language : book.translations()) {
            for (Phrase phrase : book.phrases()) {
                String translation = phrase.translation(language.tag());
                if (!phrase.fits(translation)) {
                    found.add(finding(
                            WindowVerbs.Part.TEXT,
                            Log.Severity.ERROR,
                            "the " + language.englishName() + " for \"" + phrase.name() + "\" has "
                                    + listed(translation) + ", and its source has " + listed(phrase.text()),
                            "Give both the same placeholders, under Level › Players' text",
                            null));
                }
            }
            List<Phrase> lacking = book.phrases().stream()
                    .filter(phrase -> book.lacks(phrase, language))
                    .toList();
            if (!lacking.isEmpty()) {
                found.add(finding(
                        WindowVerbs.Part.TEXT,
                        Log.Severity.WARNING,
                        "\"" + lacking.getFirst().name() + "\""
                                + (lacking.size() == 1 ? " is" : " and " + (lacking.size() - 1) + " more are")
                                + " not translated into " + language.englishName(),
                        "Fill the gaps under Level › Players' text; until then players read the source",
                        null));
            }
        }
    }

    private static String listed(String text) {
        SortedSet<String> found = Phrase.placeholders(text);
        return found.isEmpty() ? "no placeholder" : String.join(" ", found);
    }

    private Finding missing(WindowVerbs.Part page, String does, String type, Action remedy) {
        return finding(
                page,
                Log.Severity.WARNING,
                "it " + does + " the type \"" + type + "\", which does not exist",
                "Restore the type, or drop this from the level's settings",
                remedy);
    }

    private Finding finding(
            WindowVerbs.Part page, Log.Severity severity, String cause, String fix, @Nullable Action remedy) {
        return new Finding(
                severity,
                new Problem(file, 0, cause, fix),
                Optional.empty(),
                List.of(),
                Optional.ofNullable(remedy),
                Optional.empty(),
                Optional.empty(),
                Optional.of(page));
    }
}
