package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.match.Match;
import dev.sandtable.sim.Order;
import dev.sandtable.trigger.Breakpoint;
import dev.sandtable.trigger.Report;
import dev.sandtable.verb.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watching a match's triggers. Only firing one changes the match. */
public final class DebugVerbs {
    private static final String TRIGGER = "Its id or its name.";

    private DebugVerbs() {}

    @Verb(
            name = "trigger.fire",
            label = "Fire now",
            reversible = false,
            doc =
                    "Runs a trigger in the match's next tick, even if it is off. It is recorded as an order, so the replay verifies.")
    public record Fire(
            @Doc(TRIGGER) String trigger,

            @Doc("Whether its conditions must hold.") @Default("false")
            boolean check,

            @Doc("The triggering unit.") @Nullable EntityId unit)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Trigger found = find(desk.matches().ask(Match::level).mission(), trigger);
            if (found.disabled()) {
                throw new BadInput(
                        "",
                        "\"" + found.name() + "\" is disabled, so the match does not have it",
                        "Enable it, and play again");
            }
            desk.matches()
                    .runner()
                    .submit(Order.fire(
                            found.id().value(), check, unit == null ? new long[0] : new long[] {unit.value()}));
            return DONE;
        }
    }

    @Verb(
            name = "trigger.break",
            label = "Set a breakpoint",
            reversible = false,
            doc =
                    "Sets or clears a breakpoint, for this match and later ones. A match pauses at the end of the tick that comes to one. Answers as trigger.breakpoints does.")
    public record Break(
            @Doc(TRIGGER) String trigger,

            @Doc("Default: where its actions begin.") @Nullable
            EntityId statement,

            @Doc("False clears it.") @Default("true") boolean on)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Trigger found = find(desk.document().level().mission(), trigger);
            if (on && statement != null && found.statement(statement) == null) {
                throw new BadInput(
                        "",
                        "\"" + found.name() + "\" has no statement " + statement,
                        "Give the id of one of its events, conditions or actions");
            }
            desk.matches().setBreakpoint(new Breakpoint(found.id(), statement), on);
            return new ListBreaks().run(desk);
        }
    }

    @Verb(name = "trigger.breakpoints", label = "List breakpoints", doc = "Answers [{trigger, statement}].")
    public record ListBreaks() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.matches().breakpoints().stream()
                    .map(at -> spot(at.trigger(), at.statement()))
                    .toList();
        }
    }

    @Verb(
            name = "trigger.log",
            label = "Read the trigger log",
            doc =
                    "Answers [{tick, kind, trigger, statement, note}]: the match's last 2,000 lines, oldest first. Kinds: fired, failed, skipped, ended, stopped, break.")
    public record ReadLog(
            @Doc("The first tick wanted.") @Default("0") int from) implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.matches().ask(Match::triggers).log().stream()
                    .filter(line -> line.tick() >= from)
                    .map(line -> spot(line.trigger(), line.statement())
                            .with("tick", line.tick())
                            .with("kind", line.kind())
                            .with("note", line.note()))
                    .toList();
        }
    }

    @Verb(
            name = "trigger.state",
            label = "Read the triggers' state",
            doc =
                    "Answers {tick, triggers: [{trigger, on, fired, failed, micros}], variables: [{name, type, value}], waiting, pause, faults}. A waiting run and the pause are {trigger, statement, tick, variables}.")
    public record ReadState() implements Action {
        @Override
        public Object run(Desk desk) {
            Report report = desk.matches().ask(Match::triggers);
            return Fields.of("tick", report.tick())
                    .with(
                            "triggers",
                            report.triggers().stream()
                                    .map(each -> spot(each.trigger(), null)
                                            .with("on", each.on())
                                            .with("fired", each.fired())
                                            .with("failed", each.failed())
                                            .with("micros", each.micros()))
                                    .toList())
                    .with("variables", shown(report.variables()))
                    .with(
                            "waiting",
                            report.waiting().stream().map(DebugVerbs::frame).toList())
                    .with("pause", report.pause() == null ? null : frame(report.pause()))
                    .with(
                            "faults",
                            report.faults().stream()
                                    .map(fault -> spot(fault.trigger(), fault.statement())
                                            .with("message", fault.problem().message()))
                                    .toList());
        }
    }

    private static Fields spot(EntityId trigger, @Nullable EntityId statement) {
        return Fields.of("trigger", trigger).with("statement", statement);
    }

    private static Fields frame(Report.Frame frame) {
        return spot(frame.trigger(), frame.statement())
                .with("tick", frame.tick())
                .with("variables", shown(frame.variables()));
    }

    private static List<Fields> shown(List<Report.Shown> variables) {
        return variables.stream()
                .map(each ->
                        Fields.of("name", each.name()).with("type", each.type()).with("value", each.value()))
                .toList();
    }

    private static Trigger find(Mission mission, String given) {
        return mission.triggers().stream()
                .filter(trigger ->
                        trigger.id().toString().equals(given) || trigger.name().equals(given))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no trigger \"" + given + "\"",
                        Spelling.hint(
                                given,
                                mission.triggers().stream().map(Trigger::name).toList())));
    }
}
