package dev.sandtable.edit.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.core.schema.Fields;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundSetsTest {
    @ParameterizedTest
    @CsvSource({
        "moss_albedo.png, moss_height.png",
        "mud_diff_2k.jpg, mud_disp_2k.png",
        "Rock023_1K-PNG_Color.png, Rock023_1K-PNG_Displacement.png"
    })
    void anAlbedoFindsItsHeightsByName(String albedo, String height) {
        List<AssetPath> dropped = List.of(new AssetPath("assets/" + height), new AssetPath("assets/" + albedo));

        assertThat(GroundSets.of(dropped, List.of()).values())
                .containsExactly(Fields.of("albedo", "assets/" + albedo).with("height", "assets/" + height));
        assertThat(AssetFiles.keyOf(dropped.getFirst())).map(AssetKey::usage).contains(Usage.MASK);
    }
}
