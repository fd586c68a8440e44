package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.call.Transaction;
import dev.sandtable.edit.mission.TriggerClipVerbs;
import dev.sandtable.edit.mission.TriggerVerbs;
import dev.sandtable.edit.mission.VariableVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Naming;
import dev.sandtable.verb.Registry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** What a designer does to the tree's rows, as verbs. */
record Filing(Workshop shop, TriggerTree tree, Runnable rename) {
    List<Command> creations() {
        return List.of(
                Command.of(
                        TriggerVerbs.Create.class,
                        "New trigger",
                        MaterialDesignF.FLASH_OUTLINE,
                        "",
                        () -> create(folder(), false)),
                Command.of(
                        TriggerVerbs.Create.class,
                        "New function",
                        MaterialDesignF.FUNCTION_VARIANT,
                        "",
                        () -> create(folder(), true)),
                Command.of(
                        VariableVerbs.Create.class,
                        "New variable",
                        MaterialDesignV.VARIABLE,
                        "",
                        () -> shop.make(
                                new VariableVerbs.Create(
                                        shop.freeVariableName("Variable"), ValueType.NUMBER, Fields.EMPTY, null, false),
                                id -> begin(Value.Ref.Kind.VARIABLE, id))),
                Command.of(
                        TriggerVerbs.Create.class,
                        "New folder…",
                        MaterialDesignF.FOLDER_PLUS_OUTLINE,
                        "",
                        () -> ask("New folder, with a trigger in it", "Create", "", name -> create(name, false))));
    }

    List<Command> commands() {
        List<Branch> chosen = tree.selection();
        List<String> ids = members(chosen);
        boolean any = !ids.isEmpty();
        var copy = new TriggerClipVerbs.Copy(ids, List.of());
        return Stream.concat(
                        creations().stream(),
                        Stream.of(
                                Shortlist.command(
                                        TriggerVerbs.SetFields.class,
                                        "Rename…",
                                        MaterialDesignR.RENAME_BOX,
                                        "F2",
                                        chosen.size() == 1 && chosen.getFirst().kind() != Branch.Kind.VARIABLES,
                                        () -> rename(chosen.getFirst())),
                                Shortlist.command(
                                        TriggerVerbs.Move.class,
                                        "Put in a folder…",
                                        MaterialDesignF.FOLDER_MOVE_OUTLINE,
                                        "Shortcut+G",
                                        any,
                                        () -> ask(
                                                "Put in a folder, new or old",
                                                "Move",
                                                folder(),
                                                name -> move(chosen, name, null))),
                                Shortlist.command(
                                        TriggerClipVerbs.Copy.class,
                                        "Cut",
                                        MaterialDesignC.CONTENT_CUT,
                                        "Shortcut+X",
                                        any,
                                        () -> shop.copy(copy, () -> shop.run(new TriggerVerbs.Delete(ids)))),
                                Shortlist.command(
                                        TriggerClipVerbs.Copy.class,
                                        "Copy",
                                        MaterialDesignC.CONTENT_COPY,
                                        "Shortcut+C",
                                        any,
                                        () -> shop.copy(copy, () -> {})),
                                Shortlist.command(
                                        TriggerClipVerbs.Paste.class,
                                        "Paste",
                                        MaterialDesignC.CONTENT_PASTE,
                                        "Shortcut+V",
                                        true,
                                        () -> shop.makeAll(
                                                new TriggerClipVerbs.Paste(
                                                        Workshop.copied(), folder(), null, null, null, false, null),
                                                this::open)),
                                Shortlist.command(
                                        TriggerVerbs.Duplicate.class,
                                        "Duplicate",
                                        MaterialDesignC.CONTENT_DUPLICATE,
                                        "Shortcut+D",
                                        any,
                                        () -> shop.makeAll(new TriggerVerbs.Duplicate(ids), this::open)),
                                Shortlist.command(
                                        TriggerVerbs.SetFields.class,
                                        isOff(ids) ? "Enable" : "Disable",
                                        MaterialDesignC.CANCEL,
                                        "Shortcut+E",
                                        any,
                                        () -> disable(ids, !isOff(ids))),
                                Shortlist.command(
                                        TriggerVerbs.Delete.class,
                                        "Delete",
                                        MaterialDesignD.DELETE_OUTLINE,
                                        "Delete",
                                        !chosen.isEmpty(),
                                        () -> delete(chosen, ids))))
                .toList();
    }

    /** The ids of the triggers among these rows and in their folders, in order. */
    List<String> members(List<Branch> branches) {
        Set<Object> keys = branches.stream().map(Branch::key).collect(Collectors.toSet());
        List<String> folders = branches.stream()
                .filter(branch -> branch.kind() == Branch.Kind.FOLDER)
                .map(Branch::folder)
                .toList();
        return shop.mission().triggers().stream()
                .filter(trigger -> keys.contains(trigger.ref())
                        || folders.stream().anyMatch(folder -> Branch.isWithin(trigger.folder(), folder)))
                .map(trigger -> trigger.id().toString())
                .toList();
    }

