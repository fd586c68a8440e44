package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Caller;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.Refusal;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.recovery.Reports;
import dev.sandtable.ui.model.Session;
import dev.sandtable.verb.Registry;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A seeded random walk in the real window, over verbs, input and changing files, which gathers what goes wrong. */
final class Soak {
    /**
     * @param steps the fewest that it takes, however long they last
     * @param rests how often the walk returns to its first state, where memory is measured
     * @param frozen how long the JavaFX thread may be at one thing
     */
    record Plan(long seed, Duration length, int steps, int rests, Duration frozen) {}

    private static final int STEPS_SHOWN = 25;
    private static final Duration LONGEST_STEP = Duration.ofMinutes(5);
    private static final Duration LONGEST_FREEZE = Duration.ofMinutes(1);

    private final Plan plan;
    private final Project project;
    private final Path exchange;
    private final SoakFiles files;
    private final SoakCalls calls;
    private final Deque<String> steps = new ArrayDeque<>();
    private final Map<String, String> faults = new LinkedHashMap<>();
    private final List<SoakMemory> rests = new CopyOnWriteArrayList<>();
    private final Set<String> untried = new TreeSet<>();
    private final Set<String> accepted = new TreeSet<>();
    private volatile int taken;
    private volatile boolean abandoned;

    /** All that the walk writes goes beside the project. */
    Soak(Project project, Plan plan) throws IOException {
        this.plan = plan;
        this.project = project;
        exchange = Files.createDirectories(project.root().resolveSibling("exchange"));
        files = new SoakFiles(project.root());
        calls = new SoakCalls(exchange, files.under("assets"));
        SoakCalls.VERBS.forEach(verb -> untried.add(Registry.about(verb).name()));
    }

    static <T> T oneOf(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Gives each distinct fault, with the seed and the steps that led to it. {@code beforeRest} may plant one. */
    List<String> walk(Runnable beforeRest) throws TimeoutException, InterruptedException {
        var dialogs = new Random(plan.seed());
        var handler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> Session.report(failure));
        Runnable stopListening = Log.listen(entry -> {
            if (Reports.isUnexpected(entry) || entry.text().startsWith("Vulkan validation")) {
                fault(entry.text(), entry.failure());
            }
        });
        try (var fence = new SoakFence(project.root().resolve("..").normalize(), () -> calls.file(dialogs))) {
            EditorDriver editor = EditorDriver.open(project);
            fence.surround(editor);
            var pulse = new SoakPulse();
            Thread walker = Thread.ofPlatform().name("soak").daemon().start(() -> {
                try (editor) {
                    wander(editor, beforeRest);
                } catch (IOException | RuntimeException | AssertionError e) {
                    fault("The walk could not go on", e);
                }
            });
            watch(walker, pulse);
            System.out.printf(
                    "Seed %d: %d steps; %d of %d verbs tried and %d accepted; JavaFX was held for %d ms at most; %s%n",
                    plan.seed(),
                    taken,
                    SoakCalls.VERBS.size() - untried.size(),
                    SoakCalls.VERBS.size(),
                    accepted.size(),
                    pulse.longest().toMillis(),
                    rests);
        } finally {
            stopListening.run();
            Thread.setDefaultUncaughtExceptionHandler(handler);
        }
        if (rests.size() >= SoakMemory.FEWEST_TO_JUDGE) {
            SoakMemory.growth(rests).forEach(growth -> fault(growth, null));
        }
        synchronized (this) {
            return List.copyOf(faults.values());
        }
    }

    private void watch(Thread walker, SoakPulse pulse) throws InterruptedException {
        int seen = taken;
        Duration still = Duration.ZERO;
        while (!walker.join(SoakPulse.BEAT)) {
            Duration held = pulse.beat();
            if (held.compareTo(plan.frozen()) > 0) {
                fault("The JavaFX thread is frozen", pulse.whereItIs());
            }
            still = seen == taken ? still.plus(SoakPulse.BEAT) : Duration.ZERO;
            seen = taken;
            if (still.compareTo(LONGEST_STEP) > 0 || held.compareTo(LONGEST_FREEZE) > 0) {
                abandoned = true;
                fault(
                        "A step never ended: "
                                + Arrays.toString(
                                        ManagementFactory.getThreadMXBean().dumpAllThreads(false, false)),
                        null);
                return;
            }
        }
    }

