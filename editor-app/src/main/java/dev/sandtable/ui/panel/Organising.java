package dev.sandtable.ui.panel;

import dev.sandtable.catalog.Kind;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Deferred;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.GroupVerbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.entity.LayerVerbs;
import dev.sandtable.edit.entity.PrefabVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.project.FileNames;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Naming;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.NewName;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The commands for groups, layers and prefabs, which the Edit menu and the outliner share. */
public record Organising(Window owner, Session session) {
    public List<MenuItem> grouping() {
        return List.of(
                onSelection(
                        GroupVerbs.Make.class,
                        "Group",
                        MaterialDesignG.GROUP,
                        "Shortcut+G",
                        ids -> new GroupVerbs.Make(ids, "Group")),
                onSelection(
                        GroupVerbs.Dissolve.class,
                        "Ungroup",
                        MaterialDesignU.UNGROUP,
                        "Shortcut+Shift+G",
                        GroupVerbs.Dissolve::new),
                layers(),
                new Menu(
                        "Hide and lock",
                        new FontIcon(MaterialDesignE.EYE_OFF_OUTLINE),
                        onSelection(
                                HidingVerbs.Hide.class,
                                "Hide",
                                MaterialDesignE.EYE_OFF_OUTLINE,
                                "Shortcut+H",
                                ids -> new HidingVerbs.Hide(ids, true)),
                        always(new HidingVerbs.ShowAll(), MaterialDesignE.EYE_OUTLINE, "Shortcut+Shift+H"),
                        onSelection(
                                HidingVerbs.Lock.class,
                                "Lock",
                                MaterialDesignL.LOCK_OUTLINE,
                                "Shortcut+L",
                                ids -> new HidingVerbs.Lock(ids, true)),
                        always(
                                new HidingVerbs.UnlockAll(),
                                MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE,
                                "Shortcut+Shift+L")),
                new Menu(
                        "Prefab",
                        new FontIcon(Icons.of(Kind.PREFAB)),
                        Command.of(
                                        PrefabVerbs.Make.class,
                                        "Make prefab…",
                                        Icons.of(Kind.PREFAB),
                                        "Shortcut+Shift+P",
                                        this::makePrefab)
                                .when(selecting())
                                .menuItem(),
                        onSelection(
                                PrefabVerbs.Apply.class,
                                "Apply to prefab",
                                MaterialDesignU.UPLOAD_OUTLINE,
                                "",
                                PrefabVerbs.Apply::new),
                        onSelection(
                                PrefabVerbs.Revert.class,
                                "Revert to prefab",
                                MaterialDesignR.RESTORE,
                                "",
                                ids -> new PrefabVerbs.Revert(ids, null)),
                        onSelection(
                                PrefabVerbs.Unpack.class,
                                "Unpack prefab",
                                MaterialDesignP.PACKAGE_VARIANT,
                                "",
                                PrefabVerbs.Unpack::new)));
    }

    /** {@code then} gets the new layer's name. */
    void addLayer(Consumer<String> then) {
        Naming.ask(
                owner,
                "Add a layer",
                "Add",
                "Layer " + (layerNames().size() + 1),
                this::layerFault,
                name -> session.run(new LayerVerbs.AddLayer(name), _ -> then.accept(name)));
    }

    void renameLayer(String layer) {
        Naming.ask(
                owner,
                "Rename the layer",
                "Rename",
                layer,
                name -> name.equals(layer) ? "" : layerFault(name),
                name -> session.run(new LayerVerbs.SetLayer(layer, null, null, name, false)));
    }

    void renameGroup(EntityId member, String old) {
        Naming.ask(
                owner,
                "Rename the group",
                "Rename",
                old,
                _ -> "",
                name -> session.run(new GroupVerbs.Rename(member, name)));
    }

    static String title(String layer) {
        return layer.isEmpty() ? LayerVerbs.BASE_LAYER : layer;
    }

    private Menu layers() {
        var menu = new Menu("Move to layer", new FontIcon(MaterialDesignL.LAYERS_OUTLINE));
        Runnable fill = () -> {
            menu.getItems()
                    .setAll(layerNames().stream()
                            .map(name -> Widgets.item(LayerVerbs.Assign.class, title(name), () -> assign(name)))
                            .toList());
            menu.getItems().add(Widgets.item(LayerVerbs.AddLayer.class, "A new layer…", () -> addLayer(this::assign)));
        };
        fill.run();
        menu.setOnShowing(_ -> fill.run());
        menu.disableProperty().bind(selecting().map(any -> !any));
        return menu;
    }

    private void assign(String layer) {
        session.run(onSelection(session, ids -> new LayerVerbs.Assign(ids, layer)));
    }

    private List<String> layerNames() {
        return Stream.concat(
                        Stream.of(""),
                        session.document().level().settings().layers().stream().map(LevelSettings.EntityLayer::name))
                .distinct()
                .toList();
    }

    private String layerFault(String name) {
        return layerNames().stream().map(Organising::title).anyMatch(name::equalsIgnoreCase)
                ? "There is a layer of that name. Choose another."
                : "";
    }

    private void makePrefab() {
        List<String> taken = List.copyOf(session.document().catalog().all().keySet());
        Naming.ask(
                owner,
                "Make a prefab of the selection",
                "Make",
                FileNames.free("prefab", taken),
                name -> NewName.complaint(name, taken),
                name -> session.run(
                        onSelection(session, ids -> new PrefabVerbs.Make(name, ids)),
                        _ -> session.announce("The prefab " + name + " is in the Place palette.")));
    }

    /** Puts the selection in order on the document thread, since that takes a while for a large one. */
    public static Action onSelection(Session session, Function<List<EntityId>, Action> verb) {
        State state = session.state().getValue();
        return new Deferred(() -> verb.apply(state.selectedIds()));
    }

    private MenuItem onSelection(
            Class<? extends Record> type, String label, Ikon icon, String keys, Function<List<EntityId>, Action> verb) {
        return Command.of(type, label, icon, keys, () -> session.run(onSelection(session, verb)))
                .when(selecting())
                .menuItem();
    }

    private <V extends Record & Action> MenuItem always(V verb, Ikon icon, String keys) {
        return session.command(verb.label(), icon, keys, verb)
                .when(session.commanding().map(on -> !on))
                .menuItem();
    }

    private ObservableValue<Boolean> selecting() {
        return session.whileEditing(now -> !now.selection().isEmpty());
    }
}
