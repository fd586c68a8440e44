package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.StatementVerbs;
import dev.sandtable.edit.mission.TriggerClipVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Word;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What a designer does to the open trigger's statements, as verbs. */
record Composing(Workshop shop, Sheet sheet) {
    List<Command> commands() {
        List<Block> blocks = sheet.selection();
        List<EntityId> ids = blocks.stream().map(Block::id).toList();
        boolean any = !ids.isEmpty();
        boolean off = any && blocks.stream().allMatch(Block::disabled);
        Optional<Value> place = sheet.current().slots().stream()
                .map(Sentences.Slot::value)
                .filter(Composing::isOnTheMap)
                .findFirst();
        return List.of(
                Shortlist.command(
                        StatementVerbs.Add.class, "Add below…", MaterialDesignP.PLUS, "Insert", true, () -> add("")),
                Shortlist.command(
                        StatementVerbs.SetFields.class,
                        "Change the sentence…",
                        MaterialDesignS.SWAP_HORIZONTAL,
                        "F2",
                        ids.size() == 1,
                        this::reword),
                Shortlist.command(
                        StatementVerbs.SetFields.class,
                        "Note…",
                        MaterialDesignC.COMMENT_OUTLINE,
                        "Shortcut+M",
                        ids.size() == 1,
                        () -> annotate(blocks.getFirst())),
                Shortlist.command(
                        CameraVerbs.Frame.class,
                        "Show in the viewport",
                        MaterialDesignC.CROSSHAIRS_GPS,
                        "Shortcut+F",
                        place.isPresent(),
                        () -> place.ifPresent(shop.picking::goTo)),
                Shortlist.command(
                        TriggerClipVerbs.Copy.class,
                        "Cut",
                        MaterialDesignC.CONTENT_CUT,
                        "Shortcut+X",
                        any,
                        () -> shop.copy(copying(ids), () -> remove(ids))),
                Shortlist.command(
                        TriggerClipVerbs.Copy.class,
                        "Copy",
                        MaterialDesignC.CONTENT_COPY,
                        "Shortcut+C",
                        any,
                        () -> shop.copy(copying(ids), () -> {})),
                Shortlist.command(
                        TriggerClipVerbs.Paste.class,
                        "Paste",
                        MaterialDesignC.CONTENT_PASTE,
                        "Shortcut+V",
                        true,
                        () -> paste(Workshop.copied(), below(sheet.current()))),
                Shortlist.command(
                        TriggerClipVerbs.Paste.class,
                        "Duplicate",
                        MaterialDesignC.CONTENT_DUPLICATE,
                        "Shortcut+D",
                        any,
                        () -> duplicate(ids)),
                Shortlist.command(
                        StatementVerbs.Move.class,
                        "Move up",
                        MaterialDesignA.ARROW_UP,
                        "Alt+Up",
                        any,
                        () -> nudge(ids, true)),
                Shortlist.command(
                        StatementVerbs.Move.class,
                        "Move down",
                        MaterialDesignA.ARROW_DOWN,
                        "Alt+Down",
                        any,
                        () -> nudge(ids, false)),
                Shortlist.command(
                        StatementVerbs.SetFields.class,
                        off ? "Enable" : "Disable",
                        MaterialDesignC.CANCEL,
                        "Shortcut+E",
                        any,
                        () -> shop.run(new StatementVerbs.SetFields(owner(), ids, Fields.of("disabled", !off)))),
                Shortlist.command(
                        StatementVerbs.Remove.class,
                        "Delete",
                        MaterialDesignD.DELETE_OUTLINE,
                        "Delete",
                        any,
                        () -> remove(ids)));
    }

    private static boolean isOnTheMap(@Nullable Value value) {
        return value instanceof Value.At
                || (value instanceof Value.Ref ref
                        && EnumSet.of(Value.Ref.Kind.ENTITY, Value.Ref.Kind.MARKER, Value.Ref.Kind.CAMERA)
                                .contains(ref.kind()));
    }

