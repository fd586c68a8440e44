package dev.sandtable.ui.trigger;

import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.sim.Sim;
import dev.sandtable.trigger.Report;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** While a match runs: the log of what fired and failed, newest first, beside the variables and the waiting triggers. */
final class MatchPane extends SplitPane {
    private record Entry(
            String text,
            String style,
            @Nullable EntityId trigger,
            @Nullable EntityId statement) {}

    private static final int MOST_LINES = 300;
    private final Workshop shop;

    MatchPane(Workshop shop, Debugger debugger) {
        this.shop = shop;
        ListView<Entry> log = list("trigger-log", "Nothing has fired yet.", debugger);
        ListView<Entry> state = list("trigger-state", "No variables, and nothing waits.", debugger);
        getItems().addAll(titled("Trigger log", log), titled("Variables and waits", state));
        setDividerPositions(0.6);
        setPrefHeight(180);
        managedProperty().bind(visibleProperty());
        visibleProperty().bind(shop.session.playing());
        debugger.report.subscribe(report -> {
            fill(
                    log,
                    report.stream()
                            .flatMap(now -> now.log().reversed().stream())
                            .limit(MOST_LINES)
                            .map(this::logged)
                            .toList());
            fill(
                    state,
                    report.stream().flatMap(this::standing).limit(MOST_LINES).toList());
        });
    }

    private static void fill(ListView<Entry> list, List<Entry> entries) {
        if (!entries.equals(list.getItems())) {
            list.getItems().setAll(entries);
        }
    }

    private Entry logged(Report.Line line) {
        String what = switch (line.kind()) {
            case FIRED -> " fired";
            case FAILED -> " did not fire. False: " + sentence(line.trigger(), line.statement());
            case SKIPPED -> " skipped: " + sentence(line.trigger(), line.statement());
            case ENDED -> " ended";
            case STOPPED -> " was stopped";
            case BREAK -> " paused at: " + sentence(line.trigger(), line.statement());
        };
        int seconds = line.tick() / Sim.TICKS_PER_SECOND;
        return new Entry(
                String.format(
                        Locale.ROOT,
                        "%d:%02d  %s%s%s",
                        seconds / 60,
                        seconds % 60,
                        name(line.trigger()),
                        what,
                        line.note().isEmpty() ? "" : " (" + line.note() + ")"),
                line.kind() == Report.Kind.FIRED
                        ? "plain"
                        : line.kind() == Report.Kind.STOPPED ? "complaint" : "caution",
                line.trigger(),
                line.statement());
    }

    private Stream<Entry> standing(Report report) {
        Stream<Entry> values = (report.pause() instanceof Report.Frame pause ? pause.variables() : report.variables())
                .stream().map(shown -> new Entry(shown.name() + " = " + shown.value(), "plain", null, null));
        return Stream.concat(
                values,
                report.waiting().stream()
                        .map(frame -> new Entry(
                                name(frame.trigger())
                                        + (frame.tick() == 0
                                                ? " waits"
                                                : " waits "
                                                        + Math.ceilDiv(
                                                                frame.tick() - report.tick(), Sim.TICKS_PER_SECOND)
                                                        + " s")
                                        + ": " + sentence(frame.trigger(), frame.statement()),
                                "muted",
                                frame.trigger(),
                                frame.statement())));
    }

    private String name(EntityId trigger) {
        return shop.mission().trigger(trigger) instanceof Trigger found ? found.name() : "A deleted trigger";
    }

    private String sentence(EntityId trigger, @Nullable EntityId statement) {
        return shop.mission().trigger(trigger) instanceof Trigger found
                        && statement != null
                        && found.statement(statement) instanceof Block block
                ? shop.sentences().text(found, block)
                : "";
    }

    private static ListView<Entry> list(String id, String empty, Debugger debugger) {
        var list = Keyboard.named(new ListView<Entry>(), "The running match");
        list.setId(id);
        list.setPlaceholder(Widgets.note(empty));
        list.setCellFactory(Widgets.cells((cell, entry) -> {
            cell.setGraphic(Widgets.label(entry.text, entry.style));
            cell.setTooltip(Widgets.tip(entry.text));
            cell.setOnMousePressed(_ -> {
                if (cell.getItem() instanceof Entry shown && shown.trigger instanceof EntityId trigger) {
                    debugger.show(trigger, shown.statement);
                }
            });
        }));
        return list;
    }

    private static Node titled(String title, Node list) {
        VBox.setVgrow(list, Priority.ALWAYS);
        return new VBox(Widgets.styled(new HBox(Widgets.label(title, "strong")), "bar", "data-bar"), list);
    }
}
