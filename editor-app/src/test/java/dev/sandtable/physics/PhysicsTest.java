package dev.sandtable.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Assets;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.Writer;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** With the real library. */
class PhysicsTest extends OpenWorkspace {
    private static final Walker.Intent NORTH = new Walker.Intent(1, 0, false, 0, 10);

    @Override
    protected void addFiles() {
        TestProject.write(
                root.resolve("data/wall.toml"), "kind = \"prop\"\n[look.placeholder]\nwidth = 4\nheight = 6\n");
        TestProject.write(
                root.resolve("data/pine.toml"),
                "kind = \"prop\"\n[look]\nwind = 1\n[look.placeholder]\nwidth = 6\nheight = 6\n");
    }

    private Course course(Level level) {
        return new Course(level, workspace.state().document().catalog(), Assets.EMPTY);
    }

    private Walker walker(Level level, double x, double z) {
        return new Walker(course(level), Entity.of(new EntityId(1), "soldier", x, z, 1));
    }

    private Fields route(String points) {
        return (Fields) call("walk.route", "{'points':" + points + "}");
    }

    private static double number(Fields answer, String name) {
        return ((Number) answer.get(name)).doubleValue();
    }

    @Test
    void aCliffBlocksARampClimbsAndDeepWaterIsSwum() {
        call("cliff.raise", "{'points':[[70,30]],'radius':15}");
        assertThat(route("[[70,52],[70,30]]").get("arrived")).isEqualTo(false);
        call("cliff.ramp", "{'at':[70,45]}");
        Fields top = route("[[70,55],[70,30]]");
        assertThat(top.get("arrived")).isEqualTo(true);
        assertThat(number(top, "y"))
                .isGreaterThan(1)
                .isCloseTo(Ground.of(level()).heightAt(70, 30), within(0.1));
        call("water.dig", "{'points':[[20,60]],'radius':9,'depth':2}");
        assertThat(route("[[20,75],[20,60]]").get("swimming")).isEqualTo(true);
        assertThat(route("[[20,75],[20,45]]").get("arrived")).isEqualTo(true);
    }

    @Test
    void aPropBlocksAtItsModelAndATreeAtItsTrunk() {
        call("entity.place", "{'type':'wall','x':20,'z':20}");
        call("entity.place", "{'type':'pine','x':40,'z':20}");
        assertThat(number(route("[[21.5,26],[21.5,14]]"), "z")).isBetween(22.0, 22.8);
        assertThat(route("[[41.5,26],[41.5,14]]").get("arrived")).isEqualTo(true);
        assertThat(number(route("[[40,26],[40,14]]"), "z")).isBetween(20.3, 21.3);
        try (Walker walker = walker(level(), 41.5, 15)) {
            assertThat(walker.advance(0.1, new Walker.Intent(0, 0, false, 0, 10))
                            .camera()
                            .eye()
                            .z)
                    .as("before the leaves")
                    .isLessThan(17);
        }
    }

    @Test
    void theCameraStaysBeforeAWallAndTheWalkerFollowsEditsAndKeepsToTheMap() {
        try (Walker walker = walker(level(), 20, 16)) {
            var still = new Walker.Intent(0, 0, false, 0, 10);
            assertThat(walker.advance(0.1, still).camera().eye().z).isGreaterThan(19);
            call("entity.place", "{'type':'wall','x':20,'z':20}");
            walker.follow(course(level()));
            assertThat(walker.advance(0.1, still).camera().eye().z).isBetween(17f, 17.9f);
            call("cliff.raise", "{'points':[[20,16]],'radius':6}");
            walker.follow(course(level()));
            assertThat(walker.advance(0.5, still).puppet().y()).isGreaterThan(1);
            var end = walker.advance(12, NORTH).puppet();
            assertThat(end.unit().z()).isBetween(0.1, 1.0);
            assertThat(end.y()).isCloseTo(0, within(0.1));
            assertThat(end.gait()).isLessThan(0.01);
        }
    }

    @Test
    void thePathIsTheSameAtAnyFrameRate() {
        call("entity.place", "{'type':'wall','x':20,'z':20,'facing':40}");
        var ends = new ArrayList<Point>();
        for (int rate : new int[] {7, 60, 144}) {
            try (Walker walker = walker(level(), 20.5, 26)) {
                for (int i = 1; i < 4 * rate; i++) {
                    walker.advance(1.0 / rate, NORTH);
                }
                ends.add(walker.advance(1.0 / rate, NORTH).puppet().unit().position());
            }
        }
        assertThat(Math.abs(ends.getFirst().x() - 20.5)).isGreaterThan(1);
        assertThat(ends).allMatch(end -> end.distanceTo(ends.getFirst()) < 1e-4);
    }

