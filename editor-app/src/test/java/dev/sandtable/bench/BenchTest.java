package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
    private final List<Path> scratches = new ArrayList<>();

    private Part part(String name, boolean met) {
        return new Part() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public List<Figure> measure(Path scratch) throws IOException {
                scratches.add(Files.createFile(scratch.resolve("left")).getParent());
                return List.of(new Figure(name + "Time", "s", 1, 2, "another", "less", met));
            }
        };
    }

    @Test
    void onlyTheChosenPartsRunAndTheirMissesAreNamed() throws InterruptedException {
        var bench = new Bench(Map.of("b", () -> List.of(part("good", true), part("bad", false), part("worse", false))));

        Bench.Report report = bench.run("b", List.of("bad", "good"), _ -> {});

        assertThat(report.figures()).extracting(Figure::name).containsExactly("goodTime", "badTime");
        assertThat(report.missed()).containsExactly("badTime");
        assertThat(scratches).hasSize(2).noneMatch(Files::exists);
        assertThatThrownBy(() -> bench.run("b", List.of("god"), _ -> {}))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("good");
    }

    @Test
    @Tag("slow")
    void theEditorStartsOnTheSampleAndQuitsAndIsSetBesideAPeer(@TempDir Path scratch)
            throws IOException, InterruptedException {
        Path peer = Files.writeString(scratch.resolve("peer"), "#!/bin/sh\necho 1000\n");
        assertThat(peer.toFile().setExecutable(true)).isTrue();

        List<Figure> figures = new EditorStartPart(Installation.home().resolve("sandtable"), peer, 1).measure(scratch);

        assertThat(figures).extracting(Figure::name).containsExactly("start", "startCpu", "startBesideGodot");
        assertThat(figures).allMatch(figure -> figure.value() > 0);
        assertThat(figures.getLast().baseline()).isEqualTo(1000);
        assertThat(Installation.home().resolve("editor-app/target/lib/warm/edit.aot"))
                .isNotEmptyFile();
    }

    @Test
    @Tag("slow")
    void everyKindOfSaveChangesTheViewportsPixels(@TempDir Path scratch) throws IOException, InterruptedException {
        assertThat(new ReloadPart(2, 2).measure(scratch))
                .extracting(Figure::name)
                .contains("textureReload", "modelReload", "shaderReloadInLargeProject");
    }
}
