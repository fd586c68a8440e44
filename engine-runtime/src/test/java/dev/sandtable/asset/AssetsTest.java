package dev.sandtable.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Hash;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AssetsTest {
    private static AssetKey key(int number) {
        return new AssetKey(new AssetPath("assets/" + number + ".png"), Usage.COLOUR);
    }

    @Test
    void aSnapshotNamesWhatChangedAndLeavesTheOlderOneAlone() {
        var all = new HashMap<AssetKey, Hash>();
        for (int i = 0; i < 2000; i++) {
            all.put(key(i), Hash.of("old"));
        }
        Assets before = Assets.EMPTY.with(all, List.of());

        Assets after = before.with(
                Map.of(key(1), Hash.of("new"), key(2), Hash.of("old"), key(-1), Hash.of("new")),
                List.of(key(3), key(-2)));

        assertThat(after.changedSince(before)).containsExactlyInAnyOrder(key(1), key(-1), key(3));
        assertThat(before.entries()).isEqualTo(all);
        assertThat(before.with(all, List.of(key(-2)))).isSameAs(before);
    }

    @Test
    void writtenPathsAreTidiedAndStayInsideTheProject() {
        assertThat(AssetPath.parse(".\\assets//a/../b.png")).contains(new AssetPath("assets/b.png"));
        assertThat(List.of("", " ", ".", "../a", "a/../../b", "/a", "C:\\a", "file:a"))
                .allSatisfy(text -> assertThat(AssetPath.parse(text)).isEmpty());
    }
}
