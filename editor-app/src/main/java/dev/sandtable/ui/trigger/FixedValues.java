package dev.sandtable.ui.trigger;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.mission.TextVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.trigger.Blank;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.viewport.Picking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** What can fill a blank with no working out: a typed number or text, a choice, or a thing of the level or the project. */
record FixedValues(Workshop shop, Blank blank, Consumer<@Nullable Value> fill) {
    boolean isTyped() {
        return blank.takes() == Blank.Takes.VALUE
                && blank.kinds().isEmpty()
                && (blank.type() == ValueType.NUMBER || blank.type() == ValueType.TEXT);
    }

    List<Offer> typed(String typed) {
        var offers = new ArrayList<Offer>();
        if (typed.isEmpty() || blank.takes() != Blank.Takes.VALUE) {
            return offers;
        }
        if (isTyped() && blank.type() != ValueType.TEXT) {
            Numbers.parse(typed)
                    .ifPresent(number ->
                            offers.add(literal(Numbers.format(number), "Number", MaterialDesignN.NUMERIC, number)));
        }
        if (isTyped() && blank.type() != ValueType.NUMBER) {
            offers.add(literal("“" + typed + "”", "Text", MaterialDesignF.FORMAT_QUOTE_CLOSE, typed));
            offers.add(Offer.of(
                    "New phrase “" + typed + "”",
                    "Players' text",
                    "Puts it in the level's table of text, where it can be translated.",
                    MaterialDesignT.TRANSLATE,
                    () -> shop.make(
                            new TextVerbs.Add(null, typed),
                            id -> fill.accept(new Value.Ref(Value.Ref.Kind.PHRASE, id)))));
        }
        String[] halves = typed.split("[,;]? +", -1);
        if (blank.type() == ValueType.POINT && halves.length == 2) {
            OptionalDouble x = Numbers.parse(halves[0]);
            OptionalDouble z = Numbers.parse(halves[1]);
            if (x.isPresent() && z.isPresent()) {
                offers.add(value(
                        typed,
                        "X and Z",
                        "",
                        MaterialDesignM.MAP_MARKER_OUTLINE,
                        new Value.At(x.getAsDouble(), z.getAsDouble())));
            }
        }
        return offers;
    }

    List<Offer> listed() {
        Mission mission = shop.mission();
        return switch (blank.takes()) {
            case CHOICE ->
                blank.choices().stream()
                        .map(choice -> literal(TypeEntry.title(choice), "", MaterialDesignC.CIRCLE_SMALL, choice))
                        .toList();
            case FUNCTION ->
                mission.triggers().stream()
                        .filter(Trigger::function)
                        .map(this::item)
                        .toList();
            case VARIABLE -> List.of();
            case VALUE ->
                switch (blank.type()) {
                    case BOOLEAN ->
                        List.of(
                                literal("Yes", "", MaterialDesignC.CHECK, true),
                                literal("No", "", MaterialDesignC.CLOSE, false));
                    case TEXT -> texts();
                    case PLAYER -> players();
                    case TYPE -> types();
                    case UNIT, GROUP -> placed(Picking.Want.UNIT, "Click a unit or building there.", _ -> false);
                    case POINT ->
                        placed(
                                Picking.Want.POINT,
                                "Click the ground or a named point there.",
                                shape -> shape != Marker.Shape.ROUTE);
                    case REGION ->
                        placed(
                                Picking.Want.REGION,
                                "Click a region there, or drag to draw a new one.",
                                Marker.Shape::isRegion);
                    case ROUTE ->
                        placed(
                                Picking.Want.ROUTE,
                                "Click a route there, or click out the stops of a new one.",
                                Marker.Shape.ROUTE::equals);
                    case CAMERA -> mission.cameras().stream().map(this::item).toList();
                    case TRIGGER ->
                        mission.triggers().stream()
                                .filter(trigger -> !trigger.function())
                                .map(this::item)
                                .toList();
                    case NUMBER, TIMER -> List.of();
                };
        };
    }