    @Test
    @Tag("slow")
    void onlyWhatIsNearIsBuiltOnTheLargestMap() {
        var random = new Random(1);
        Level level = Level.flat(4096, "grass")
                .withEntities(Entities.EMPTY.with(IntStream.rangeClosed(1, 100_000)
                        .mapToObj(id ->
                                Entity.of(new EntityId(id), "pine", random.nextInt(4096), random.nextInt(4096), 0))
                        .toList()));
        long start = System.nanoTime();
        try (Walker walker = walker(level, 4000, 4000)) {
            System.out.printf("Walking began in %d ms%n", (System.nanoTime() - start) / 1_000_000);
            assertThat(walker.advance(60, new Walker.Intent(1, 0, true, 20, 10))
                            .puppet()
                            .unit()
                            .z())
                    .isLessThan(3800);
            assertThat(walker.bodies()).isBetween(4, 80);
        }
    }

    @Test
    void aPileSettlesAsOneStepAndIsSaved() {
        Level before = level();
        Fields answer = (Fields)
                call("physics.pour", "{'types':['tree'],'at':[30,30],'heap':{'count':20,'radius':0.5,'variety':0}}");
        assertThat(number(answer, "moving")).isZero();
        List<Entity> pile = level().entities().stream().toList();
        DoubleSummaryStatistics middles = pile.stream()
                .mapToDouble(box -> box.lift() + box.rotation().transform(new Vector3f(0, 0.5f, 0)).y)
                .summaryStatistics();
        assertThat(middles.getCount()).isEqualTo(20);
        assertThat(middles.getMin()).isCloseTo(0.5, within(0.05));
        assertThat(middles.getMax()).isBetween(0.7, 5.0);
        call("level.save", "{}");
        assertThat(Project.open(root).readLevel("one").entities()).containsExactlyInAnyOrderElementsOf(pile);
        call("edit.undo", "{}");
        assertThat(level()).isEqualTo(before);
    }

    @Test
    void aPropLandsOnAStandingOneAndThoseThatLeaveTheMapAreCounted() {
        call("entity.place", "{'type':'wall','x':20,'z':20}");
        call("entity.place", "{'type':'tree','x':20,'z':20}");
        Entity box = level().entities().stream()
                .filter(entity -> entity.type().equals("tree"))
                .findFirst()
                .orElseThrow();
        workspace.call(new DropVerbs.Drop(List.of(box.id()), 7, 1));
        assertThat(level().entities().get(box.id()).lift()).isBetween(5.9, 7.1);
        double lost = number((Fields) call("physics.pour", "{'types':['tree'],'at':[0,60]}"), "lost");
        assertThat(lost).isPositive();
        assertThat(level().entities().size()).isEqualTo(10 - (int) lost);
    }

    @Test
    void anyRotationIsKeptAsFacingPitchAndRollAndIsMirrored() {
        Entity upright = Entity.of(new EntityId(1), "tree", 1, 1, 0);
        for (double pitch : new double[] {0, 30, 90, -90, 170}) {
            Entity tilted = upright.turnedTo(50).tiltedTo(pitch, -110);
            Vector3f corner = tilted.rotation().transform(new Vector3f(1, 2, 3));
            assertThat(Fall.oriented(upright, tilted.rotation())
                            .rotation()
                            .transform(new Vector3f(1, 2, 3))
                            .distance(corner))
                    .isLessThan(0.02f);
            assertThat(tilted.turnedWith(dev.sandtable.level.Turn.FLIP_X)
                            .rotation()
                            .transform(new Vector3f(-1, 2, 3))
                            .mul(-1, 1, 1)
                            .distance(corner))
                    .isLessThan(0.001f);
        }
    }

    @Test
    @Tag("slow")
    void withNoNativeLibraryTheVerbsSaySo() throws Exception {
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> !jar.contains("ReleaseSp"))
                .collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        classes,
                        "-Dsandtable.home=" + Installation.home(),
                        "dev.sandtable.cli.Main",
                        "script",
                        root.toString())
                .redirectErrorStream(true)
                .start();
        try (Writer in = process.outputWriter()) {
            in.write("""
{"jsonrpc":"2.0","id":1,"method":"walk.route","params":{"points":[[1,1],[5,5]]}}
{"jsonrpc":"2.0","id":2,"method":"physics.pour","params":{"types":["tree"],"at":[5,5]}}
""");
        }
        assertThat(process.inputReader().lines().toList())
                .filteredOn(line -> line.contains("\"error\"") && line.contains("need the Jolt physics library"))
                .hasSize(2);
        process.waitFor();
    }
}
