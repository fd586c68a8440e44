package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.PrefabType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.PrefabVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.PrefabLink;
import dev.sandtable.prefab.Aspect;
import dev.sandtable.prefab.Instance;
import dev.sandtable.prefab.Prefabs;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Selected;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Organising;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The inspector's pages for the selected entities and for the prefab instances that they belong to. */
record SelectionPages(Session session, Forms forms) {
    private static final int MOST_LISTED = 40;

    /** {@code now} gives the selection as it is when the form is refreshed. */
    Page placed(Supplier<Selected> now) {
        Selected selected = now.get();
        int barred = selected.count() - selected.editable().size();
        Set<String> overridden = overridden(selected);
        return new Page("Placed", List.of(session.state().getValue().selection(), barred, overridden), () -> {
            Form form = entities(now);
            form.setDisable(selected.editable().isEmpty());
            form.stress(overridden);
            var nodes = new ArrayList<Node>(List.of(form));
            if (barred > 0) {
                nodes.addFirst(
                        Widgets.note((selected.editable().isEmpty() ? "Hidden or locked" : barred + " hidden or locked")
                                + ", so left as is. The outliner's eye and padlock change that."));
            }
            if (selected.editable().size() > 1) {
                nodes.add(Widgets.note("X and Z are the middle of the selection, which moves as one."));
            }
            if (!overridden.isEmpty()) {
                nodes.add(Widgets.note("Coloured fields override the prefab."));
            }
            nodes.add(new ComponentForms(session, forms).entities(selected.editable()));
            nodes.add(new UsedBy(
                    session, ref -> session.state().getValue().selection().contains(ref.id())));
            return nodes;
        });
    }

    Page prefab(List<Instance> instances) {
        State state = session.state().getValue();
        return new Page(
                "Prefab", List.of(state.selection(), state.history().current().time()), () -> {
                    if (instances.size() > 1) {
                        return List.of(
                                Widgets.note(instances.size()
                                        + " instances are selected. Choose one to see or apply its overrides."),
                                actions(false));
                    }
                    Instance instance = instances.getFirst();
                    return state.document()
                            .catalog()
                            .find(instance.prefab(), PrefabType.class)
                            .map(type -> overrides(instance, type))
                            .orElseGet(() -> List.of(
                                    Widgets.note("The prefab " + instance.prefab()
                                            + " is missing, so these stay as they are."),
                                    unpack()));
                });
    }

    /** What a prefab holds, and how it is changed. */
    List<Node> parts(String name, PrefabType type) {
        var nodes = new ArrayList<Node>();
        nodes.add(Widgets.note("To change it, change one of its instances and choose Apply."));
        nodes.add(Widgets.button(
                "Select its instances",
                MaterialDesignS.SELECT_GROUP,
                () -> session.fromPanel(new EntityVerbs.Select(
                        Prefabs.instances(
                                        session.document().level(),
                                        link -> link.name().equals(name))
                                .stream()
                                .flatMap(instance -> instance.members().stream())
                                .map(Entity::id)
                                .toList()))));
        nodes.add(Widgets.heading("Parts"));
        type.parts().stream()
                .collect(Collectors.groupingBy(PrefabLink.Part::type, TreeMap::new, Collectors.counting()))
                .forEach((part, count) -> nodes.add(Widgets.label(count + " × " + TypeEntry.title(part))));
        return nodes;
    }

    private List<Node> overrides(Instance instance, PrefabType type) {
        var rows = new ArrayList<Node>();
        for (Entity member : instance.members()) {
            for (Aspect aspect : instance.overrides(member)) {
                rows.add(row(
                        TypeEntry.title(member.type()),
                        aspect.word(),
                        Widgets.iconButton(
                                "Revert this",
                                MaterialDesignR.RESTORE,
                                () -> session.fromPanel(new PrefabVerbs.Revert(List.of(member.id()), aspect)))));
            }
        }
        instance.removed(type).forEach(part -> rows.add(row(TypeEntry.title(part.type()), "deleted", new Region())));
        long added = session.state().getValue().selection().stream()
                .limit(PrefabType.MOST_PARTS)
                .map(session.document().level().entities()::get)
                .filter(entity -> entity != null && entity.filing().prefab() == null)
                .count();
        if (added > 0) {
            rows.add(row(Numbers.count(added, "other thing"), "added by Apply", new Region()));
        }
        var list = new VBox(rows.stream().limit(MOST_LISTED).toArray(Node[]::new));
        return List.of(
                actions(!rows.isEmpty()),
                Widgets.heading(rows.isEmpty() ? "No overrides" : Numbers.count(rows.size(), "override")),
                rows.isEmpty()
                        ? Widgets.note("It matches " + instance.prefab()
                                + ". Click a member again to change it alone. To add things, select them with it.")
                        : list);
    }

    private static Node row(String thing, String aspect, Node revert) {
        HBox row = Widgets.styled(
                new HBox(Widgets.label(thing), Widgets.label(aspect, "overridden"), Widgets.spacer(), revert), "row");
        row.setMinHeight(24);
        return row;
    }

    private Node actions(boolean applicable) {
        Button apply = action(
                "Apply",
                MaterialDesignU.UPLOAD_OUTLINE,
                "Make the prefab like this instance. The others follow, except in what they override.",
                PrefabVerbs.Apply::new);
        apply.setDisable(!applicable);
        return Widgets.styled(
                new HBox(
                        apply,
                        action(
                                "Revert",
                                MaterialDesignR.RESTORE,
                                "Drop the selected members' overrides.",
                                ids -> new PrefabVerbs.Revert(ids, null)),
                        unpack()),
                "row");
    }

    private Button unpack() {
        return action(
                "Unpack",
                MaterialDesignP.PACKAGE_VARIANT,
                "Make plain entities of it, which no longer follow the prefab.",
                PrefabVerbs.Unpack::new);
    }

    private Button action(String text, Ikon icon, String tip, Function<List<EntityId>, Action> verb) {
        Button button = Widgets.button(text, icon, () -> session.fromPanel(Organising.onSelection(session, verb)));
        button.setTooltip(Widgets.tip(tip));
        return button;
    }

    private Set<String> overridden(Selected selected) {
        Set<EntityId> ids = session.state().getValue().selection();
        return selected.instances().size() != 1
                ? Set.of()
                : selected.instances().stream()
                        .flatMap(instance -> instance.members().stream()
                                .filter(member -> ids.contains(member.id()))
                                .flatMap(member -> instance.overrides(member).stream()))
                        .flatMap(aspect -> aspect.fields().stream())
                        .collect(Collectors.toSet());
    }

    private Form entities(Supplier<Selected> now) {
        var showing = new AtomicReference<Selected>(now.get());
        return forms.form(
                Schema.of(Entity.class),
                _ -> showing.updateAndGet(_ -> now.get()).values(),
                (_, patch) -> Objects.requireNonNull(showing.get()).changing(patch),
                path -> !List.of("id", "filing").contains(path.getFirst()));
    }
}