    private List<Offer> texts() {
        if (blank.kinds().contains("level")) {
            return shop.session.state().getValue().levelNames().stream()
                    .map(name -> literal(name, "Level", MaterialDesignM.MAP_OUTLINE, name))
                    .toList();
        } else if (blank.kinds().contains("image")) {
            return shop.session.art().getValue().files().stream()
                    .filter(path -> AssetKind.of(path) == AssetKind.TEXTURE)
                    .map(path -> literal(path.fileName(), path.folder(), MaterialDesignI.IMAGE_OUTLINE, path.text())
                            .pictured(() -> Looks.picture(shop.thumbnails.of(path), 18)))
                    .toList();
        }
        if (blank.name().equals("name")) {
            // An objective or a counter goes by the name that another statement gave it.
            return shop.mission().triggers().stream()
                    .flatMap(trigger -> trigger.statements().stream())
                    .flatMap(block -> block.with().get("name") instanceof Value.Literal(String name)
                            ? Stream.of(name)
                            : Stream.<String>of())
                    .distinct()
                    .sorted()
                    .map(name -> literal("“" + name + "”", "In use", MaterialDesignF.FORMAT_QUOTE_CLOSE, name))
                    .toList();
        }
        return shop.mission().phrases().stream()
                .map(phrase -> value(phrase.text(), "Phrase", phrase.name(), Looks.icon(phrase), phrase.ref()))
                .toList();
    }

    private List<Offer> players() {
        Level level = shop.level();
        return IntStream.concat(
                        IntStream.rangeClosed(1, level.players().size()),
                        IntStream.of(0, dev.sandtable.level.Player.HOSTILE))
                .mapToObj(number -> literal(
                                level.player(number).name(), "Player " + number, MaterialDesignA.ACCOUNT, number)
                        .pictured(() -> Widgets.dot(level.player(number).colour())))
                .toList();
    }

    private List<Offer> types() {
        return shop.session.document().catalog().entries().stream()
                .filter(type -> !type.isTemplate() && !type.name().equals(Entity.START))
                .filter(type -> blank.kinds().isEmpty()
                        || blank.kinds().contains(type.kind().word()))
                .filter(type -> blank.having().isEmpty()
                        || blank.having().stream()
                                .anyMatch(part -> type.components().get(part) != null))
                .sorted(Comparator.comparing(TypeEntry::kind).thenComparing(type -> type.title()))
                .map(type -> value(
                                type.title(),
                                Widgets.capitalised(type.kind().word()),
                                type.description(),
                                MaterialDesignC.CUBE_OUTLINE,
                                new Value.Literal(type.name()))
                        .pictured(() -> Looks.picture(shop.thumbnails.of(type), 18)))
                .toList();
    }

    private List<Offer> placed(Picking.Want want, String how, Predicate<Marker.Shape> fits) {
        Stream<Offer> pick = shop.session.playing().getValue()
                        && !shop.session.live().possible().getValue()
                ? Stream.of()
                : Stream.of(Offer.of(
                        "Pick in the viewport",
                        "",
                        how,
                        MaterialDesignC.CROSSHAIRS_GPS,
                        () -> shop.picking.pick(want, this::put)));
        return Stream.concat(
                        pick,
                        shop.mission().markers().stream()
                                .filter(marker -> fits.test(marker.shape()))
                                .sorted(Comparator.comparing(Marker::name))
                                .map(this::item))
                .toList();
    }

    private void put(Value value) {
        fill.accept(value);
    }

    private Offer item(Mission.Item item) {
        return value(
                item.name(),
                item instanceof Trigger trigger
                        ? trigger.folder()
                        : item instanceof Marker marker
                                ? Widgets.capitalised(marker.shape().name())
                                : "",
                "",
                Looks.icon(item),
                item.ref());
    }

    private Offer literal(String text, String group, Ikon icon, Object literal) {
        return value(text, group, "", icon, new Value.Literal(literal));
    }

    Offer value(String text, String group, String doc, Ikon icon, Value value) {
        return Offer.of(text, group, doc, icon, () -> put(value)).at(value);
    }
}
