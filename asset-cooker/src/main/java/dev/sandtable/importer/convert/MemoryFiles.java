package dev.sandtable.importer.convert;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileCloseProc;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIFileOpenProc;
import org.lwjgl.assimp.AIFileReadProc;
import org.lwjgl.assimp.AIFileSeek;
import org.lwjgl.assimp.AIFileTellProc;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** A file system for Assimp that holds only the given files. Its own reading from memory falls back to the disk. */
final class MemoryFiles implements AutoCloseable {
    private final Arena arena = Arena.ofConfined();
    private final Map<String, byte[]> files;
    private final Map<Long, ByteBuffer> opened = new HashMap<>();
    private final AIFileReadProc read = AIFileReadProc.create(this::read);
    private final AIFileSeek seek = AIFileSeek.create(this::seek);
    private final AIFileTellProc tell =
            AIFileTellProc.create(file -> content(file).position());
    private final AIFileTellProc size =
            AIFileTellProc.create(file -> content(file).limit());
    private final AIFileOpenProc open = AIFileOpenProc.create((_, name, _) -> open(MemoryUtil.memUTF8(name)));
    private final AIFileCloseProc close = AIFileCloseProc.create((_, file) -> opened.remove(file));

    MemoryFiles(Map<String, byte[]> files) {
        this.files = files;
    }

    AIFileIO io() {
        return AIFileIO.create(arena.allocate(AIFileIO.SIZEOF, 8).address())
                .OpenProc(open)
                .CloseProc(close);
    }

    private long open(String name) {
        byte[] bytes = files.get(Links.fileName(name));
        if (bytes == null) {
            return 0;
        }
        long file = arena.allocate(AIFile.SIZEOF, 8).address();
        AIFile.create(file).ReadProc(read).SeekProc(seek).TellProc(tell).FileSizeProc(size);
        opened.put(file, ByteBuffer.wrap(bytes));
        return file;
    }

    private long read(long file, long into, long itemBytes, long items) {
        ByteBuffer content = content(file);
        long whole = itemBytes <= 0 ? 0 : Math.clamp(items, 0, content.remaining() / itemBytes);
        int bytes = (int) (whole * itemBytes);
        if (bytes > 0) {
            MemoryUtil.memByteBuffer(into, bytes).put(content.slice(content.position(), bytes));
            content.position(content.position() + bytes);
        }
        return whole;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer content = content(file);
        long from = origin == Assimp.aiOrigin_SET
                ? 0
                : origin == Assimp.aiOrigin_CUR ? content.position() : content.limit();
        if (from + offset < 0 || from + offset > content.limit()) {
            return Assimp.aiReturn_FAILURE;
        }
        content.position((int) (from + offset));
        return Assimp.aiReturn_SUCCESS;
    }

    private ByteBuffer content(long file) {
        return Objects.requireNonNull(opened.get(file));
    }

    @Override
    public void close() {
        read.free();
        seek.free();
        tell.free();
        size.free();
        open.free();
        close.free();
        arena.close();
    }
}
