package dev.sandtable.merge;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Block;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.MissionLimits;
import dev.sandtable.level.Trigger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A trigger as a tree that merges well. Its {@code statements} lie side by side under their ids, each naming the list
 * that it is {@code in}: a section, or {@code ID.then} or {@code ID.else}. Its {@code lists} give only their order.
 */
final class TriggerTree {
    static final String STATEMENTS = "statements";
    static final String LISTS = "lists";
    static final String IN = "in";
    /** In a conflict's side: the statements that come before this one, nearest first. */
    static final String AFTER = "after";

    private final Fields statements;
    private final Map<String, List<String>> lists = new HashMap<>();

    /** A statement that no section leads to is left out. */
    private TriggerTree(Fields tree) {
        statements = table(tree, STATEMENTS);
        Fields order = table(tree, LISTS);
        var listed = new HashSet<String>();
        for (String list : order.asMap().keySet()) {
            lists.put(
                    list,
                    ids(order, list).stream()
                            .filter(id -> list.equals(table(statements, id).get(IN)) && listed.add(id))
                            .collect(Collectors.toCollection(ArrayList::new)));
        }
        for (String id : statements.asMap().keySet()) {
            if (!listed.contains(id)) {
                Fields statement = table(statements, id);
                List<String> list = lists.computeIfAbsent(String.valueOf(statement.get(IN)), _ -> new ArrayList<>());
                list.add(
                        ids(statement, AFTER).stream()
                                        .mapToInt(list::indexOf)
                                        .filter(at -> at >= 0)
                                        .findFirst()
                                        .orElse(-1)
                                + 1,
                        id);
            }
        }
    }

    static Fields of(Trigger trigger) {
        var statements = new LinkedHashMap<String, Object>();
        var lists = new LinkedHashMap<String, Object>();
        for (Trigger.Section section : Trigger.Section.values()) {
            flatten(Schema.plain(section).toString(), trigger.blocks(section), statements, lists);
        }
        return Fields.of("parameters", List.of())
                .with("locals", List.of())
                .patched(MissionJson.header(trigger))
                .with(STATEMENTS, Fields.of(statements))
                .with(LISTS, Fields.of(lists));
    }

    /** Throws {@link FieldError} if the tree is no trigger. */
    static Trigger trigger(Fields tree) {
        var nested = new TriggerTree(tree);
        return MissionJson.trigger(tree.with(STATEMENTS, null).with(LISTS, null))
                .withBlocks(nested.blocks("events", 1), nested.blocks("conditions", 1), nested.blocks("actions", 1));
    }

    /** The id of the statement whose body holds this one; null if it lies in a section. */
    static @Nullable String parent(Fields statement) {
        String list = String.valueOf(statement.get(IN));
        return list.contains(".") ? list.substring(0, list.indexOf('.')) : null;
    }

    static Fields table(Fields tree, String name) {
        return tree.get(name) instanceof Fields fields ? fields : Fields.EMPTY;
    }

    static List<String> ids(Fields tree, String name) {
        return tree.get(name) instanceof List<?> items
                ? items.stream().map(Object::toString).toList()
                : List.of();
    }

    private static void flatten(
            String list, List<Block> blocks, Map<String, Object> statements, Map<String, Object> lists) {
        if (!blocks.isEmpty()) {
            lists.put(list, blocks.stream().map(Block::id).toList());
        }
        for (Block block : blocks) {
            Fields line = MissionJson.line(block);
            statements.put(
                    block.id().toString(),
                    line.with("with", table(line, "with")).with(IN, list));
            flatten(block.id() + ".then", block.then(), statements, lists);
            flatten(block.id() + ".else", block.otherwise(), statements, lists);
        }
    }

    private List<Block> blocks(String list, int depth) {
        List<String> ids = lists.getOrDefault(list, List.of());
        if (!ids.isEmpty() && depth > MissionLimits.DEEPEST_STATEMENT) {
            throw new FieldError(List.of(STATEMENTS), "would lie too deep", "Choose the other side");
        }
        return ids.stream()
                .map(id -> MissionJson.block(
                                table(statements, id).with(IN, null).with(AFTER, null))
                        .withBodies(blocks(id + ".then", depth + 1), blocks(id + ".else", depth + 1)))
                .toList();
    }
}
