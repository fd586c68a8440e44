package dev.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.survey.MapReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lab and the map report, on the sample's own maps and rules. */
class SampleBalanceTest {
    private static final Project SAMPLE = Project.open(Installation.sample());
    private static final Catalog TYPES = SAMPLE.readCatalog();

    /** Twin Fords with no deposit on Red's side of the river. */
    private static Level robbed() {
        Level level = SAMPLE.readLevel("twin-fords");
        return level.withEntities(level.entities()
                .without(level.entities().stream()
                        .filter(entity ->
                                List.of("gold_mine", "crystals").contains(entity.type()) && entity.x() > entity.z())
                        .map(Entity::id)
                        .toList()));
    }

    @Test
    void twinFordsIsFairAndItsRampsAndFordsAreItsChokePoints() {
        MapReport report = MapReport.of(SAMPLE.readLevel("twin-fords"), TYPES);

        assertThat(report.findings()).isEmpty();
        assertThat(report.chokes())
                .extracting(choke -> Math.round(choke.width()))
                .containsExactly(8L, 8L, 12L, 12L);
    }

    @Test
    void theMapReportFlagsAStartWithoutResources() {
        assertThat(MapReport.of(robbed(), TYPES).findings())
                .startsWith(
                        "Red has no crystal within 60 m, and Blue has 3,000.",
                        "Red has no gold within 60 m, and Blue has 15,000.");
    }

    @Test
    @Tag("slow")
    void tenMatchesFlagAStartWithoutResources(@TempDir Path out) throws IOException {
        var study = new Study("robbed", robbed(), TYPES, GameCode.of(SAMPLE), new Settings(1, List.of(), 30, ""));

        Report report = new Batch(study, 10, out).run(/* restart= */ false, 2, () -> {});

        assertThat(report.groups().getFirst().favoured()).containsExactly(1);
        assertThat(Files.readString(out.resolve(ReportFiles.PAGE)))
                .contains("Start 1 (Blue) is favoured", "Red has no gold within 60 m");
    }
}
