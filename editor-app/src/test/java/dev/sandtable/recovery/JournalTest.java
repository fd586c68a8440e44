package dev.sandtable.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.merge.Merge;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    private Project project;
    private Document base;
    private Path file;

    @BeforeEach
    void create() {
        project = TestProject.in(folder.resolve("game"));
        base = new Document(project.readLevel("one"), project.readCatalog(), project.settings());
        file = project.workFolder().resolve("journal/a.journal");
    }

    private static Document sculpted(Document document, int x) {
        return new TerrainVerbs.Sculpt(List.of(new Point(x, 20)), 4, 2, 0).apply(document);
    }

    private void keep(Journal journal, Document document) {
        journal.keep(new Work("one", false, base, document, 1, "Sculpt", Instant.EPOCH), Fingerprint.NONE);
        journal.flush();
    }

    /** A version in which every part of a level, and every layer, differs from the base. */
    private Level changedEverywhere() throws ReflectiveOperationException {
        Level flat = base.level();
        Terrain terrain = flat.terrain()
                .withGrounds(List.of("sand", "dirt"))
                .withRules(List.of(Schema.of(PaintRule.class).bind(Fields.of("ground", "dirt"))))
                .withSplines(List.of(Schema.of(Spline.class).bind((Fields)
                        Json.parse("{\"id\":\"0000000000000002\",\"kind\":\"road\",\"points\":[[1,1],[9,9]]}"))));
        for (LayerKind kind : LayerKind.values()) {
            Layer.Draft draft = terrain.layer(kind).draft();
            draft.set(40, 40, 1);
            terrain = terrain.with(kind, draft.finish());
        }
        Level ours = flat.withTerrain(terrain)
                .withPlayers(List.of(Player.numbered(1)))
                .withMission(Mission.EMPTY.with(List.of(
                        Marker.of(new EntityId(3), "Gate", Marker.Shape.POINT, List.of(new Point(4, 4))),
                        Trigger.of(new EntityId(4), "Opening"),
                        Variable.of(new EntityId(5), "Lives", ValueType.NUMBER),
                        Phrase.of(new EntityId(6), "Greeting", "Halt!"))))
                .withSettings(Level.flat(32, "grass").settings())
                .withEntities(Entities.EMPTY.with(List.of(Entity.of(new EntityId(1), "tree", 5, 5, 0))));
        Level changed = Merge.levels(
                flat, ours, flat.withSettings(Level.flat(64, "grass").settings()));
        for (List<? extends Record> pair :
                List.of(List.of(flat, changed), List.of(flat.terrain(), changed.terrain()))) {
            for (RecordComponent part : pair.getFirst().getClass().getRecordComponents()) {
                assertThat(part.getAccessor().invoke(pair.getLast()))
                        .as("this test must change " + part)
                        .isNotEqualTo(part.getAccessor().invoke(pair.getFirst()));
            }
        }
        return changed;
    }

    @Test
    void everyPartOfALevelIsCarriedThereAndBack() throws ReflectiveOperationException {
        Document changed = base.withLevel(changedEverywhere());
        try (var journal = new Journal(project, file)) {
            for (Document version :
                    List.of(changed, sculpted(changed, 9), base, base.withLevel(Level.flat(40, "rock")), changed)) {
                keep(journal, version);
                assertThat(JournalFile.read(file).document()).isEqualTo(version);
                assertThat(JournalFile.read(file).base()).isEqualTo(base);
            }
        }
    }

    @Test
    void aRecordOnTheLargestMapIsAsSmallAsItsChange() throws IOException {
        base = base.withLevel(Level.flat(Terrain.MAX_SIZE, "grass")
                .withEntities(Entities.EMPTY.with(IntStream.rangeClosed(1, 2000)
                        .mapToObj(i -> Entity.of(new EntityId(i), "tree", i, i, 0))
                        .toList())));
        try (var journal = new Journal(project, file)) {
            Document first = sculpted(base, 10);
            keep(journal, first);
            long before = Files.size(file);
            keep(journal, sculpted(first, 4010));

            assertThat(Files.size(file) - before).isBetween(100L, 2500L);
            assertThat(JournalFile.read(file).document()).isEqualTo(sculpted(first, 4010));
        }
    }

    @Test
    void aTornOrDamagedLastRecordCostsOnlyItself() throws IOException {
        try (var journal = new Journal(project, file)) {
            Document first = sculpted(base, 10);
            keep(journal, first);
            int whole = (int) Files.size(file);
            keep(journal, sculpted(first, 50));
            byte[] bytes = Files.readAllBytes(file);
            Path torn = folder.resolve("torn");

            for (int at = whole; at < bytes.length; at += at < whole + 10 ? 1 : 61) {
                assertThat(JournalFile.read(Files.write(torn, Arrays.copyOf(bytes, at)))
                                .document())
                        .isEqualTo(first);
                byte[] flipped = bytes.clone();
                flipped[at] ^= 64;
                assertThat(JournalFile.read(Files.write(torn, flipped)).document())
                        .isEqualTo(first);
            }
            assertThatThrownBy(() -> JournalFile.read(Files.write(torn, Arrays.copyOf(bytes, 50))))
                    .hasMessageContaining("this journal is damaged");
            assertThatThrownBy(() -> JournalFile.read(Files.writeString(torn, "sandtable-journal 2\n")))
                    .hasMessageContaining("Update Sandtable");
        }
    }

    @Test
    void aPowerCutLeavesTheLastSyncedVersionOrTheNext() throws IOException {
        var disk = new FaultyDisk();
        var cuts = new PowerCuts(project.root());
        disk.listen(cuts);
        Document last = null;
        int checked = 0;
        try (var journal = new Journal(Project.open(disk.wrap(project.root())), disk.wrap(file))) {
            for (int i = 0; i < 4; i++) {
                Document next = sculpted(last == null ? base : last, 10 + 20 * i);
                // Another base has the file replaced rather than added to.
                base = i == 2 ? last : base;
                keep(journal, next);
                List<PowerCuts.Image> images = cuts.images();
                for (; checked < images.size(); checked++) {
                    assertThat(held(images.get(checked))).isIn(last, next);
                }
                assertThat(held(cuts.synced())).isEqualTo(next);
                last = next;
            }
        }
        assertThat(checked).isGreaterThan(12);
    }

    private @Nullable Document held(PowerCuts.Image image) throws IOException {
        String bytes = image.files().get(project.relative(file));
        return bytes == null
                ? null
                : JournalFile.read(Files.writeString(folder.resolve("image"), bytes, StandardCharsets.ISO_8859_1))
                        .document();
    }

    @Test
    void oneThatCannotBeWrittenSaysSoOnceAndCatchesUp() {
        var disk = new FaultyDisk();
        var warnings = new CopyOnWriteArrayList<String>();
        Runnable stop = Log.listen(entry -> warnings.add(entry.text()));
        try (var journal = new Journal(Project.open(disk.wrap(project.root())), disk.wrap(file))) {
            keep(journal, sculpted(base, 10));
            var writes = new AtomicInteger();
            disk.listen((operation, _) -> {
                if (operation.equals("write") && writes.getAndIncrement() > 0) {
                    throw new IOException("No space left on device");
                }
            });
            IntStream.of(20, 30, 40).forEach(x -> keep(journal, sculpted(base, x)));
            assertThat(warnings).singleElement().asString().contains("save often", "No space left");
            assertThat(JournalFile.read(file).document()).isEqualTo(sculpted(base, 10));

            disk.listen((_, _) -> {});
            journal.flush();
            assertThat(JournalFile.read(file).document()).isEqualTo(sculpted(base, 40));
        } finally {
            stop.run();
        }
    }

    @Test
    @Tag("slow")
    void aLongOneIsCompacted() throws IOException {
        base = base.withLevel(Level.flat(32, "grass"));
        List<Document> versions = List.of(sculpted(base, 10), sculpted(base, 20));
        try (var journal = new Journal(project, file)) {
            long longest = 0;
            for (int i = 0; i < 504; i++) {
                keep(journal, versions.get(i % 2));
                longest = Math.max(longest, Files.size(file));
            }
            assertThat(Files.size(file)).isLessThan(longest / 20);
            assertThat(JournalFile.read(file).document()).isEqualTo(versions.getLast());
        }
    }

    @Test
    void aJournalOfTheFirstFormatOpens() {
        Path fixture = Installation.home().resolve("fixtures/journal-1.journal");
        Work work = JournalFile.read(fixture);

        assertThat(work.base().level().size()).isEqualTo(96);
        assertThat(work.document().level().entities()).extracting(Entity::type).containsExactly("tree");
        assertThat(work.document().level().terrain().heights().get(40, 40)).isOne();
        assertThat(work.document().level().terrain().splines()).hasSize(1);
        assertThat(work.document().catalog().all()).containsKey("soldier").doesNotContainKey("hut");
    }
}
