package dev.sandtable.audio;

import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.util.function.IntSupplier;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTLoopback;

/** Plays one sound at a time, as it was recorded, with no place in the world. Any thread. */
public final class Speaker implements AutoCloseable {
    private final long device;
    private final long context;
    private final ALCapabilities capabilities;
    private final int source;
    private final int buffer;
    private boolean closed;

    private Speaker(long device, int... attributes) {
        this.device = device;
        context = device == 0 ? 0 : ALC10.alcCreateContext(device, attributes);
        if (context == 0) {
            if (device != 0) {
                ALC10.alcCloseDevice(device);
            }
            throw new BadInput("", "there is no sound device", "Connect speakers or headphones, and try again");
        }
        var deviceCapabilities = ALC.createCapabilities(device);
        EXTThreadLocalContext.alcSetThreadContext(context);
        capabilities = AL.createCapabilities(deviceCapabilities);
        source = AL10.alGenSources();
        buffer = AL10.alGenBuffers();
        AL10.alSourcei(source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, AL10.AL_TRUE);
        EXTThreadLocalContext.alcSetThreadContext(0);
    }

    /** Opens the system's default device. Throws {@link BadInput} if there is none. */
    public static Speaker open() {
        Quiet.ensure();
        return new Speaker(ALC10.alcOpenDevice((ByteBuffer) null), 0);
    }

    /** A stereo speaker that is heard only through {@link #render}. */
    static Speaker loopback(int sampleRate) {
        Quiet.ensure();
        return new Speaker(
                SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null),
                ALC10.ALC_FREQUENCY,
                sampleRate,
                SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                SOFTLoopback.ALC_STEREO_SOFT,
                SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                SOFTLoopback.ALC_FLOAT_SOFT,
                0);
    }

    /** Starts the sound in place of any other. It is decoded first, which takes a while for long music. */
    public void play(Sound sound) {
        short[] pcm = sound.pcm();
        int format = sound.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16;
        int error = inContext(() -> {
            AL10.alSourceStop(source);
            AL10.alSourcei(source, AL10.AL_BUFFER, 0);
            AL10.alBufferData(buffer, format, pcm, sound.sampleRate());
            AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
            AL10.alSourcePlay(source);
            return AL10.alGetError();
        });
        if (error != AL10.AL_NO_ERROR) {
            throw new BadInput("", "the sound device refused the sound (error " + error + ")", "Try a shorter one");
        }
    }

    public void stop() {
        inContext(() -> {
            AL10.alSourceStop(source);
            return 0;
        });
    }

    public boolean isPlaying() {
        return inContext(() -> AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE)) == AL10.AL_PLAYING;
    }

    /** The next interleaved frames of a {@link #loopback} speaker. */
    synchronized float[] render(int frames) {
        var samples = new float[frames * 2];
        SOFTLoopback.alcRenderSamplesSOFT(device, samples, frames);
        return samples;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            inContext(() -> {
                AL10.alDeleteSources(source);
                AL10.alDeleteBuffers(buffer);
                return 0;
            });
            closed = true;
            ALC10.alcDestroyContext(context);
            ALC10.alcCloseDevice(device);
        }
    }

    // A context is current only during a call, so that speakers and threads never meet.
    private synchronized int inContext(IntSupplier calls) {
        if (closed) {
            throw new IllegalStateException("The speaker is closed");
        }
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.setCurrentThread(capabilities);
        try {
            return calls.getAsInt();
        } finally {
            AL.setCurrentThread(null);
            EXTThreadLocalContext.alcSetThreadContext(0);
        }
    }
}
