package dev.sandtable.ui;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.level.Turn;
import dev.sandtable.tool.AreaTool;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.Arrays;
import java.util.List;

/** Carries out the verbs about the tool in hand. */
record ToolControls(Toolbox tools, ViewportPane viewport) {
    Object run(ToolVerbs verb) {
        viewport.redraw();
        switch (verb) {
            case ToolVerbs.ListAll _ -> {
                return Arrays.stream(ToolKind.values()).map(this::describe).toList();
            }
            case ToolVerbs.Take take -> take(take);
            case ToolVerbs.Resize(double factor) -> tools.inHand().scale(factor);
            case ToolVerbs.Rotate(double degrees) -> {
                return tools.inHand().turn(degrees);
            }
            case ToolVerbs.Flip(Turn turn) -> tools.area.apply(turn);
            case ToolVerbs.BeginPaste _ -> beginPaste();
            case ToolVerbs.Snap(Fields fields) -> {
                Setting<Snapping> snapping = tools.select.snapping;
                snapping.set(Schema.of(Snapping.class)
                        .bindStrictly(Schema.full(snapping.get()).patched(fields)));
                return snapping.get();
            }
        }
        return dev.sandtable.edit.Action.DONE;
    }

    private Fields describe(ToolKind kind) {
        return Fields.of("name", kind)
                .with("inHand", tools.kind.get() == kind)
                .with("mode", tools.mode(kind).map(Setting::get).orElse(null))
                .with("modes", tools.modes(kind))
                .with("verbs", kind.verbs());
    }

    private void take(ToolVerbs.Take verb) {
        ToolKind kind = Choices.named("tool", verb.tool(), List.of(ToolKind.values()), Choices::word);
        if (verb.mode() instanceof String name) {
            Object mode = Choices.named("mode", name, tools.modes(kind), Choices::word);
            tools.kind.set(kind);
            tools.mode(kind).orElseThrow().set(mode);
        } else if (verb.cycle()) {
            tools.take(kind);
        } else {
            tools.kind.set(kind);
        }
    }

    private void beginPaste() {
        ToolKind before = tools.kind.get();
        // A held key repeats, which must not forget the tool to go back to.
        if (before != ToolKind.AREA || tools.area.mode.get() != AreaTool.Mode.PASTE) {
            tools.kind.set(ToolKind.AREA);
            tools.area.beginPaste(before == ToolKind.AREA ? null : () -> tools.kind.set(before));
        }
    }
}
