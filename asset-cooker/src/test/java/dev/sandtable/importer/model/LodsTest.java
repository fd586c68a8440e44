package dev.sandtable.importer.model;

import static dev.sandtable.importer.model.GltfImporterTest.corpusModel;
import static dev.sandtable.importer.model.GltfImporterTest.vertices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Model;
import dev.sandtable.asset.Vertex;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LodsTest {
    /** The places at the ends of edges that have a triangle on one side only. */
    private static Set<Vector3f> border(Model model, Model.Lod lod) {
        var edges = new HashSet<List<Vector3f>>();
        for (int i = 0; i < lod.indexCount(); i++) {
            edges.add(IntStream.of(i, i - i % 3 + (i + 1) % 3)
                    .mapToObj(at ->
                            Vertex.position(vertices(model), model.indices()[lod.firstIndex() + at], new Vector3f()))
                    .toList());
        }
        var border = new HashSet<Vector3f>();
        edges.stream().filter(edge -> !edges.contains(edge.reversed())).forEach(border::addAll);
        return border;
    }

    /** A label for each vertex, equal for those that triangles join: its island in the atlas. */
    private static int[] islands(Model model, Model.Lod lod) {
        Map<List<Object>, Integer> firsts = new HashMap<>();
        int[] welded = IntStream.range(0, model.vertexCount())
                .map(vertex -> firsts.computeIfAbsent(
                        List.of(
                                Vertex.position(vertices(model), vertex, new Vector3f()),
                                vertices(model).getLong(vertex * Vertex.STRIDE + Vertex.UV0)),
                        _ -> vertex))
                .toArray();
        int[] island = welded.clone();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < lod.indexCount(); i++) {
                int from = welded[model.indices()[lod.firstIndex() + i]];
                int to = welded[model.indices()[lod.firstIndex() + i - i % 3 + (i + 1) % 3]];
                changed |= island[from] < island[to];
                island[to] = Math.min(island[from], island[to]);
            }
        }
        return Arrays.stream(welded).map(vertex -> island[vertex]).toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"art/characters/Knight.glb", "gltf/khronos/CesiumMan/glTF-Binary/CesiumMan.glb"})
    void skinnedModelsGetCoarserLevelsThatKeepTheirBordersAndIslands(String path) {
        Model model = corpusModel(path);
        int full = 0;
        int coarsest = 0;
        for (Model.Part part : model.parts()) {
            Model.Lod first = part.lods().getFirst();
            Model.Lod last = part.lods().getLast();
            full += first.indexCount();
            coarsest += last.indexCount();
            int[] island = islands(model, first);

            assertThat(part.lods()).extracting(Model.Lod::error).isSorted();
            assertThat(border(model, last)).isEqualTo(border(model, first));
            for (int i = last.firstIndex(); i < last.firstIndex() + last.indexCount(); i += 3) {
                assertThat(island[model.indices()[i]])
                        .isEqualTo(island[model.indices()[i + 1]])
                        .isEqualTo(island[model.indices()[i + 2]]);
            }
        }
        assertThat(coarsest).isLessThan(full * 2 / 3);
    }

    @Test
    void aFlatShadedModelIsSimplifiedToo() {
        List<Model.Lod> lods = corpusModel("gltf/khronos/Fox/glTF-Binary/Fox.glb")
                .parts()
                .getFirst()
                .lods();

        assertThat(lods.getLast().indexCount()).isLessThan(lods.getFirst().indexCount() * 2 / 3);
    }
}
