package dev.sandtable.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.net.wire.Build;
import dev.sandtable.sim.Battlefield;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BuildsTest {
    private static final Catalog FAMILY = Battlefield.TYPES
            .with(
                    "base",
                    fields(
                            "{'kind': 'unit', 'abstract': true, 'health': 7, 'game': {'cost': {'gold': 2.0, 'wood': 1}}}"))
            .with("heir", fields("{'extends': 'base', 'speed': 4}"));

    private static Fields fields(String json) {
        return (Fields) Json.parse(json.replace('\'', '"'));
    }

    private static Build of(Catalog catalog) {
        return Builds.of(catalog, GameModule.NONE);
    }

    private static Build withHeir(String more) {
        return of(FAMILY.with("heir", fields("{'extends': 'base', 'speed': 4, " + more + "}")));
    }

    @Test
    void aPackagesTypesAndLevelsCountAsTheProjects() {
        Catalog shipped = Catalog.fromJson(FAMILY.toJson(), "pack");
        Level flat = Level.flat(64, "grass");
        Level level = flat.withSettings(flat.settings().with("overrides", fields("{'base': {'health': 9}}")));
        Level packed = LevelFile.read(LevelFile.write(Overrides.spread(level, FAMILY)), "pack");

        assertThat(of(shipped)).isEqualTo(of(FAMILY));
        assertThat(Levels.of(shipped, List.of("a"), _ -> packed)
                        .find("a")
                        .orElseThrow()
                        .hash())
                .isEqualTo(Levels.of(FAMILY, () -> Map.of("a", level))
                        .find("a")
                        .orElseThrow()
                        .hash());
    }

    @Test
    void artAndSpellingDoNotCount() {
        assertThat(withHeir("'icon': 'a.png', 'look': {'scale': 3}")).isEqualTo(of(FAMILY));
        assertThat(withHeir("'game': {'cost': {'wood': 1.0, 'gold': 2}}")).isEqualTo(of(FAMILY));
        assertThat(of(FAMILY.with("moss", fields("{'kind': 'ground'}")))).isEqualTo(of(FAMILY));
    }

    @Test
    void allThatTheRulesCanReadCounts() {
        assertThat(List.of(
                        of(FAMILY),
                        withHeir("'health': 8"),
                        withHeir("'title': 'Prince'"),
                        withHeir("'game': {'cost': {'gold': 2.5}}"),
                        of(FAMILY.with("tree", fields("{'kind': 'prop', 'footprint': {'width': 9}}")))))
                .doesNotHaveDuplicates();
    }
}
