package dev.sandtable.ui.model;

import dev.sandtable.area.Part;
import dev.sandtable.area.Region;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.entity.AreaVerbs;
import dev.sandtable.edit.terrain.MapVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.level.Area;
import dev.sandtable.level.Turn;
import dev.sandtable.tool.AreaTool;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Command;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Copy, cut and paste as the window means them: of the marked area with the Area tool, and of the selection otherwise. */
public record Clipboard(Session session) {
    public Command copy() {
        return Command.of(AreaVerbs.Copy.class, "Copy", MaterialDesignC.CONTENT_COPY, "Shortcut+C", () -> take(false))
                .or(AreaVerbs.CopyEntities.class)
                .when(canTake());
    }

    public Command cut() {
        return Command.of(AreaVerbs.Cut.class, "Cut", MaterialDesignC.CONTENT_CUT, "Shortcut+X", () -> take(true))
                .or(AreaVerbs.CopyEntities.class)
                .when(canTake());
    }

    public Command paste() {
        return session.command("Paste", MaterialDesignC.CONTENT_PASTE, "Shortcut+V", new ToolVerbs.BeginPaste())
                .when(session.whileEditing(now -> now.clipboard().isPresent()));
    }

    public Command flipAcross() {
        return turning("Flip west–east", MaterialDesignF.FLIP_HORIZONTAL, "H", Turn.FLIP_X);
    }

    public Command flipAlong() {
        return turning("Flip north–south", MaterialDesignF.FLIP_VERTICAL, "V", Turn.FLIP_Z);
    }

    public Command crop() {
        return onArea(MapVerbs.Crop.class, "Crop to the marked area", MaterialDesignC.CROP, MapVerbs.Crop::new);
    }

    public Command bound() {
        return onArea(
                MapVerbs.Bound.class,
                "Make the marked area playable",
                MaterialDesignB.BORDER_OUTSIDE,
                MapVerbs.Bound::new);
    }

    /** Whether the Area tool is in hand, with an area marked. */
    public ObservableValue<Boolean> marking() {
        return observed(tool().marked).flatMap(area -> inHand().map(held -> held && area.isPresent()));
    }

    /** Copies the marked area, and then runs {@code then}. */
    public void copyArea(Runnable then) {
        tool().marked
                .get()
                .ifPresent(area -> session.run(
                        new AreaVerbs.Copy(
                                area.outline(), List.copyOf(tool().parts.get())),
                        _ -> then.run()));
    }

    private void take(boolean cut) {
        Optional<Region> area =
                tool().marked.get().filter(_ -> session.tools().kind.get() == ToolKind.AREA);
        List<Part> parts = List.copyOf(tool().parts.get());
        Action verb = area.isEmpty()
                ? new AreaVerbs.CopyEntities(session.state().getValue().selectedIds(), cut)
                : cut
                        ? new AreaVerbs.Cut(area.get().outline(), parts)
                        : new AreaVerbs.Copy(area.get().outline(), parts);
        session.run(verb, answer -> {
            var held = (Fields) answer;
            String things =
                    held.get("entities") + (Long.valueOf(1).equals(held.get("entities")) ? " entity." : " entities.");
            session.announce((cut ? "Cut " : "Copied ")
                    + (area.isEmpty() ? "" : held.get("width") + " × " + held.get("depth") + " tiles, with ")
                    + things);
        });
    }

    private <V extends Record & Action> Command onArea(Class<V> type, String label, Ikon icon, Function<Area, V> verb) {
        return Command.of(
                        type,
                        label,
                        icon,
                        "",
                        () -> tool().marked
                                .get()
                                .ifPresent(area -> session.run(verb.apply(area.bounds()), answer -> {
                                    tool().marked.set(Optional.empty());
                                    if (answer instanceof String loss) {
                                        session.announce(loss);
                                    }
                                })))
                .when(marking());
    }

    private Command turning(String label, Ikon icon, String keys, Turn turn) {
        return session.command(label, icon, keys, new ToolVerbs.Flip(turn))
                .when(observed(tool().mode).flatMap(mode -> inHand().map(held -> held && mode == AreaTool.Mode.PASTE)));
    }

    private ObservableValue<Boolean> canTake() {
        return marking()
                .flatMap(area ->
                        session.whileEditing(now -> area || !now.selection().isEmpty()));
    }

    private ObservableValue<Boolean> inHand() {
        return session.commanding()
                .flatMap(playing -> session.tools().kind.map(kind -> !playing && kind == ToolKind.AREA));
    }

    private static <T> ObservableValue<T> observed(Setting<T> setting) {
        var value = new SimpleObjectProperty<>(setting.get());
        setting.listen(value::set);
        return value;
    }

    private AreaTool tool() {
        return session.tools().area;
    }
}
