package dev.sandtable.audio;

import dev.sandtable.catalog.SoundType;
import dev.sandtable.platform.Speakers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The short sounds that are playing, and the rules for which of too many are heard. */
final class Voices implements AutoCloseable {
    static final int MOST = 32;
    /** How much louder a sound must be to cut off its equal, or equals would do nothing but interrupt each other. */
    private static final double LOUDER = 2;

    private static final class Voice {
        final Call call;
        final int id;
        final Buffers.Buffer buffer;
        final double seconds;
        double played;
        double gain;

        Voice(Call call, int id, Buffers.Buffer buffer, double seconds) {
            this.call = call;
            this.id = id;
            this.buffer = buffer;
            this.seconds = seconds;
        }

        /** Most sounds die away, so the further through it is, the less it will be missed. */
        double worth() {
            return gain * Math.max(0, 1 - played / seconds);
        }

        int priority() {
            return call.type().priority();
        }
    }

    private record Start(double time, double gain) {}

    private final Speakers speakers;
    private final Library library;
    private final Buffers buffers;
    private final List<Voice> playing = new ArrayList<>();
    private final Map<String, Start> lastStarts = new HashMap<>();
    private double now;
    private boolean paused;

    Voices(Speakers speakers, Library library) {
        this.speakers = speakers;
        this.library = library;
        buffers = new Buffers(speakers, library);
    }

    void update(double seconds, List<Call> calls, Ear ear, Volumes volumes) {
        now += seconds;
        free(voice -> !speakers.isBusy(voice.id));
        for (Voice voice : playing) {
            voice.played += isHeld(voice.call) ? 0 : seconds;
            aim(voice, ear, volumes);
        }
        calls.sort(Comparator.comparingInt((Call call) -> call.type().priority())
                .thenComparingDouble(call -> call.gain(ear))
                .reversed());
        for (Call call : calls) {
            if (!isHeld(call) && volumes.gain(call.type().bus()) > 0) {
                start(call, ear, volumes);
            }
        }
        buffers.trim(buffer -> playing.stream().anyMatch(voice -> voice.buffer.equals(buffer)));
    }

    void pause(boolean on) {
        if (on == paused) {
            return;
        }
        paused = on;
        for (Voice voice : playing) {
            if (isEffect(voice.call) && speakers.isBusy(voice.id)) {
                if (on) {
                    speakers.pause(voice.id);
                } else {
                    speakers.play(voice.id);
                }
            }
        }
    }

    void stopEffects() {
        free(voice -> isEffect(voice.call));
        lastStarts.clear();
    }

    boolean isIdle() {
        return playing.stream().allMatch(voice -> isHeld(voice.call));
    }

    List<String> names() {
        return playing.stream().map(voice -> voice.call.name()).toList();
    }

    long bytes() {
        return buffers.bytes();
    }

    private void start(Call call, Ear ear, Volumes volumes) {
        SoundType type = call.type();
        double gain = call.gain(ear);
        Start last = lastStarts.get(call.name());
        if (last != null && now - last.time < type.gap() && gain < LOUDER * last.gain) {
            return;
        }
        List<Voice> same = playing.stream()
                .filter(voice -> voice.call.name().equals(call.name()))
                .toList();
        List<Voice> rivals = same.size() >= type.mostAtOnce() ? same : playing.size() >= MOST ? playing : List.of();
        Voice weakest = rivals.stream()
                .min(Comparator.comparingInt(Voice::priority).thenComparingDouble(Voice::worth))
                .orElse(null);
        if (weakest != null
                && (weakest.priority() == type.priority()
                        ? gain < LOUDER * weakest.worth()
                        : weakest.priority() > type.priority())) {
            return;
        }
        library.choose(call.name(), type).flatMap(buffers::get).ifPresent(buffer -> {
            free(voice -> voice.equals(weakest));
            double pitch = library.pitch(type);
            var voice = new Voice(
                    call, speakers.voice(call.placed(), pitch), buffer, Math.max(1e-3, buffer.seconds() / pitch));
            aim(voice, ear, volumes);
            speakers.queue(voice.id, buffer.id());
            speakers.play(voice.id);
            playing.add(voice);
            lastStarts.put(call.name(), new Start(now, gain));
        });
    }

    private void aim(Voice voice, Ear ear, Volumes volumes) {
        voice.gain = voice.call.gain(ear);
        speakers.aim(voice.id, voice.gain * volumes.gain(voice.call.type().bus()), voice.call.pan(ear));
    }

    private boolean isHeld(Call call) {
        return paused && isEffect(call);
    }

    private static boolean isEffect(Call call) {
        return call.type().bus() == SoundType.Bus.EFFECTS;
    }

    private void free(Predicate<Voice> which) {
        for (var each = playing.iterator(); each.hasNext(); ) {
            Voice voice = each.next();
            if (which.test(voice)) {
                speakers.freeVoice(voice.id);
                each.remove();
            }
        }
    }

    @Override
    public void close() {
        free(_ -> true);
        buffers.close();
    }
}
