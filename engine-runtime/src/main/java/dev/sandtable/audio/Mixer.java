package dev.sandtable.audio;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.core.Log;
import dev.sandtable.platform.Speakers;
import dev.sandtable.render.Camera;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays sound types by name. Any thread may call it, and no call but {@link #close} waits: the device, the files and
 * the decoding are on a thread of its own. A name that is no sound type, or whose files are not cooked, is silent.
 */
public final class Mixer implements AutoCloseable {
    private static final long PERIOD_NANOS = 15_000_000;
    private static final long RETRY_NANOS = 2_000_000_000;
    private static final int MOST_WAITING = 1024;
    private static final double FAINTEST = 0.003;

    private final Library library = new Library();
    private final Queue<Call> calls = new ArrayBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean stopping = new AtomicBoolean();
    private volatile @Nullable Thread thread;
    private volatile Catalog catalog = Catalog.EMPTY;
    private volatile Assets assets = Assets.EMPTY;
    private volatile Ear ear = Ear.of(new Camera(0, 0, 0, 0, 60, 40));
    private volatile Volumes volumes = Volumes.FULL;
    private volatile String music = "";
    private volatile boolean paused;
    private volatile boolean closed;

    /** One that sounds only as {@link #mix} is called. */
    Mixer() {}

    /** Returns at once. If {@code device} gives nothing, one line is logged and the mixer stays silent, with no thread. */
    public static Mixer open(Supplier<Optional<Speakers>> device) {
        var mixer = new Mixer();
        Thread thread = Thread.ofPlatform().name("mixer").daemon().unstarted(() -> mixer.run(device));
        mixer.thread = thread;
        thread.start();
        return mixer;
    }

    /** Where the types and their files are. Cheap enough to call every frame, which is all that hot reload takes. */
    @SuppressWarnings("ReferenceEquality")
    public void use(Catalog types, Assets cooked) {
        if (types != catalog || cooked != assets) {
            catalog = types;
            assets = cooked;
            wake();
        }
    }

    public void listen(Camera camera) {
        ear = Ear.of(camera);
    }

    public void volumes(Volumes chosen) {
        volumes = chosen;
    }

    /** From no place. A type on the music bus becomes the {@link #music}. */
    public void play(String type) {
        call(type, false, 0, 0);
    }

    /** From a place on the ground, in metres. */
    public void play(String type, double x, double z) {
        call(type, true, x, z);
    }

    /** Fades over to this music, or to silence for an empty name. Naming what was named last changes nothing. */
    public void music(String type) {
        if (!type.equals(music)) {
            music = type;
            wake();
        }
    }

    /** Holds the effects where they are, and drops new ones. The interface and the music go on. */
    public void pause(boolean on) {
        if (on != paused) {
            paused = on;
            wake();
        }
    }

    /** Cuts off the effects, for a match that has ended or jumped. */
    public void stopEffects() {
        calls.removeIf(call -> call.type().bus() == SoundType.Bus.EFFECTS);
        stopping.set(true);
        wake();
    }

    Catalog catalog() {
        return catalog;
    }

    Assets assets() {
        return assets;
    }

    /** True once there turns out to be no device. */
    public boolean isSilent() {
        return closed;
    }

    private void call(String name, boolean placed, double x, double z) {
        if (closed || !(catalog.find(name, SoundType.class).orElse(null) instanceof SoundType type)) {
            return;
        }
        var call = new Call(name, type, placed, x, z);
        if (type.bus() == SoundType.Bus.MUSIC) {
            music(name);
        } else if (call.gain(ear) > FAINTEST && calls.offer(call)) {
            wake();
        }
    }

    private void wake() {
        LockSupport.unpark(thread);
    }

    Output connect(Speakers speakers) {
        return Output.on(speakers, library);
    }

    /** Brings the output up to date, {@code seconds} after the last time. */
    void mix(Output output, double seconds) {
        library.assets = assets;
        if (stopping.getAndSet(false)) {
            output.voices().stopEffects();
        }
        var waiting = new ArrayList<Call>();
        for (Call call = calls.poll(); call != null; call = calls.poll()) {
            waiting.add(call);
        }
        output.voices().pause(paused);
        output.voices().update(seconds, waiting, ear, volumes);
        String wanted = music;
        output.music()
                .update(seconds, wanted, catalog.find(wanted, SoundType.class).orElse(null), volumes);
    }

    private void run(Supplier<Optional<Speakers>> device) {
        try {
            Optional<Speakers> found = device.get();
            if (found.isEmpty()) {
                Log.info("There is no sound device, so nothing will be heard");
                return;
            }
            while (!closed) {
                found.ifPresent(this::serve);

                for (long until = System.nanoTime() + RETRY_NANOS; !closed && System.nanoTime() < until; ) {
                    LockSupport.parkNanos(until - System.nanoTime());
                }
                found = closed ? Optional.empty() : device.get();
                // What was asked for with no device would otherwise all sound at once on the next.
                calls.clear();
                if (closed) {
                    found.ifPresent(Speakers::close);
                }
            }
        } catch (LinkageError e) {
            Log.info("OpenAL could not be loaded, so nothing will be heard: " + e.getMessage());
        } finally {
            closed = true;
        }
    }

    /** Until the mixer is closed or the device is lost. */
    private void serve(Speakers speakers) {
        try (Output output = connect(speakers)) {
            long last = System.nanoTime();
            while (!closed && speakers.isConnected()) {
                long now = System.nanoTime();

                mix(output, (now - last) / 1e9);
                last = now;
                if (output.isIdle()) {
                    LockSupport.park();
                } else {
                    LockSupport.parkNanos(PERIOD_NANOS);
                }
            }
        }
        if (!closed) {
            Log.info("The sound device was lost; sound will return when there is one");
        }
    }

    /** Waits a moment for the device to be let go. */
    @Override
    public void close() {
        closed = true;
        wake();
        try {
            if (thread instanceof Thread running) {
                running.join(1000);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
