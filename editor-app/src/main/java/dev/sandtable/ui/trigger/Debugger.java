package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.play.DebugVerbs;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.match.Match;
import dev.sandtable.trigger.Report;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** Reads the running match's triggers a few times a second, and marks breakpoints, waits and the pause in the gutter. */
final class Debugger {
    final ObjectProperty<Optional<Report>> report = new SimpleObjectProperty<>(Optional.empty());
    private final Workshop shop;
    private final Sheet sheet;
    private final PauseTransition rest = new PauseTransition(javafx.util.Duration.millis(250));
    private Set<String> breakpoints = Set.of();
    private int pausedAt = -1;

    Debugger(Workshop shop, Sheet sheet) {
        this.shop = shop;
        this.sheet = sheet;
        rest.setOnFinished(_ -> read());
        shop.session.match().subscribe((_, status) -> {
            if (status == null) {
                pausedAt = -1;
                report.set(Optional.empty());
            } else if (shop.showing.get() || status.paused()) {
                rest.play();
            }
        });
        shop.showing.subscribe((_, showing) -> {
            if (showing) {
                rest.play();
                shop.session.fromPanel(new DebugVerbs.ListBreaks(), this::note);
            }
        });
        report.subscribe((_, _) -> mark());
        shop.onChange(this::mark);
        sheet.onRow(row -> {
            if (row.line.block() instanceof Block block) {
                row.gutter.getChildren().add(Widgets.styled(new Circle(5), "breakpoint"));
                row.gutter.setOnMouseClicked(_ -> shop.trigger()
                        .ifPresent(trigger -> shop.session.fromPanel(
                                new DebugVerbs.Break(
                                        trigger.id().toString(),
                                        block.id(),
                                        !breakpoints.contains(block.id().toString())),
                                this::note)));
            }
        });
    }

    private void note(Object answer) {
        breakpoints = ((List<?>) answer)
                .stream()
                        .map(each -> String.valueOf(((Fields) each).get("statement")))
                        .collect(Collectors.toSet());
        mark();
    }

    private void read() {
        shop.session.state().getValue().play().map(Play::runner).ifPresent(runner -> {
            synchronized (runner) { // It may be closed from the document's thread.
                if (!runner.isClosed()) {
                    var _ = runner.peek(Match::triggers).thenAcceptAsync(this::take, Platform::runLater);
                }
            }
        });
    }

    private void take(Report now) {
        report.set(Optional.of(now).filter(_ -> shop.session.playing().getValue()));
        if (report.get().isPresent() && now.pause() instanceof Report.Frame pause && pause.tick() != pausedAt) {
            pausedAt = pause.tick();
            show(pause.trigger(), pause.statement());
        }
    }

    void show(EntityId trigger, @Nullable EntityId statement) {
        shop.session.run(new TriggerViewVerbs.Show(trigger.toString(), statement, List.of()));
    }

    private void mark() {
        Optional<Report> now = report.get();
        Set<Object> waits = now.stream()
                .flatMap(each -> each.waiting().stream())
                .flatMap(frame -> Stream.ofNullable(frame.statement()))
                .collect(Collectors.toSet());
        Optional<Object> pause = now.map(Report::pause).map(Report.Frame::statement);
        for (LineRow row : sheet.rows()) {
            row.mark("breaks", breakpoints.contains(row.line.key().toString()));
            row.mark("waits", waits.contains(row.line.key()));
            row.mark("paused", pause.equals(Optional.of(row.line.key())));
        }
    }
}
