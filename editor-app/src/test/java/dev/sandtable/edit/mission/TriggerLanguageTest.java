package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.MissionWorkspace;
import dev.sandtable.edit.Rehearsal;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.EntityId;
import dev.sandtable.match.Match;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriggerLanguageTest {
    private static final String START = "match.starts()";

    @TempDir
    Path root;

    private Rehearsal stage;

    @BeforeEach
    void open() {
        stage = new Rehearsal(root);
    }

    @AfterEach
    void close() {
        stage.close();
    }

    private String saidBy(int tick) {
        Match match = stage.play(tick);
        assertThat(Rehearsal.skipped(match)).isEmpty();
        assertThat(match.triggerFaults()).isEmpty();
        return Rehearsal.said(match);
    }

    @Test
    void variablesArithmeticBranchesAndLoops() {
        stage.on("A", START, """
            set(variable='Waves', value=number.plus(a=number.times(a=3, b=4), b=0.5)), add(variable='Waves', value=2), say($Waves),
            say(number.over(a=1, b=0)), say(number.remainder(a=-1, b=3)), say(number.round(number=2.5)), say(number.power(a=9, b=0.5)),
            if(condition=number.compare(a=$Waves, is='more-than', b=14)) { say('big') } else { say('small') },
            if(condition=and(a=true, b=not(condition=true))) { say('yes') } else { say('no') },
            repeat(times=2) { repeat(times=5) { if(condition=number.compare(a=loop.count(), b=3)) { break() }, say(loop.count()) }, say('out') },
            repeat(times=0) { say('never') },
            while(condition=number.compare(a=$i, is='less-than', b=4)) { add(variable='i', value=1) }, say($i),
            each.player() { say(player.number(player=loop.player())) }, return(), say('never')""");
        assertThat(saidBy(0)).isEqualTo("14.5 0 2 3 3 big no 1 2 out 1 2 out 4 1 2");
    }

    @Test
    void groupsHoldEachUnitOnceAndLoseTheirDead() {
        stage.on("A", START, """
            unit.spawn(count=3, type='soldier', at='Ford'), set(variable='Band', value=group.spawned()),
            add(variable='Band', value='Captain'), add(variable='Band', value='Captain'), say($Band),
            say(group.matching(group='Band', condition=unit.in(unit=loop.unit(), region='Ford'))),
            each.unit(group='Band') { say(loop.count()), unit.kill(units='Captain') }, say($Band),
            unit.give(units=group.first(group='Band'), player=2), say(group.player(player=2)),
            unit.remove(units='Band'), say(group.dead(group='Band'))""");
        assertThat(saidBy(0)).isEqualTo("4 units 3 units 1 2 3 3 units 1 unit true");
    }

    @Test
    void eachRunWaitsWithItsOwnLocalsAndTimersRingOnTime() {
        stage.on("A", "time.every(seconds=1)", "set(variable='i', value=time.now()), wait(seconds=1.5), say($i)");
        stage.on("B", START, """
            timer.start(timer='Clock', seconds=1.2, repeats=true), wait.until(condition=number.compare(a=$Waves, b=2)),
            timer.pause(timer='Clock'), wait(seconds=1), say(timer.left(timer='Clock')), timer.resume(timer='Clock')""");
        stage.on(
                "C",
                "timer.ends(timer='Clock')",
                "add(variable='Waves', value=1), say(text.join(a='t', b=time.now()))");
        assertThat(saidBy(280)).isEqualTo("t1.2 t2.4 1 1.18 2 3 t4.6");
    }

    @Test
    void chanceCoversItsRangeAndFollowsTheSeed() {
        stage.on("A", START, "repeat(times=40) { say(random.whole(least=3, most=1)) }");
        Match match = stage.start();
        assertThat(Rehearsal.said(match).split(" ")).containsOnly("1", "2", "3");
        assertThat(saidBy(0))
                .isEqualTo(Rehearsal.said(match))
                .isNotEqualTo(Rehearsal.said(new Match(match.level(), match.catalog(), 2)));
    }

    @Test
    void functionsRecurseAndWait() {
        stage.function("Factorial", "number", "number", """
            if(condition=number.compare(a=$n, is='at-most', b=1)) { return(value=1) },
            return(value=number.times(a=$n, b=result(function='Factorial', n=number.minus(a=$n))))""");
        stage.function("Down", "number", null, """
            if(condition=number.compare(a=$n, is='more-than')) { call(function='Down', n=number.minus(a=$n)) }, wait(seconds=1), say($n)""");
        stage.on("A", START, "say(result(function='Factorial', n=6)), call(function='Down', n=2), say(time.now())");
        assertThat(saidBy(200)).isEqualTo("720 0 1 2 3");
    }

    @Test
    void triggersAreTurnedOnAndOffFireOnceAndRunEachOther() {
        stage.on("Once", "time.every(seconds=1)", "say('once')", ", once=true");
        stage.on(
                "Late",
                "time.every(seconds=1)",
                "say('late'), trigger.off(trigger=trigger.this())",
                ", startsOff=true");
        stage.on("Never", "", "say('forced')", ", conditions=[is(condition=false)]");
        stage.on("A", "time.elapsed(seconds=2.5)", """
            trigger.on(trigger='Late'), trigger.run(trigger='Never'), trigger.run(trigger='Never', check=false), say(trigger.count(trigger='Once'))""");
        assertThat(saidBy(300)).isEqualTo("once forced 1 late");
    }

    @Test
    void unitsEnterAndLeaveEachShapeButNotItsBox() {
        for (String region : List.of("Ford", "Ring", "Wedge")) {
            stage.on(
                    "In " + region,
                    "region.entered(player=1, region='" + region + "')",
                    "say(text.join(a='+', b=event.region()))");
            stage.on(
                    "Out " + region, "region.left(region='" + region + "')", "say(text.join(a='-', b=event.region()))");
        }
        stage.on(
                "A",
                START,
                Stream.of("25,25", "64.5,24.5", "60,20", "78,78", "64,64", "17,25")
                                .map(to -> "unit.teleport(units='Captain', to=[" + to + "]), wait(seconds=0), ")
                                .collect(Collectors.joining())
                        + """
            order.move(units='Captain', to=[33,25]), wait(), wait.until(condition=unit.idle(unit='Captain')),
            unit.spawn(type='soldier', player=2, at='Ring'), unit.spawn(type='soldier', at='Wedge'), wait(), unit.kill(units=group.spawned())""");
        assertThat(saidBy(700)).isEqualTo("+Ford -Ford +Ring -Ring +Wedge -Wedge +Ford -Ford +Wedge");
    }

    @Test
    void blowsDeathsSpawnsAndOrdersAreHeardWithTheirValues() {
        stage.on("Born", "unit.spawned(player=2)", "say(unit.type(unit=event.unit()))");
        stage.on("Told", "unit.ordered(unit='Captain')", "say(event.order())");
        stage.on("Hurt", "unit.damaged(player=2)", "say(event.damage()), say(event.attacker())");
        stage.on(
                "Dead",
                "unit.dies()",
                "say(unit.alive(unit=event.unit())), wait(), say(event.killer()), say(point.distance(from=event.point(), to=event.unit()))");
        stage.on("A", START, """
            unit.spawn(type='soldier', player=2, at='Camp'), wait(), order.hold(units='Captain'), wait(),
            unit.hurt(units=group.spawned(), points=3, attacker='Captain'), wait(), trigger.off(trigger='Hurt'),
            unit.hurt(units=group.spawned(), points=9999, attacker='Captain')""");
        assertThat(saidBy(300)).isEqualTo("Soldier hold 3 Captain false Captain 0");
    }

    @Test
    void aRouteIsWalkedStopByStop() {
        stage.on(
                "A",
                START,
                "order.route(units='Captain', how='move', route='Road'), "
                        + IntStream.rangeClosed(1, 3)
                                .mapToObj(stop -> """
                wait.until(condition=number.compare(a=point.distance(from=unit.position(unit='Captain'), to=route.stop(number=%d, route='Road')), is='less-than', b=1.5)),
                say(%<d)""".formatted(stop))
                                .collect(Collectors.joining(", ")));
        assertThat(saidBy(600)).isEqualTo("1 2 3");
    }

    @Test
    void anEmptyBlankOrAUnitThatHasGoneSkipsOnlyItsStatement() {
        stage.on("A", START, """
            unit.spawn(type='soldier'), if() { say('then') } else { say('else') }, unit.remove(units='Captain'), wait(),
            order.move(units='Captain', to='Camp'), dialogue.unitSays(unit='Captain', text='Hi'), unit.spawn(type='soldier', at=$Hero),
            say(unit.alive(unit='Captain')), say(number.plus(a=unit.health(unit='Captain')))""");
        Match match = stage.play(70);
        assertThat(Rehearsal.said(match)).isEqualTo("false nothing");
        assertThat(Rehearsal.skipped(match))
                .map(note -> note.replace("an action was skipped: ", ""))
                .containsExactly(
                        "its blank \"point\" is empty",
                        "its blank \"condition\" is empty",
                        "there is nothing in its blank \"unit\"",
                        "there is nothing in its blank \"point\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        match.starts()  | while(condition=true) { add(variable='i', value=1) }                 | steps in one tick
        match.starts()  | while(condition=true) { log(text='again') }                          | steps in one tick
        match.starts()  | call(function='Endless', n=1)                                        | 50 deep
        match.starts()  | trigger.run(trigger='Wild')                                          | 50 deep
        match.starts(), unit.ordered() | order.stop(units='Captain')                           | steps in one tick
        match.starts()  | wait(seconds=0), trigger.run(trigger='Wild'), trigger.run(trigger='Wild') | waiting at once
        """)
    void aRunawayIsNamedAndStoppedAndTheMatchGoesOn(String events, String actions, String cause) {
        stage.function("Endless", "number", null, "call(function='Endless', n=$n)");
        stage.on("Wild", events, actions);
        stage.on("Tame", "time.elapsed(seconds=0.5)", "say('on')");
        var logged = new ArrayList<String>();
        Runnable stop = Log.listen(entry -> logged.add(entry.text()));
        stage.open.call("play.start", "{}");
        stage.open.call("play.step", "{'ticks':40}");
        stop.run();
        assertThat(logged).hasSizeLessThan(1001);
        assertThat(logged)
                .filteredOn(line -> line.contains("\"Wild\" was turned off"))
                .singleElement()
                .asString()
                .contains(cause);
        assertThat(Json.write(stage.open.call("trigger.state", "{}"))).contains("\"on \"");
        assertThat(Finding.inMatch(stage.open.workspace.state()))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.problem().cause()).contains("\"Wild\"", cause);
                    assertThat(finding.spot().orElseThrow().trigger())
                            .isEqualTo(stage.open.trigger("Wild").id());
                });
    }

    @Test
    void aBreakpointPausesAFiringIsReplayedAndARewindRepeatsNoLines() {
        stage.on(
                "A",
                "time.every(seconds=1)",
                "add(variable='Waves', value=1), say(event.unit())",
                ", conditions=[number.compare(a=$Waves, is='less-than', b=1)]");
        MissionWorkspace open = stage.open;
        open.call(
                "trigger.break",
                "{'trigger':'A','statement':'"
                        + open.trigger("A").actions().getLast().id() + "'}");
        open.call("play.start", "{}");
        assertThat(open.call("play.step", "{'ticks':500}").get("tick")).isEqualTo(60L);
        assertThat(open.call("trigger.state", "{}").get(List.of("pause", "tick")))
                .isEqualTo(60L);
        open.call(
                "trigger.break",
                "{'trigger':'A','on':false,'statement':'"
                        + open.trigger("A").actions().getLast().id() + "'}");
        open.call("trigger.fire", "{'trigger':'A','unit':'" + new EntityId(1) + "'}");
        open.call("play.step", "{'ticks':70}");
        assertThat(kinds()).containsExactly("60 fired", "60 break", "61 fired", "120 failed");
        open.call("play.seek", "{'tick':100}");
        open.call("play.step", "{'ticks':30}");
        assertThat(kinds())
                .filteredOn(line -> !line.endsWith("break"))
                .containsExactly("60 fired", "61 fired", "120 failed");

        Match again = Match.of(open.workspace
                .state()
                .play()
                .orElseThrow()
                .runner()
                .peek(Match::replay)
                .join());
        again.step(130);
        assertThat(again.whyUnverifiable()).isEmpty();
        assertThat(again.divergedAt()).isEmpty();
        assertThat(Rehearsal.said(again)).isEqualTo("nothing Captain");
    }

    private List<String> kinds() {
        return ((List<?>) Objects.requireNonNull(
                        stage.open.call("trigger.log", "{}").get("all")))
                .stream()
                        .map(line -> ((Fields) line).get("tick") + " " + ((Fields) line).get("kind"))
                        .toList();
    }

    @Test
    void aMistypedObjectiveOrCounterIsAProblemAndOneOfAnythingIsSingular() {
        stage.on("A", "time.elapsed(seconds=1)", """
            objective.add(name='bridge', text='Hold'), objective.complete(name='bridge'), objective.fail(name='brigde'), counter.hide(), wait()""");
        assertThat(stage.open.findings())
                .map(finding -> finding.problem().message())
                .satisfiesExactly(
                        first -> assertThat(first).contains("no trigger makes the objective \"brigde\"", "bridge"),
                        second -> assertThat(second).contains("no trigger makes the counter \"counter\""));
        assertThat(stage.open.text("A")).contains("  1 second has passed", "  Wait 1 second");
    }

    @Test
    void aGamesWordsAppearOnSaveAndRunAndABadOneIsAnErrorAtItsLine() {
        String source = """
            import dev.sandtable.api.*;
            public class Bells {
                record Rung(int loudness) {}
                @TriggerEvent("A bell rings at {least} or more")
                static boolean rings(Rung event, int least) { return event.loudness() >= least; }
                @TriggerValue("{number} is odd")
                static boolean odd(int number) { return number % 2 == 1; }
                @TriggerAction("Ring at {loudness}")
                static void ring(Game game, int loudness) { game.raise(new Rung(100 / loudness)); }
            }
            """;
        TestProject.write(root.resolve("src/Bells.java"), source);
        stage.open.call("code.reload", "{}");
        assertThat(Json.write(stage.open.call("trigger.words", "{'search':'game.'}")))
                .contains("game.rings", "game.odd", "game.ring\"");
        stage.on(
                "Hear",
                "game.rings(least=10)",
                "say(event.loudness())",
                ", conditions=[game.odd(number=event.loudness())]");
        stage.on(
                "A",
                START,
                "game.ring(loudness=20), game.ring(loudness=0), game.ring(loudness=2), game.ring(loudness=4)");
        Match match = stage.start();
        assertThat(Rehearsal.said(match)).isEqualTo("25");
        assertThat(Rehearsal.skipped(match)).singleElement().asString().contains("Bells.java:9");

        TestProject.write(
                root.resolve("src/Bells.java"),
                source.replace("int number) { return number", "long number) { return number"));
        assertThatThrownBy(() -> stage.open.call("code.reload", "{}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("src/Bells.java:7")
                .hasMessageContaining("odd() takes number as long");
    }
}