    private void wander(EditorDriver editor, Runnable beforeRest) throws IOException {
        var input = new SoakInput(editor);
        var seeds = new Random(plan.seed());
        long start = System.nanoTime();
        int legs = Math.max(1, plan.rests());
        for (int leg = 1; leg <= legs && !abandoned; leg++) {
            long end = start + plan.length().toNanos() / legs * leg;
            do {
                var random = new Random(seeds.nextLong());
                int kind = random.nextInt(20);
                if (kind == 0) {
                    files.meddle(random, this::tell);
                } else if (kind < 10) {
                    input.act(random, this::tell);
                } else {
                    call(editor, random);
                }
            } while ((System.nanoTime() < end || taken < plan.steps()) && !abandoned);
            if (leg <= plan.rests()) {
                beforeRest.run();
                rest(editor);
            }
        }
    }

    private void call(EditorDriver editor, Random random) {
        Class<? extends Record> verb = oneOf(random, SoakCalls.VERBS);
        State state = editor.session().workspace().state();
        if (state.play().isEmpty() && random.nextInt(40) == 0) {
            verb = PlayVerbs.Start.class;
        }
        String name = Registry.about(verb).name();
        Fields parameters = calls.parameters(random, verb, state);
        untried.remove(name);
        tell(name + " " + parameters);
        try {
            Object answer =
                    Schema.plain(run(editor, Verbs.ALL.bind(name, parameters).orElseThrow()));
            accepted.add(name);
            calls.hear(name, "", List.of(parameters, answer));
        } catch (BadInput | FieldError | Refusal _) {
            // A clear refusal.
        } catch (RuntimeException e) {
            fault(name + " threw", e);
        }
    }

    /** As a script that is attached to the window would. */
    private Object run(EditorDriver editor, Action action) {
        SoakFence.admit(action);
        Session session = editor.session();
        try {
            Object answer = action instanceof WindowAction verb
                    ? fx(() -> Caller.in(exchange, () -> session.carryOut(verb)))
                    : session.workspace().call(new Caller(exchange, action));
            return answer instanceof WindowAction.Pending(var later) ? later.join() : answer;
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Returns to the state in which the walk began. */
    private void rest(EditorDriver editor) throws IOException {
        tell("rest");
        editor.interact(() -> List.copyOf(Window.getWindows()).reversed().stream()
                .filter(window -> !window.equals(editor.stage))
                .forEach(Window::hide));
        Workspace workspace = editor.session().workspace();
        Stream.of("lab.cancel", "play.stop", "profile.stop", "walk.stop", "trigger.hide", "panel.reset")
                .forEach(verb -> {
                    try {
                        run(editor, Verbs.ALL.bind(verb, Fields.EMPTY).orElseThrow());
                    } catch (BadInput _) {
                        // It was not running.
                    }
                });
        files.restore();
        Trust.TRUSTED.remember(project);
        workspace.call(new LevelVerbs.Open(project.settings().startLevel()));
        Stream.of("level.revert", "code.reload", "asset.list").forEach(verb -> TestProject.call(workspace, verb, "{}"));
        editor.await(
                "the art",
                (int) LONGEST_STEP.toSeconds(),
                () -> !editor.session().art().getValue().isBusy());
        for (CameraVerbs.Subject view : List.of(CameraVerbs.Subject.MAP, CameraVerbs.Subject.START)) {
            run(editor, new CameraVerbs.Frame(view));
            run(
                    editor,
                    Verbs.ALL
                            .bind(
                                    "view.screenshot",
                                    Fields.of("file", "rest.png")
                                            .with("width", 64)
                                            .with("height", 64))
                            .orElseThrow());
        }
        rests.add(SoakMemory.measure(editor));
        System.out.println("After " + taken + " steps: " + rests.getLast());
    }

    private synchronized void tell(String step) {
        taken++;
        steps.add(taken + " " + step);
        if (steps.size() > STEPS_SHOWN) {
            steps.removeFirst();
        }
    }

    /** Faults from one place are one fault. Each is printed at once, since the process may not outlive it. */
    private synchronized void fault(String what, @Nullable Throwable failure) {
        String place = failure == null || what.startsWith("The ")
                ? what.substring(0, Math.min(what.length(), 100))
                : Stream.of(failure.getStackTrace()).limit(6).toList().toString();
        if (!faults.containsKey(place)) {
            var trace = new java.io.StringWriter();
            if (failure != null) {
                failure.printStackTrace(new java.io.PrintWriter(trace));
            }
            String report = "%s%n%sSeed %d, after these steps:%n  %s%n"
                    .formatted(what, trace, plan.seed(), String.join("\n  ", steps));
            faults.put(place, report);
            System.out.println("FAULT " + report);
        }
    }
}
