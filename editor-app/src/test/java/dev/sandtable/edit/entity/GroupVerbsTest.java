package dev.sandtable.edit.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.window.ViewVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Player;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GroupVerbsTest extends OpenWorkspace {

    private final List<EntityId> ids = new ArrayList<>();

    @BeforeEach
    void placeThree() {
        for (int i = 0; i < 3; i++) {
            ids.add(place(10 + 2 * i, 1 + i));
        }
    }

    @Test
    void aMemberStandsForItsWholeGroupAndCopiesFormAnother() {
        workspace.call(new GroupVerbs.Make(ids.subList(0, 2), "Guards"));
        assertThat(GroupVerbs.whole(level(), List.of(ids.get(0))))
                .containsExactlyInAnyOrderElementsOf(ids.subList(0, 2));

        workspace.call(new EntityVerbs.Duplicate(ids.subList(0, 2), 5, 5));
        List<EntityId> copies = workspace.state().selectedIds();
        assertThat(GroupVerbs.whole(level(), copies.subList(0, 1)))
                .hasSize(2)
                .containsExactlyInAnyOrderElementsOf(copies);

        workspace.call(new GroupVerbs.Dissolve(ids));
        assertThat(GroupVerbs.whole(level(), List.of(ids.get(0)))).containsExactly(ids.get(0));
    }

    @Test
    void whatIsHiddenOrLockedLeavesTheSelectionAndIsNotSelectedWithAll() {
        workspace.call(new HidingVerbs.SelectAll());
        workspace.call(new HidingVerbs.Hide(ids.subList(0, 1), true));
        workspace.call(new HidingVerbs.Lock(ids.subList(1, 2), true));
        assertThat(workspace.state().selection()).containsExactly(ids.get(2));
        workspace.call(new HidingVerbs.SelectAll());
        assertThat(workspace.state().selection()).containsExactly(ids.get(2));

        workspace.call(new HidingVerbs.ShowAll());
        workspace.call(new HidingVerbs.UnlockAll());
        workspace.call(new HidingVerbs.SelectAll());
        assertThat(workspace.state().selection()).hasSize(3);
    }

    @Test
    void newThingsGoOnTheCurrentLayerWhichKeepsThemThroughARenameAndASave() {
        workspace.call(new LayerVerbs.AddLayer("Army"));
        EntityId recruit = place(20, 1);
        workspace.call(new LayerVerbs.SetLayer("Army", null, true, "Troops", false));
        workspace.call(new LevelVerbs.Save(null, false));
        workspace.call(new LevelVerbs.Open("one"));

        assertThat(level().settings().currentLayer()).isEqualTo("Troops");
        assertThat(level().entities())
                .filteredOn(entity -> !level().settings().editable(entity))
                .extracting(Entity::id)
                .containsExactly(recruit);
        assertThatThrownBy(() -> workspace.call(new LayerVerbs.Assign(ids, "Troop")))
                .hasMessageContaining("Troops");

        workspace.call(new LayerVerbs.DeleteLayer("Troops"));
        assertThat(level().entities()).hasSize(4).allMatch(level().settings()::editable);
    }

    @Test
    void aRemovedPlayersThingsBecomeNeutralAndLaterPlayersMoveUp() {
        workspace.call(new EntityVerbs.Place(Entity.START, 30, 30, 2, 0, 1, null));
        workspace.call(new LevelVerbs.RemovePlayer(2));
        assertThat(Lookup.entities(level(), ids)).extracting(Entity::player).containsExactly(1, 0, 2);
        assertThat(level().entities()).hasSize(3);

        workspace.call(new LevelVerbs.AddPlayer());
        assertThat(level().players())
                .extracting(Player::name, Player::team)
                .containsExactly(tuple("Blue", 1), tuple("Green", 3), tuple("Red", 2));
    }

    @Test
    void aBookmarkKeepsItsNameWhenItsViewIsReplaced() {
        var far = new LevelSettings.StartCamera(5, 6, 30, 60, 90, Fields.EMPTY);
        workspace.call(new ViewVerbs.SetBookmark(3, level().settings().camera(), null));
        workspace.call(new ViewVerbs.Rename(3, "Ford"));
        workspace.call(new ViewVerbs.SetBookmark(3, far, null));
        assertThat(level().settings().bookmarks())
                .extracting(LevelSettings.Bookmark::name)
                .containsExactly("Ford");
        assertThat(workspace.call(new ViewVerbs.Go(3))).isEqualTo(far);

        workspace.call(new ViewVerbs.Delete(3));
        assertThatThrownBy(() -> workspace.call(new ViewVerbs.Go(3))).isInstanceOf(BadInput.class);
    }

    private EntityId place(double x, int player) {
        var id = new EntityId((long) x);
        workspace.call(new EntityVerbs.Place("soldier", x, 10, player, 0, 1, id));
        return id;
    }
}
