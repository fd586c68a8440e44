package dev.sandtable;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sandtable.catalog.Look;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.entity.AreaVerbs;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.verb.Registry;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String ROOT = "dev.sandtable.";

    /** From the top down. A package may use its own row and those below; no packages may form a cycle. */
    private static final List<String> LAYERS = List.of(
            "cli",
            "ui bench installer serve",
            "script tool",
            "edit.call",
            "edit.check",
            "edit.window",
            "edit.play edit.mission",
            "edit.asset",
            "edit.terrain edit.entity",
            "edit",
            "diff lab rerun playtest",
            "generate recovery merge physics",
            "links survey symmetry area sculpt heightmap arrange table",
            "verb history",
            "ship farm",
            "watch",
            "cook",
            "importer store",
            "project",
            "prefab",
            "player",
            "client",
            "net",
            "render audio",
            "match",
            "game",
            "trigger",
            "sim code",
            "nav",
            "ground",
            "level catalog asset",
            "gfx platform",
            "core",
            "api");

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.sandtable");

    private static int layerOf(JavaClass type) {
        String top = type.getPackageName().substring(ROOT.length()).replaceFirst("(?<!^edit)\\..*", "");
        return IntStream.range(0, LAYERS.size())
                .filter(row -> List.of(LAYERS.get(row).split(" ")).contains(top))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The package " + top + " has no layer"));
    }

    @Test
    void packagesPointDownOnly() {
        assertThat(CODE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .filter(use -> layerOf(use.getTargetClass()) < layerOf(use.getOriginClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
        slices().matching("dev.sandtable.(**)").should().beFreeOfCycles().check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "javafx.., ..sandtable.ui..",
        "org.lwjgl.vulkan.., ..gfx.vulkan..",
        "org.lwjgl.util.vma.., ..gfx.vulkan..",
        "org.lwjgl.sdl.., ..sandtable.platform..",
        "org.lwjgl.openal.., ..sandtable.platform..",
        "org.lwjgl.assimp.., ..sandtable.importer..",
        "jdk.jfr.., ..core.profile..",
        "io.netty.., ..net.link..",
        "io.temporal.., ..sandtable.farm..",
        "software.amazon.., ..sandtable.store..",
        "javazoom.., ..sandtable.importer..",
        "com.github.stephengold.., ..sandtable.physics..",
        "org.lwjgl.util.shaderc.., ..sandtable.importer..",
        "org.lwjgl.util.meshoptimizer.., ..sandtable.importer.."
    })
    void aLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CODE);
    }

    @Test
    void aGameReachesTheSystemThroughAboutADozenFunctionsOfThePlatform() {
        assertThat(CODE.get("dev.sandtable.platform.Window").getMethods().stream()
                        .filter(method ->
                                method.getModifiers().contains(com.tngtech.archunit.core.domain.JavaModifier.PUBLIC)))
                .hasSizeLessThanOrEqualTo(14);
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..sandtable.player..",
                        "..sandtable.client..",
                        "..sandtable.render..",
                        "..sandtable.audio..",
                        "..sandtable.match..",
                        "..sandtable.game..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl.sdl..", "org.lwjgl.openal..", "java.awt..", "javax.sound..")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .check(CODE);
        noClasses()
                .that()
                .resideInAnyPackage("..sandtable.player..", "..sandtable.client..")
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod("dev.sandtable.platform.Speakers", "open")
                .check(CODE);
    }

    @Test
    void aRelayKnowsNoMatchLevelOrGraphicsAndTheTransportKnowsNothing() {
        noClasses()
                .that()
                .resideInAPackage("..net.relay..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..sandtable.match..",
                        "..sandtable.game..",
                        "..sandtable.level..",
                        "..sandtable.asset..",
                        "..sandtable.gfx..",
                        "..sandtable.render..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("..net.link..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage(ROOT + ".")
                        .and(JavaClass.Predicates.resideOutsideOfPackage("..net.link..")))
                .check(CODE);
    }

    @Test
    void physicsStaysOutOfTheLockstepStateAndShowsNoTypeOfJolts() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..sandtable.sim..", "..sandtable.game..", "..sandtable.trigger..", "..sandtable.match..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..sandtable.physics..", "com.github.stephengold..")
                .check(CODE);
        assertThat(CODE.stream()
                        .filter(type -> type.getPackageName().equals(ROOT + "physics")
                                && java.lang.reflect.Modifier.isPublic(
                                        type.reflect().getModifiers()))
                        .flatMap(type -> java.util.stream.Stream.of(
                                type.reflect().getMethods(),
                                type.reflect().getConstructors(),
                                type.reflect().getFields()))
                        .flatMap(Arrays::stream)
                        .map(Object::toString))
                .isNotEmpty()
                .noneMatch(member -> member.contains("joltjni"));
    }

    @Test
    void theSimulationKnowsNoArtFileClockOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage("..sandtable.sim..", "..sandtable.nav..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..sandtable.asset..", "..sandtable.gfx..", "java.nio.file..", "java.time..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class, Look.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Math.class, "sin", double.class)
                .orShould()
                .callMethod(Math.class, "cos", double.class)
                .orShould()
                .callMethod(Math.class, "pow", double.class, double.class)
                .check(CODE);
    }

    @Test
    void whatDecidesAMatchMayMarkZonesButLearnsNothingFromTheProfiler() {
        assertThat(CODE.stream()
                        .filter(type -> List.of("sim", "nav", "game", "trigger")
                                .contains(type.getPackageName().substring(ROOT.length())))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .filter(call -> call.getTargetOwner().getPackageName().equals(ROOT + "core.profile"))
                        .map(call -> call.getTargetOwner().getSimpleName() + "." + call.getName()))
                .containsOnly("Zone.open", "Open.close");
    }

    @Test
    void onlyACommandGivesAMenuItemSomethingToDo() {
        assertThat(CODE.stream()
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .filter(call -> call.getTargetOwner().isAssignableTo("javafx.scene.control.MenuItem")
                                && call.getName().equals("setOnAction"))
                        .map(call -> call.getOriginOwner().getSimpleName()))
                .containsOnly("Command", "Widgets");
    }

    @Test
    void theToolsMakeTheVerbsThatTheyNameAndNoOtherAction() {
        assertThat(CODE.stream()
                        .filter(type -> type.getPackageName().equals(ROOT + "tool"))
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(access -> access.getName().equals("<init>")
                                && access.getTargetOwner().isAssignableTo(dev.sandtable.edit.Action.class))
                        .<Class<?>>map(access -> access.getTargetOwner().reflect())
                        // The edit inside area.paste, which holds the clipboard so that it can be previewed.
                        .map(action -> Registry.about(
                                        action == AreaVerbs.Pasting.class ? AreaVerbs.PasteAt.class : action)
                                .name()))
                .hasSameElementsAs(Arrays.stream(ToolKind.values())
                        .flatMap(tool -> tool.verbs().stream())
                        .toList())
                .isSubsetOf(Verbs.ALL.names());
    }

    @Test
    void theWindowOpensFileDialogsAndOtherProgramsInOnePlace() {
        assertThat(CODE.stream()
                        .filter(type -> type.getPackageName().startsWith(ROOT + "ui"))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .filter(call -> call.getTarget()
                                .getFullName()
                                .matches("javafx\\.stage\\.\\w+Chooser\\.show.*|java\\.lang\\.ProcessBuilder\\.start.*"
                                        + "|javafx\\.application\\.HostServices\\..*|java\\.awt\\.Desktop\\..*"))
                        .map(call -> call.getOriginOwner().getSimpleName()))
                .containsOnly("Desktops");
    }

    @Test
    void everyPackageSaysWhatItIsForAndIsNullMarked() {
        assertThat(CODE.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(home -> !home.isAnnotatedWith(NullMarked.class)))
                .isEmpty();
    }
}
