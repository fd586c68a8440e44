package dev.sandtable.platform;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.openal.*;

/** The way out for sound, on OpenAL: voices that play buffers of samples. Only the thread that opened it may use it. */
public final class Speakers implements AutoCloseable {
    /** The angle at which OpenAL puts a sound wholly in one of two speakers. */
    private static final double SIDE = Math.toRadians(30);

    private final long device;
    private final long context;

    private Speakers(long device, long context) {
        this.device = device;
        this.context = context;
        var capabilities = ALC.createCapabilities(device);
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.setCurrentThread(AL.createCapabilities(capabilities));
        AL10.alDistanceModel(AL10.AL_NONE);
    }

    /** The system's default device, if there is one. It may take a moment. */
    public static Optional<Speakers> open() {
        Quiet.ensure();
        return on(ALC10.alcOpenDevice((ByteBuffer) null), SOFTHRTF.ALC_HRTF_SOFT, ALC10.ALC_FALSE, 0);
    }

    /** Two speakers that are heard only through {@link #render}. */
    public static Speakers loopback(int sampleRate) {
        Quiet.ensure();
        return on(
                        SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null),
                        ALC10.ALC_FREQUENCY,
                        sampleRate,
                        SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                        SOFTLoopback.ALC_STEREO_SOFT,
                        SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                        SOFTLoopback.ALC_FLOAT_SOFT,
                        SOFTHRTF.ALC_HRTF_SOFT,
                        ALC10.ALC_FALSE,
                        0)
                .orElseThrow();
    }

    private static Optional<Speakers> on(long device, int... attributes) {
        long context = device == 0 ? 0 : ALC10.alcCreateContext(device, attributes);
        if (context == 0 && device != 0) {
            ALC10.alcCloseDevice(device);
        }
        return context == 0 ? Optional.empty() : Optional.of(new Speakers(device, context));
    }

    /** The next interleaved frames of a {@link #loopback} device. */
    public float[] render(int frames) {
        var samples = new float[frames * 2];
        SOFTLoopback.alcRenderSamplesSOFT(device, samples, frames);
        return samples;
    }

    /** False for good once the device has been unplugged. */
    public boolean isConnected() {
        return ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != 0;
    }

    /** Copies interleaved samples of one or two channels into a new buffer. */
    public int buffer(short[] pcm, int channels, int sampleRate) {
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, channels == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16, pcm, sampleRate);
        return buffer;
    }

    /** No voice may still hold it. */
    public void freeBuffer(int buffer) {
        AL10.alDeleteBuffers(buffer);
    }

    /** A voice that is not {@code placed} gives a stereo sound's channels to the speakers as they are. */
    public int voice(boolean placed, double pitch) {
        int voice = AL10.alGenSources();
        AL10.alSourcef(voice, AL10.AL_PITCH, (float) pitch);
        AL10.alSourcei(
                voice,
                placed ? SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT : SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT,
                AL10.AL_TRUE);
        return voice;
    }

    /** Silences it, and lets go of its buffers. */
    public void freeVoice(int voice) {
        AL10.alDeleteSources(voice);
    }

    /** {@code pan} is from -1, left, to 1. */
    public void aim(int voice, double gain, double pan) {
        AL10.alSourcef(voice, AL10.AL_GAIN, (float) gain);
        AL10.alSource3f(voice, AL10.AL_POSITION, (float) Math.sin(pan * SIDE), 0, (float) -Math.cos(pan * SIDE));
    }

    /** To follow those that it has, with no gap. */
    public void queue(int voice, int buffer) {
        AL10.alSourceQueueBuffers(voice, buffer);
    }

    /** Takes the first buffer from a voice if it has been played, and says whether it had. */
    public boolean unqueue(int voice) {
        return AL10.alGetSourcei(voice, AL10.AL_BUFFERS_PROCESSED) > 0 && AL10.alSourceUnqueueBuffers(voice) != 0;
    }

    /** Starts a voice, or lets a paused one go on. */
    public void play(int voice) {
        AL10.alSourcePlay(voice);
    }

    public void pause(int voice) {
        AL10.alSourcePause(voice);
    }

    /** Whether it is playing or paused. */
    public boolean isBusy(int voice) {
        int state = AL10.alGetSourcei(voice, AL10.AL_SOURCE_STATE);
        return state == AL10.AL_PLAYING || state == AL10.AL_PAUSED;
    }

    @Override
    public void close() {
        AL.setCurrentThread(null);
        EXTThreadLocalContext.alcSetThreadContext(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
