package dev.sandtable.edit.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.Workspace;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.Patch;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.prefab.Aspect;
import dev.sandtable.prefab.Prefabs;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PrefabVerbsTest extends OpenWorkspace {
    private static final List<EntityId> FIRST = List.of(new EntityId(1), new EntityId(2), new EntityId(3));

    private List<EntityId> second = List.of();

    /** Soldiers named a, b and c; the second instance is turned a quarter, about 40, 40. */
    @BeforeEach
    void makeTwoInstances() {
        for (int i = 0; i < 3; i++) {
            workspace.call(new EntityVerbs.Place("soldier", 8 + 2 * i, i == 1 ? 11 : 9, 1, 0, 1, FIRST.get(i)));
            set(FIRST.get(i), "name", "abc".substring(i, i + 1));
        }
        workspace.call(new PrefabVerbs.Make("squad", FIRST));
        second = place();
    }

    @Test
    void anInstanceIsTurnedAndOwnedAsAsked() {
        assertThat(Lookup.entities(level(), second))
                .extracting(Entity::x, Entity::z, Entity::facing, Entity::player)
                .containsExactly(tuple(39.0, 42.0, 90.0, 2), tuple(41.0, 40.0, 90.0, 2), tuple(39.0, 38.0, 90.0, 2));
    }

    @Test
    void otherInstancesFollowExceptInWhatTheyOverride() {
        set(second.get(0), "scale", 3);
        set(FIRST.get(0), "scale", 2);
        set(FIRST.get(0), "lift", 1);
        workspace.call(new EntityVerbs.Move(FIRST.subList(1, 3), 0, 5));
        workspace.call(new PrefabVerbs.Apply(FIRST));

        assertThat(Lookup.entities(level(), second))
                .extracting(Entity::x, Entity::scale, Entity::lift)
                .containsExactly(tuple(39.0, 3.0, 1.0), tuple(46.0, 1.0, 0.0), tuple(44.0, 1.0, 0.0));
        assertThat(overrides(FIRST)).isEmpty();
        assertThat(overrides(second)).containsExactly(Aspect.SCALE);

        workspace.call(new PrefabVerbs.Revert(second, null));
        assertThat(entity(second.get(0)).scale()).isEqualTo(2);
    }

    @Test
    void movingAndTurningAWholeInstanceOverridesNothing() {
        for (int i = 0; i < 20; i++) {
            workspace.call(new EntityVerbs.Rotate(second, 17.3));
            workspace.call(new EntityVerbs.Move(second, 0.37, -0.21));
        }
        assertThat(overrides(second)).isEmpty();

        workspace.call(new EntityVerbs.Move(second.subList(0, 1), 1, 0));
        assertThat(overrides(second)).containsExactly(Aspect.POSITION);
    }

    @Test
    void addedPartsReachOtherInstancesAndDeletedMembersStayDeletedUntilReverted() {
        var extra = new EntityId(4);
        workspace.call(new EntityVerbs.Delete(second.subList(2, 3)));
        workspace.call(new EntityVerbs.Delete(FIRST.subList(1, 2)));
        workspace.call(new EntityVerbs.Place("soldier", 10, 10, 1, 0, 1, extra));
        set(extra, "name", "d");
        workspace.call(new PrefabVerbs.Apply(List.of(FIRST.get(0), extra)));
        List<EntityId> members = GroupVerbs.whole(level(), second.subList(0, 1));
        assertThat(Lookup.entities(level(), members))
                .extracting(Entity::name, Entity::player)
                .containsExactlyInAnyOrder(tuple("a", 2), tuple("d", 2));

        workspace.call(new PrefabVerbs.Revert(members, null));
        assertThat(Lookup.entities(level(), GroupVerbs.whole(level(), members)))
                .extracting(Entity::name)
                .containsExactlyInAnyOrder("a", "c", "d");
    }

    @Test
    void anUnpackedInstanceNoLongerFollows() {
        workspace.call(new PrefabVerbs.Unpack(second.subList(0, 1)));
        set(FIRST.get(2), "scale", 2);
        workspace.call(new PrefabVerbs.Apply(FIRST));
        assertThat(Lookup.entities(level(), second))
                .extracting(Entity::scale, Entity::filing)
                .containsOnly(tuple(1.0, Filing.NONE));
    }

    @Test
    void anotherLevelFollowsWhenItIsOpened() {
        workspace.call(new LevelVerbs.Save(null, false));
        workspace.call(new LevelVerbs.New("other", 64, null));
        List<EntityId> there = place();
        set(there.get(1), "scale", 2);
        workspace.call(new PrefabVerbs.Apply(there));
        workspace.call(new LevelVerbs.Save(null, false));
        workspace.close();

        workspace = Workspace.open(project, "one");
        assertThat(Lookup.entities(level(), FIRST)).extracting(Entity::scale).containsExactly(1.0, 2.0, 1.0);
    }

    @Test
    void aMirrorImageIsAnInstanceOfItsOwnThatFollowsInMirror() {
        workspace.call(new LevelVerbs.New("mirrored", 100, null));
        workspace.call(new LevelVerbs.SetFields(Fields.of("symmetry", Symmetry.MIRROR_X)));
        place();
        List<EntityId> west = level().entities().stream()
                .filter(entity -> entity.x() < 50)
                .sorted(Comparator.comparing(Entity::name))
                .map(Entity::id)
                .toList();
        workspace.call(new LevelVerbs.SetFields(Fields.of("symmetry", Symmetry.NONE)));
        workspace.call(new EntityVerbs.Move(west.subList(0, 1), -3, 1));
        workspace.call(new PrefabVerbs.Apply(west));

        assertThat(level().entities())
                .filteredOn(entity -> entity.name().equals("a"))
                .extracting(Entity::position)
                .containsExactlyInAnyOrder(new Point(36, 43), new Point(64, 43));
    }

    /** In order of name. */
    private List<EntityId> place() {
        Level before = level();
        workspace.call(new PrefabVerbs.Place("squad", 40, 40, 2, 90, new EntityId(99)));
        return Lookup.entities(level(), EntityVerbs.added(Patch.between(before, level()))).stream()
                .sorted(Comparator.comparing(Entity::name))
                .map(Entity::id)
                .toList();
    }

    private List<Aspect> overrides(List<EntityId> ids) {
        return Prefabs.around(level(), Lookup.entities(level(), ids)).stream()
                .flatMap(instance -> instance.members().stream().flatMap(member -> instance.overrides(member).stream()))
                .toList();
    }

    private void set(EntityId id, String field, Object value) {
        workspace.call(new EntityVerbs.SetFields(List.of(id), Fields.of(field, value)));
    }

    private Entity entity(EntityId id) {
        return Lookup.entities(level(), List.of(id)).getFirst();
    }
}