    /** The id of the next trigger; null after the last. */
    @Nullable
    String after(String id) {
        return shop.mission().triggers().stream()
                .map(trigger -> trigger.id().toString())
                .dropWhile(each -> !each.equals(id))
                .skip(1)
                .findFirst()
                .orElse(null);
    }

    static String parent(String folder) {
        return folder.substring(0, Math.max(0, folder.lastIndexOf('/')));
    }

    /** A folder moves whole, with the folders in it. */
    void move(List<Branch> branches, String into, @Nullable String before) {
        List<String> ids = members(branches);
        List<String> folders = branches.stream()
                .filter(branch -> branch.kind() == Branch.Kind.FOLDER)
                .map(Branch::folder)
                .toList();
        if (ids.isEmpty() || folders.stream().anyMatch(folder -> Branch.isWithin(into, folder))) {
            return;
        }
        String next = before;
        while (next != null && ids.contains(next)) {
            next = after(next);
        }
        var byFolder = new LinkedHashMap<String, List<String>>();
        for (String id : ids) {
            String own = trigger(id).folder();
            String to = folders.stream()
                    .filter(folder -> Branch.isWithin(own, folder))
                    .findFirst()
                    .map(folder -> Branch.join(into, own.substring(folder.lastIndexOf('/') + 1)))
                    .orElse(into);
            byFolder.computeIfAbsent(to, _ -> new ArrayList<>()).add(id);
        }
        var verbs = new ArrayList<Record>();
        for (var group : byFolder.entrySet()) {
            verbs.add(new TriggerVerbs.Move(group.getValue(), group.getKey(), next));
        }
        inOneStep("Move triggers", verbs);
    }

    private void create(String folder, boolean function) {
        shop.make(new TriggerVerbs.Create(null, folder, function), id -> begin(Value.Ref.Kind.TRIGGER, id));
    }

    private void begin(Value.Ref.Kind kind, EntityId id) {
        tree.unfilter();
        shop.open(new Value.Ref(kind, id));
        rename.run();
    }

    private void open(List<EntityId> made) {
        made.stream().findFirst().ifPresent(id -> shop.open(new Value.Ref(Value.Ref.Kind.TRIGGER, id)));
    }

    private void rename(Branch branch) {
        if (branch.kind() == Branch.Kind.FOLDER) {
            ask("Rename the folder", "Rename", branch.name(), name -> {
                String path = Branch.join(parent(branch.folder()), name);
                shop.session.fromPanel(
                        new TriggerVerbs.RenameFolder(branch.folder(), path), _ -> tree.selectFolder(path));
            });
        } else {
            rename.run();
        }
    }

    private boolean isOff(List<String> ids) {
        return ids.stream().allMatch(id -> trigger(id).disabled());
    }

    private void disable(List<String> ids, boolean off) {
        inOneStep(
                off ? "Disable triggers" : "Enable triggers",
                ids.stream()
                        .map(id -> new TriggerVerbs.SetFields(id, Fields.of("disabled", off)))
                        .toList());
    }

    private void delete(List<Branch> chosen, List<String> ids) {
        var verbs = new ArrayList<Record>(ids.isEmpty() ? List.of() : List.of(new TriggerVerbs.Delete(ids)));
        chosen.stream()
                .filter(branch -> branch.kind() == Branch.Kind.VARIABLE)
                .forEach(branch -> verbs.add(new VariableVerbs.Delete(branch.id(), null)));
        inOneStep("Delete triggers and variables", verbs);
    }

    private void inOneStep(String label, List<? extends Record> verbs) {
        if (!verbs.isEmpty()) {
            shop.run(
                    verbs.size() == 1
                            ? (Action) verbs.getFirst()
                            : new Transaction(
                                    label,
                                    verbs.stream()
                                            .map(verb -> new Transaction.Call(
                                                    Registry.about(verb.getClass())
                                                            .name(),
                                                    Schema.full(verb),
                                                    null))
                                            .toList()));
        }
    }

    private Trigger trigger(String id) {
        return Objects.requireNonNull(shop.mission().trigger(EntityId.parse(id)));
    }

    /** Where something new goes: beside what is selected. */
    private String folder() {
        return tree.selection().stream()
                .map(Branch::folder)
                .filter(folder -> !folder.equals(Branch.VARIABLES))
                .findFirst()
                .orElse("");
    }

    private void ask(String title, String button, String first, Consumer<String> then) {
        Naming.ask(tree.getScene().getWindow(), title, button, first, _ -> "", then);
    }
}
