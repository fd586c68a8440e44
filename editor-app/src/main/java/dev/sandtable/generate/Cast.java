package dev.sandtable.generate;

import static java.util.function.Predicate.not;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Names;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types that a generated map is made of. An empty one is chosen from the catalog by name, or else left out. */
public record Cast(
        @Doc("Lies under everything.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String ground,

        @Doc("Lies in patches.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String patches,

        @Doc("For roads and yards.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String road,

        @Doc("Near water.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String shore,

        @Doc("On steep ground.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String slopes,

        @Doc("Under trees.") @Names(Names.Subject.GROUND_TYPE) @Default("")
        String woodland,

        @Doc("What forests are made of. Left empty, every prop that is named like a tree.")
        @Names(Names.Subject.PLACEABLE_TYPE)
        @Default("")
        String tree,

        @Doc("Stands at each base and expansion.") @Names(Names.Subject.PLACEABLE_TYPE) @Default("")
        String resource,

        @Doc("Stands beside the first resource.") @Names(Names.Subject.PLACEABLE_TYPE) @Default("")
        String secondResource,

        @Doc("The building of a camp.") @Names(Names.Subject.PLACEABLE_TYPE) @Default("")
        String hall,

        @Doc("The units of a camp.") @Names(Names.Subject.PLACEABLE_TYPE) @Default("")
        String unit) {

    /** Fills in all but {@code tree}. Throws {@link BadInput} for a name that the catalog lacks. */
    Cast completed(Catalog catalog, String base) {
        Predicate<Kind> grounds = Kind.GROUND::equals;
        String first = choose(catalog, resource, Kind::placeable, resources(catalog));
        return new Cast(
                choose(catalog, ground, grounds, Stream.concat(named(catalog, Kind.GROUND, "grass"), Stream.of(base))),
                choose(catalog, patches, grounds, named(catalog, Kind.GROUND, "meadow", "moss", "heath")),
                choose(catalog, road, grounds, named(catalog, Kind.GROUND, "dirt", "road", "path", "mud", "gravel")),
                choose(catalog, shore, grounds, named(catalog, Kind.GROUND, "sand", "beach", "shore", "mud")),
                choose(catalog, slopes, grounds, named(catalog, Kind.GROUND, "rock", "stone", "cliff")),
                choose(catalog, woodland, grounds, named(catalog, Kind.GROUND, "forest", "leaves", "wood")),
                choose(catalog, tree, Kind::placeable, Stream.of()),
                first,
                choose(
                        catalog,
                        secondResource,
                        Kind::placeable,
                        resources(catalog).filter(not(first::equals))),
                choose(
                        catalog,
                        hall,
                        Kind::placeable,
                        named(catalog, Kind.BUILDING, "keep", "hall", "castle", "headquarters", "base")),
                choose(
                        catalog,
                        unit,
                        Kind::placeable,
                        Stream.concat(
                                named(catalog, Kind.UNIT, "worker", "peasant", "swordsman", "soldier"),
                                catalog.names(Kind.UNIT::equals).stream())));
    }

    private static Stream<String> resources(Catalog catalog) {
        return Stream.of(Kind.BUILDING, Kind.PROP)
                .flatMap(kind -> named(catalog, kind, "gold", "mine", "ore", "crystal", "mineral", "resource"));
    }

    /** Conifers first. */
    List<String> trees(Catalog catalog) {
        return tree.isEmpty()
                ? named(catalog, Kind.PROP, "pine", "fir", "spruce", "oak", "birch", "maple", "palm", "willow", "tree")
                        .toList()
                : List.of(tree);
    }

    /** The types whose names hold one of these words, alone or with an s, in the words' order. */
    static Stream<String> named(Catalog catalog, Kind kind, String... words) {
        return Arrays.stream(words)
                .map(word -> Pattern.compile("(?i)(?<![a-z])" + word + "s?(?![a-z])"))
                .flatMap(word -> catalog.names(kind::equals).stream().filter(word.asPredicate()))
                .distinct();
    }

    private static String choose(Catalog catalog, String given, Predicate<Kind> kinds, Stream<String> usual) {
        if (!given.isEmpty() && !catalog.names(kinds).contains(given)) {
            throw new BadInput(
                    "", "there is no fitting type \"" + given + "\"", Spelling.hint(given, catalog.names(kinds)));
        }
        return given.isEmpty() ? usual.findFirst().orElse("") : given;
    }
}
