package dev.sandtable.importer.audio;

import static dev.sandtable.importer.audio.SoundImporter.damaged;
import static dev.sandtable.importer.audio.SoundImporter.holds;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;

/** Decodes MP3 with JLayer, and trims the silence that the encoder says it added. */
final class Mp3File {
    /** The frames by which the output of any decoder's filter bank lags. */
    private static final int DECODER_DELAY = 529;

    private static final int MAX_LEADING_JUNK = 4096;
    private static final int[] RATES = {44100, 48000, 32000};
    private static final int[] MPEG1_KBITS = {32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] MPEG2_KBITS = {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};

    /** The header of one packet, which MP3 itself calls a frame. */
    private record Packet(int sampleRate, int channels, int frames, int bytes, int sideBytes) {}

    /** What a Xing or Info packet says; 0 where it says nothing. */
    private record Info(int packets, int delay, int padding) {}

    private Mp3File() {}

    /** MP3 has no signature, so it is known by two packets in a row. */
    static OptionalInt firstFrame(byte[] file, int start) {
        for (int at = start; at < start + MAX_LEADING_JUNK; at++) {
            Optional<Packet> packet = packet(file, at);
            if (packet.isPresent() && packet(file, at + packet.get().bytes).isPresent()) {
                return OptionalInt.of(at);
            }
        }
        return OptionalInt.empty();
    }

    // JLayer fills its static tables on first use, with no lock.
    static synchronized Sound decode(AssetPath path, byte[] file, int start, List<String> warnings) {
        Packet first = packet(file, start).orElseThrow();
        Optional<Info> tag = info(file, start, first);
        Info info = tag.orElse(new Info(0, 0, 0));
        int from = tag.isPresent() ? start + first.bytes : start;
        var samples = new Samples(path, first.sampleRate, first.channels, warnings);
        if (info.packets > 0) {
            samples.expect((long) info.packets * first.frames);
        }
        int packets = decodePackets(path, file, from, first, samples);
        if (packets < info.packets) {
            throw damaged(path, "it is cut short, at " + packets + " of " + info.packets + " frames");
        }
        if (info.delay == 0 && info.padding == 0) {
            warnings.add("it does not record its encoder's delay, so it has a gap when looped");
            return samples.toSound(0, samples.frames());
        }
        return samples.toSound(
                info.delay + DECODER_DELAY, samples.frames() - Math.max(0, info.padding - DECODER_DELAY));
    }

    private static int decodePackets(AssetPath path, byte[] file, int from, Packet first, Samples samples) {
        var stream = new Bitstream(new ByteArrayInputStream(file, from, file.length - from));
        var decoder = new Decoder();
        var frame = new double[first.channels];
        int packets = 0;
        try {
            for (Header header = stream.readFrame(); header != null; header = stream.readFrame()) {
                var decoded = (SampleBuffer) decoder.decodeFrame(header, stream);
                short[] pcm = decoded.getBuffer();
                // A packet that leans on one before the start decodes to nothing, but still takes its time.
                for (int i = 0; i < first.frames * frame.length; i += frame.length) {
                    for (int channel = 0; channel < frame.length; channel++) {
                        frame[channel] = i < decoded.getBufferLength() ? pcm[i + channel] / 32768.0 : 0;
                    }
                    samples.add(frame);
                }
                stream.closeFrame();
                packets++;
            }
        } catch (BadInput e) {
            throw e;
        } catch (JavaLayerException | RuntimeException _) {
            throw damaged(path, "frame " + (packets + 1) + " cannot be decoded");
        }
        return packets;
    }

    private static Optional<Packet> packet(byte[] file, int at) {
        if (at > file.length - 4) {
            return Optional.empty();
        }
        int word = ByteBuffer.wrap(file).getInt(at);
        int version = (word >> 19) & 3;
        int kbits = (word >> 12) & 15;
        int rate = (word >> 10) & 3;
        if ((word & 0xFFE60000) != 0xFFE20000 || version == 1 || kbits == 0 || kbits == 15 || rate == 3) {
            return Optional.empty();
        }
        boolean mpeg1 = version == 3;
        boolean mono = ((word >> 6) & 3) == 3;
        int sampleRate = RATES[rate] / (mpeg1 ? 1 : version == 2 ? 2 : 4);
        int frames = mpeg1 ? 1152 : 576;
        int bytes = frames * 125 * (mpeg1 ? MPEG1_KBITS : MPEG2_KBITS)[kbits - 1] / sampleRate + ((word >> 9) & 1);
        int sideBytes = mpeg1 ? (mono ? 17 : 32) : (mono ? 9 : 17);
        return Optional.of(new Packet(sampleRate, mono ? 1 : 2, frames, bytes, sideBytes));
    }

    private static Optional<Info> info(byte[] file, int start, Packet packet) {
        int tag = start + 4 + packet.sideBytes;
        int end = start + packet.bytes;
        if (tag + 12 > end || !(holds(file, tag, "Xing") || holds(file, tag, "Info"))) {
            return Optional.empty();
        }
        ByteBuffer in = ByteBuffer.wrap(file);
        int flags = in.getInt(tag + 4);
        int packets = (flags & 1) == 0 ? 0 : in.getInt(tag + 8);
        int encoder = tag + 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 4) == 0 ? 0 : 100);
        int gaps = encoder + 24 <= end ? in.getInt(encoder + 20) : 0;
        return Optional.of(new Info(packets, (gaps >> 12) & 0xFFF, gaps & 0xFFF));
    }
}