    /** Opens a row's first empty blank, or else its first. */
    void enter(LineRow row) {
        if (row.line.block() == null) {
            add("");
        } else {
            firstEmpty(row).or(() -> row.slots().stream().findFirst()).ifPresent(slot -> edit(row, slot));
        }
    }

    /** Searches for a statement to go below the current row. */
    void add(String typed) {
        LineRow row = sheet.current();
        Line.Place place = rowAfter(row).line.place();
        String trigger = owner();
        search(
                row,
                "Add " + Line.noun(place.section()),
                typed,
                statement -> shop.make(
                        new StatementVerbs.Add(
                                trigger,
                                List.of(statement),
                                place.section(),
                                place.parent(),
                                place.otherwise(),
                                place.before()),
                        this::goOn));
        shop.finder.keepTyping();
    }

    void edit(LineRow row, Sentences.Slot slot) {
        Trigger trigger = shop.trigger().orElseThrow();
        EntityId statement = Objects.requireNonNull(row.line.block()).id();
        sheet.select(List.of(statement));
        shop.picking.cancel();
        Consumer<@Nullable Value> fill = value ->
                shop.session.fromPanel(StatementVerbs.Fill.of(trigger.id(), statement, slot.path(), value), _ -> {
                    if (value != null) {
                        goOn(statement);
                    }
                });
        var round = new HashSet<>(row.line.loops());
        row.slots().stream()
                .filter(outer -> slot.path().size() > outer.path().size()
                        && slot.path().subList(0, outer.path().size()).equals(outer.path()))
                .forEach(outer -> round.add(outer.value() instanceof Value.Call call ? call.word() : ""));
        new Fillings(
                        shop,
                        slot.blank(),
                        trigger,
                        round,
                        slot.fill() == Sentences.Fill.GIVEN || slot.fill() == Sentences.Fill.LOST ? slot.value() : null,
                        fill)
                .open(row.nodeOf(slot), sheet::requestFocus);
    }

    /** One blank leads to the next that is empty, so a whole sentence is written without aiming the mouse. */
    private void goOn(EntityId statement) {
        sheet.rowOf(statement).ifPresent(row -> {
            sheet.select(List.of(statement));
            firstEmpty(row).ifPresent(slot -> edit(row, slot));
        });
    }

    private static Optional<Sentences.Slot> firstEmpty(LineRow row) {
        // The variable comes first, since it decides the type of the value.
        return row.slots().stream()
                .filter(slot -> slot.fill() == Sentences.Fill.EMPTY)
                .min(Comparator.comparing(slot -> slot.blank().takes() != Blank.Takes.VARIABLE));
    }

    void move(List<EntityId> statements, Line.Place to) {
        if (!statements.isEmpty() && (to.before() == null || !statements.contains(to.before()))) {
            shop.session.fromPanel(
                    new StatementVerbs.Move(
                            owner(), statements, to.section(), to.parent(), to.otherwise(), to.before()),
                    _ -> sheet.select(statements));
        }
    }

    private void search(LineRow row, String heading, String typed, Consumer<Fields> then) {
        shop.finder.open(
                row.body(),
                heading,
                "Search",
                typed,
                text -> Offer.ranked(statements(row.line.place().section(), then), text),
                sheet::requestFocus);
    }

    private List<Offer> statements(Trigger.Section section, Consumer<Fields> then) {
        Stream<Offer> words = shop.vocabulary().words().stream()
                .filter(word -> switch (section) {
                    case EVENTS -> word.role() == Word.Role.EVENT;
                    case CONDITIONS -> word.role() == Word.Role.VALUE && word.result() == ValueType.BOOLEAN;
                    case ACTIONS -> word.role() == Word.Role.ACTION;
                })
                .sorted(Comparator.comparing(Word::category))
                .map(word -> Offer.of(
                        Widgets.capitalised(Looks.sentence(word)),
                        word.category(),
                        word.doc(),
                        MaterialDesignC.CIRCLE_SMALL,
                        () -> then.accept(Fields.of("do", word.name()))));
        Stream<Offer> functions = shop.mission().triggers().stream()
                .filter(function -> function.function()
                        && (section == Trigger.Section.ACTIONS
                                || (section == Trigger.Section.CONDITIONS && function.returns() == ValueType.BOOLEAN)))
                .map(function -> Offer.of(
                        function.name(),
                        "Function",
                        function.comment(),
                        Looks.icon(function),
                        () -> then.accept(Fields.of("do", section == Trigger.Section.ACTIONS ? "call" : "result")
                                .with("with", Fields.of("function", MissionJson.of(function.ref()))))));
        return Stream.concat(words, functions).toList();
    }

