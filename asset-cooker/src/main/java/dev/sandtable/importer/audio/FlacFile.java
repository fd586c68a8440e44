package dev.sandtable.importer.audio;

import static dev.sandtable.importer.audio.SoundImporter.damaged;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.jflac.FLACDecoder;
import org.jflac.FrameDecodeException;
import org.jflac.frame.Frame;
import org.jflac.metadata.StreamInfo;

/** Decodes FLAC with jflac. */
final class FlacFile {
    private FlacFile() {}

    static Sound decode(AssetPath path, byte[] file, int start, List<String> warnings) {
        var decoder = new FLACDecoder(new ByteArrayInputStream(withoutMetadata(path, file, start))) {
            // jflac would retry a bad frame, at times for ever.
            @Override
            public void readFrame() throws IOException {
                try {
                    super.readFrame();
                } catch (FrameDecodeException _) {
                    throw damaged(path, "it is cut short, or a frame cannot be decoded");
                }
            }
        };
        try {
            decoder.readMetadata();
            StreamInfo info = decoder.getStreamInfo();
            var samples = new Samples(path, info.getSampleRate(), info.getChannels(), warnings);
            long declared = info.getTotalSamples();
            if (declared > 0) {
                samples.expect(declared);
            }
            var frame = new double[info.getChannels()];
            double scale = Math.scalb(1.0, 1 - info.getBitsPerSample());
            while (declared == 0 || samples.frames() < declared) {
                Frame block = decoder.readNextFrame();
                if (block == null) {
                    break;
                }
                for (int i = 0; i < block.header.blockSize; i++) {
                    for (int channel = 0; channel < frame.length; channel++) {
                        frame[channel] = decoder.getChannelData()[channel].getOutput()[i] * scale;
                    }
                    samples.add(frame);
                }
            }
            if (decoder.getBadFrames() > 0 || samples.frames() < declared) {
                throw damaged(path, "it is cut short, or a frame fails its checksum");
            }
            return samples.toSound(0, samples.frames());
        } catch (BadInput e) {
            throw e;
        } catch (IOException | RuntimeException _) {
            throw damaged(path, "its frames cannot be decoded");
        }
    }

    // jflac allocates whatever a tag or a picture says that it needs, so it is shown the stream's facts alone.
    private static byte[] withoutMetadata(AssetPath path, byte[] file, int start) {
        int facts = 42;
        int at = start + 4;
        boolean last = false;
        while (!last && at + 4 <= file.length) {
            last = file[at] < 0;
            int size = ((file[at + 1] & 0xFF) << 16) | ((file[at + 2] & 0xFF) << 8) | (file[at + 3] & 0xFF);
            if (at == start + 4 && ((file[at] & 0x7F) != 0 || size != facts - 8)) {
                throw damaged(path, "it does not start with its stream's facts");
            }
            at += 4 + size;
        }
        if (!last || at > file.length) {
            throw damaged(path, "it is cut short");
        }
        var bare = new byte[facts + file.length - at];
        System.arraycopy(file, start, bare, 0, facts);
        System.arraycopy(file, at, bare, facts, file.length - at);
        bare[4] = (byte) 0x80;
        return bare;
    }
}
