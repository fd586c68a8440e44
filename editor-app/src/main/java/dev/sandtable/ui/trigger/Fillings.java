package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.edit.mission.VariableVerbs;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Flow;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import dev.sandtable.ui.kit.Widgets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/**
 * All that can fill one blank, the likeliest first.
 *
 * @param owner null where only a fixed value will do
 * @param loops the words of the statements and values round this blank
 * @param now what is in the blank
 * @param fill gets null to empty it
 */
record Fillings(
        Workshop shop,
        Blank blank,
        @Nullable Trigger owner,
        Set<String> loops,
        @Nullable Value now,
        Consumer<@Nullable Value> fill) {
    void open(Node beside, Runnable onClosed) {
        FixedValues fixed = fixed();
        Supplier<List<Offer>> all = () -> Stream.of(fixed.listed(), variables(), words(), emptying())
                .flatMap(List::stream)
                .toList();
        String typed = fixed.isTyped() && now instanceof Value.Literal(Object value) ? value.toString() : "";
        String kind =
                blank.takes() == Blank.Takes.VALUE && !Looks.name(blank.type()).equalsIgnoreCase(blank.label())
                        ? " (" + Looks.name(blank.type()).toLowerCase(Locale.ROOT) + ")"
                        : "";
        shop.finder.open(
                beside,
                Widgets.capitalised(blank.label())
                        + kind
                        + (!blank.doc().isEmpty() ? ": " + blank.doc() : fixed.isTyped() ? ": type it, or search" : ""),
                !fixed.isTyped()
                        ? "Search"
                        : blank.type() == ValueType.TEXT ? "Type the text, or search" : "Type a number, or search",
                typed,
                search -> Stream.of(
                                fixed.typed(search),
                                search.equals(typed) ? all.get() : Offer.ranked(all.get(), search),
                                renaming(search),
                                creations(search))
                        .flatMap(List::stream)
                        .toList(),
                onClosed);
    }

    private List<Offer> variables() {
        if (owner == null || blank.takes() == Blank.Takes.FUNCTION || blank.takes() == Blank.Takes.CHOICE) {
            return List.of();
        }
        return Stream.concat(owner.variables().stream(), shop.mission().variables().stream())
                .filter(variable -> fits(variable.type()))
                .map(variable -> fixed().value(
                                variable.name(),
                                Looks.name(variable.type()) + " variable",
                                variable.comment(),
                                Looks.icon(variable),
                                variable.ref()))
                .toList();
    }

    private List<Offer> words() {
        if (owner == null || blank.takes() != Blank.Takes.VALUE) {
            return List.of();
        }
        Set<String> provided = owner.events().stream()
                .flatMap(event -> shop.vocabulary().word(event.word()).stream())
                .flatMap(word -> word.provides().stream())
                .collect(Collectors.toSet());
        Stream<Offer> words = shop.vocabulary().words().stream()
                .filter(word -> word.role() == Word.Role.VALUE && word.result() != null && fits(word.result()))
                .filter(word -> !word.name().startsWith(Word.OF_EVENT)
                        || owner.events().isEmpty()
                        || provided.contains(word.name()))
                .filter(word -> !word.name().startsWith("loop.") || isInLoop(word.name()))
                .sorted(Comparator.comparing((Word word) -> !word.name().startsWith(Word.OF_EVENT)
                                && !word.name().startsWith("loop."))
                        .thenComparing(word -> word.result() != blank.type()))
                .map(word -> fixed().value(
                                // Being longer, it also ranks below the group that reads alike.
                                Looks.sentence(word)
                                        + (blank.type() == ValueType.GROUP && word.result() == ValueType.UNIT
                                                ? " (one unit)"
                                                : ""),
                                word.category(),
                                word.doc(),
                                MaterialDesignC.CODE_PARENTHESES,
                                call(word)));
        Stream<Offer> functions = shop.mission().triggers().stream()
                .filter(function -> function.function() && function.returns() != null && fits(function.returns()))
                .map(function -> fixed().value(
                                function.name(),
                                "Function",
                                function.comment(),
                                Looks.icon(function),
                                new Value.Call(Flow.RESULT, Map.of("function", function.ref()))));
        return Stream.concat(words, functions).toList();
    }

    private boolean isInLoop(String word) {
        return switch (word) {
            case Flow.PICKED_UNIT -> loops.contains(Flow.EACH_UNIT) || loops.contains(Flow.MATCHING);
            case Flow.PICKED_PLAYER -> loops.contains(Flow.EACH_PLAYER);
            default ->
                Stream.of(Flow.REPEAT, Flow.WHILE, Flow.EACH_UNIT, Flow.EACH_PLAYER)
                        .anyMatch(loops::contains);
        };
    }

    /** What was in the blank becomes the first blank of a word that builds on it, so that 3 turns into 3 + something. */
    private Value call(Word word) {
        boolean builds = now != null
                && !word.blanks().isEmpty()
                && word.blanks().getFirst().type() == blank.type()
                && word.result() == blank.type();
        return new Value.Call(
                word.name(), builds ? Map.of(word.blanks().getFirst().name(), Objects.requireNonNull(now)) : Map.of());
    }

    private List<Offer> emptying() {
        return now == null
                ? List.of()
                : List.of(Offer.of(
                        "Empty this blank", "", "", MaterialDesignB.BACKSPACE_OUTLINE, () -> fill.accept(null)));
    }

    private List<Offer> creations(String typed) {
        if (owner == null || blank.takes() == Blank.Takes.FUNCTION || blank.takes() == Blank.Takes.CHOICE) {
            return List.of();
        }
        return (blank.takes() == Blank.Takes.VARIABLE ? Arrays.stream(ValueType.values()) : Stream.of(blank.type()))
                .map(type -> {
                    String name = shop.freeVariableName(typed.isEmpty() ? Looks.name(type) : typed);
                    return Offer.of(
                            "New variable “" + name + "”",
                            Looks.name(type),
                            "A variable of the level. Type its name above.",
                            MaterialDesignP.PLUS,
                            () -> shop.make(
                                    new VariableVerbs.Create(name, type, Fields.EMPTY, null, false),
                                    id -> fill.accept(new Value.Ref(Value.Ref.Kind.VARIABLE, id))));
                })
                .toList();
    }

    /** A region that was drawn on the spot has only a number for a name. */
    private List<Offer> renaming(String typed) {
        if (now instanceof Value.Ref ref && shop.mission().get(ref) instanceof Marker marker && !typed.isEmpty()) {
            return List.of(Offer.of(
                    "Rename " + marker.name() + " to “" + typed + "”",
                    "",
                    "Every trigger that uses it follows.",
                    MaterialDesignR.RENAME_BOX,
                    () -> shop.run(new RegionVerbs.Rename(marker.id().toString(), typed))));
        }
        return List.of();
    }

    private boolean fits(ValueType given) {
        return blank.takes() == Blank.Takes.VARIABLE || Vocabulary.fits(given, blank.type());
    }

    private FixedValues fixed() {
        return new FixedValues(shop, blank, fill);
    }
}