    private void reword() {
        EntityId id = sheet.selection().getFirst().id();
        search(
                sheet.rowOf(id).orElseThrow(),
                "Change the sentence, and keep the blanks that fit",
                "",
                statement -> shop.session.fromPanel(
                        new StatementVerbs.SetFields(owner(), List.of(id), statement.with("with", null)),
                        _ -> goOn(id)));
    }

    private void annotate(Block block) {
        shop.finder.open(
                sheet.current().body(),
                "A note for whoever reads this statement",
                "Type the note",
                block.comment(),
                text -> List.of(Offer.of(
                        text.isEmpty() ? "No note" : text,
                        "",
                        "Players never see it.",
                        MaterialDesignC.COMMENT_OUTLINE,
                        () -> shop.run(new StatementVerbs.SetFields(
                                owner(), List.of(block.id()), Fields.of("comment", text))))),
                sheet::requestFocus);
    }

    private TriggerClipVerbs.Copy copying(List<EntityId> ids) {
        return new TriggerClipVerbs.Copy(List.of(owner()), ids);
    }

    private void duplicate(List<EntityId> ids) {
        Line.Place place = below(sheet.rowOf(ids.getLast()).orElseThrow());
        shop.session.fromPanel(copying(ids), answer -> paste(String.valueOf(((Fields) answer).get("text")), place));
    }

    private void paste(String text, Line.Place at) {
        shop.makeAll(
                new TriggerClipVerbs.Paste(text, null, owner(), at.section(), at.parent(), at.otherwise(), at.before()),
                sheet::select);
    }

    private void remove(List<EntityId> ids) {
        Object next = nextSibling(sheet.rowOf(ids.getLast()).orElseThrow()).line.key();
        shop.session.fromPanel(new StatementVerbs.Remove(owner(), ids), _ -> sheet.select(List.of(next)));
    }

    /** To the next gap, so that a statement steps into and out of the bodies on its way. */
    private void nudge(List<EntityId> ids, boolean up) {
        List<LineRow> gaps =
                sheet.rows().stream().filter(row -> row.line.isSelectable()).toList();
        LineRow from = sheet.rowOf(up ? ids.getFirst() : ids.getLast()).orElseThrow();
        int to = up ? gaps.indexOf(from) - 1 : gaps.indexOf(nextSibling(from)) + 1;
        if (to >= 0
                && to < gaps.size()
                && gaps.get(to).line.place().section() == from.line.place().section()) {
            move(ids, gaps.get(to).line.place());
        }
    }

    private Line.Place below(LineRow row) {
        return nextSibling(row).line.place();
    }

    /** Below an "if" or a loop, that is the first line of its body. */
    private LineRow rowAfter(LineRow row) {
        return row.line.block() == null ? row : sheet.rows().get(sheet.rows().indexOf(row) + 1);
    }

    private LineRow nextSibling(LineRow row) {
        List<LineRow> rows = sheet.rows();
        return row.line.block() == null
                ? row
                : rows.subList(rows.indexOf(row) + 1, rows.size()).stream()
                        .filter(next -> next.line.isSelectable() && next.line.depth() == row.line.depth())
                        .findFirst()
                        .orElseThrow();
    }

    private String owner() {
        return shop.trigger().orElseThrow().id().toString();
    }
}
