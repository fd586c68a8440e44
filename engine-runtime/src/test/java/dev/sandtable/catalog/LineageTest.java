package dev.sandtable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class LineageTest {
    private static final String FAMILY = """
            {'soldier': {'kind': 'unit', 'abstract': true, 'title': 'Soldier', 'health': 80, 'armour': {'group': 'light', 'blocks': 1},
                         'game': {'cost': {'gold': 50, 'seconds': 10}}},
             'archer': {'extends': 'soldier', 'formerly': ['bowman'], 'armour': {'blocks': 2}, 'game': {'cost': {'gold': 70}}},
             'ranger': {'extends': 'bowman', 'speed': 5}}""";

    private static Fields tree(String json) {
        return (Fields) Json.parse(json.replace('\'', '"'));
    }

    private static Lineage lineage(String json) {
        var written = new TreeMap<String, Fields>();
        tree(json).asMap().forEach((name, own) -> written.put(name, (Fields) own));
        return new Lineage(written);
    }

    @Test
    void tablesMergeFieldByFieldDownTheLine() {
        TypeEntry ranger = lineage(FAMILY).catalog().entry("ranger").orElseThrow();

        assertThat(((UnitType) ranger.value()).armour()).isEqualTo(new Armour("light", 2));
        assertThat(ranger.components()).isEqualTo(tree("{'cost': {'gold': 70, 'seconds': 10}}"));
        assertThat(ranger.title()).isEqualTo("Ranger");
        assertThat(ranger.own()).isEqualTo(tree("{'extends': 'bowman', 'speed': 5}"));
    }

    @Test
    void aTemplateIsKeptFromTheGame() {
        Catalog catalog = lineage(FAMILY).catalog();
        Catalog shipped = Catalog.fromJson(catalog.toJson(), "pack");

        assertThat(catalog.names(_ -> true)).containsExactly("archer", "ranger");
        assertThat(catalog.find("soldier", UnitType.class)).isEmpty();
        assertThat(shipped.all()).containsOnlyKeys("archer", "ranger");
        assertThat(shipped.find("bowman", UnitType.class)).isEqualTo(catalog.find("archer", UnitType.class));
    }

    @Test
    void heirsFollowAChange() {
        Catalog catalog = lineage(FAMILY).catalog();
        Catalog next = catalog.with(
                "soldier", catalog.entry("soldier").orElseThrow().own().with("health", 5));

        assertThat(next.find("ranger", UnitType.class).map(UnitType::health)).contains(5);
        assertThatThrownBy(() -> catalog.with("soldier", tree("{'extends': 'ranger'}")))
                .hasMessageContaining("soldier extends ranger extends archer extends soldier");
    }

    @Test
    void circlesAndMissingParentsLeaveOutOnlyTheTypesThatTheyTouch() {
        Lineage lineage = lineage(
                "{'a': {'extends': 'b'}, 'b': {'extends': 'a'}, 'knight': {'kind': 'unit'}, 'c': {'extends': 'knigth'}}");

        assertThat(lineage.catalog().all()).containsOnlyKeys("knight");
        assertThat(lineage.faults().values())
                .map(fault -> fault.in("", 0).message())
                .anyMatch(text -> text.contains("a extends b extends a"))
                .anyMatch(text -> text.contains("Perhaps you meant \"knight\""));
    }

    @Test
    void aRoleIsANameAListOrATable() {
        Fields written = tree("{'idle': 'Idle', 'walk': ['A', 'B'], 'attack': {'clip': 'Hit', 'loop': false}}");
        Look.Clips clips = Schema.of(Look.Clips.class).bind(written);

        assertThat(clips.walk()).containsExactly(Take.of("A"), Take.of("B"));
        assertThat(clips.of(Role.WORK)).map(Take::clip).containsExactly("Hit");
        assertThat(Schema.brief(clips)).isEqualTo(written);
    }
}
