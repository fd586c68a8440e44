package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.preview.Listening;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The pages about one type, which the inspector and the data editor share. */
public record TypePages(Session session, Thumbnails thumbnails, Forms forms) {
    public static String about(TypeEntry type) {
        return (type.kind() == Kind.EFFECT ? "An " : "A ")
                + type.kind().word()
                + (type.isTemplate() ? " template" : " type")
                + (type.parent().isEmpty() ? "" : " that extends " + type.parent());
    }

    /** As the inspector's tabs. */
    List<Page> all(TypeEntry type) {
        if (type.name().equals(Entity.START)) {
            return List.of(new Page(
                    "Type",
                    type,
                    () -> List.of(
                            Widgets.note("Marks where its player begins. A match opens with the camera there."))));
        }
        var pages = new ArrayList<>(List.of(whole("Type", type, "Changes apply wherever this type is used.")));
        pages.addAll(art(type));
        weapon(type).ifPresent(pages::add);
        return pages;
    }

    public List<Page> art(TypeEntry type) {
        var look = new LookPage(session, thumbnails.renderer(), forms);
        if (!(type.value() instanceof Placeable placeable)) {
            return List.of();
        }
        return placeable.look().model().isEmpty() ? List.of(look.of(type)) : List.of(look.of(type), look.clips(type));
    }

    public Optional<Page> weapon(TypeEntry type) {
        return session.document()
                .catalog()
                .entry(Objects.toString(type.fields().get("weapon"), ""))
                .map(weapon -> whole("Weapon", weapon, "Changes apply to all that carry " + weapon.name() + "."));
    }

    private Page whole(String tab, TypeEntry type, String note) {
        return new Page(tab, keyOf(type), () -> {
            var nodes = new ArrayList<>(fields(type));
            if (type.kind() != Kind.PREFAB) {
                nodes.addFirst(Widgets.note(note));
                nodes.addAll(List.of(
                        new ComponentForms(session, forms).type(type.name()),
                        Widgets.heading("Identity"),
                        new TypeForms(forms).identity(type.name()),
                        UsedBy.type(session, type.name())));
            }
            return nodes;
        });
    }

    /** What {@link #fields} must be built again for. */
    public static Object keyOf(TypeEntry type) {
        return type.kind() == Kind.PREFAB ? type : List.of(type.name(), type.kind(), TypeForms.needless(type));
    }

    /** Those that its kind declares. */
    public List<Node> fields(TypeEntry type) {
        if (type.value() instanceof PrefabType prefab) {
            return new SelectionPages(session, forms).parts(type.name(), prefab);
        }
        var nodes = new ArrayList<Node>();
        if (type.kind() == Kind.SOUND) {
            nodes.add(new Listening(session, () -> session.document().catalog().entry(type.name())));
        }
        if (type.value() instanceof Placeable placeable) {
            nodes.add(kindSwitch(type));
            if (type.kind() == Kind.UNIT) {
                nodes.add(new Untrained(session, type.name()));
            }
            if (type.kind() != Kind.UNIT && !placeable.look().model().isEmpty()) {
                nodes.add(Widgets.button(
                        "Fit the footprint to the model",
                        MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                        () -> session.fromPanel(new TypeVerbs.Fit(type.name()))));
            }
        }
        nodes.add(new TypeForms(forms).type(type));
        return nodes;
    }

    private Node kindSwitch(TypeEntry type) {
        var kind = new SimpleObjectProperty<>(type.kind());
        kind.subscribe((_, next) -> session.fromPanel(new TypeVerbs.SetKind(type.name(), next)));
        return Widgets.segments(Widgets.toggles(
                Arrays.stream(Kind.values()).filter(Kind::placeable).toList(),
                kind,
                choice -> new ToggleButton(Widgets.capitalised(choice.word()), new FontIcon(Icons.of(choice)))));
    }
}
