package dev.sandtable.recovery;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/** Real files, behind a file system that tells a listener of each operation, which it may fail. */
public final class FaultyDisk extends FileSystemProvider {
    /** Hears of an operation before it happens. {@code file} is the real one. */
    @FunctionalInterface
    public interface Listener {
        void before(String operation, Path file) throws IOException;
    }

    private interface Wrapped {
        Path real();
    }

    private static final FileSystem REAL = FileSystems.getDefault();

    private volatile Listener listener = (_, _) -> {};
    private final FileSystem system = new FileSystem() {
        @Override
        public FileSystemProvider provider() {
            return FaultyDisk.this;
        }

        @Override
        public void close() {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public boolean isReadOnly() {
            return false;
        }

        @Override
        public String getSeparator() {
            return REAL.getSeparator();
        }

        @Override
        public Iterable<Path> getRootDirectories() {
            return REAL.getRootDirectories();
        }

        @Override
        public Iterable<FileStore> getFileStores() {
            return REAL.getFileStores();
        }

        @Override
        public Set<String> supportedFileAttributeViews() {
            return REAL.supportedFileAttributeViews();
        }

        @Override
        public Path getPath(String first, String... more) {
            return wrap(REAL.getPath(first, more));
        }

        @Override
        public PathMatcher getPathMatcher(String pattern) {
            return REAL.getPathMatcher(pattern);
        }

        @Override
        public UserPrincipalLookupService getUserPrincipalLookupService() {
            return REAL.getUserPrincipalLookupService();
        }

        @Override
        public WatchService newWatchService() {
            throw new UnsupportedOperationException();
        }
    };

    public void listen(Listener next) {
        listener = next;
    }

    public Path wrap(Path real) {
        return (Path) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Path.class, Wrapped.class}, (_, method, arguments) -> {
                    try {
                        Object result = switch (method.getName()) {
                            case "real" -> (Wrapped) () -> real;
                            case "getFileSystem" -> system;
                            default ->
                                method.invoke(
                                        real,
                                        arguments == null
                                                ? null
                                                : Arrays.stream(arguments)
                                                        .map(one -> one instanceof Path path ? real(path) : one)
                                                        .toArray());
                        };
                        return result instanceof Wrapped ? real : result instanceof Path path ? wrap(path) : result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private static Path real(Path path) {
        return path instanceof Wrapped wrapped ? wrapped.real() : path;
    }

    private Path told(String operation, Path path) throws IOException {
        listener.before(operation, real(path));
        return real(path);
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        FileChannel inner = FileChannel.open(
                told(options.contains(StandardOpenOption.CREATE_NEW) ? "create" : "open", path), options, attributes);
        return new FileChannel() {
            // Writes half at a time, so that a failure leaves a torn end.
            @Override
            public int write(ByteBuffer from) throws IOException {
                told("write", path);
                int count = inner.write(from.slice(
                        from.position(), from.position() == 0 ? (from.remaining() + 1) / 2 : from.remaining()));
                from.position(from.position() + count);
                return count;
            }

            @Override
            public void force(boolean all) throws IOException {
                told("sync", path);
                inner.force(all);
            }

            @Override
            protected void implCloseChannel() throws IOException {
                inner.close();
                told("close", path);
            }

            @Override
            public int read(ByteBuffer into) throws IOException {
                told("read", path);
                return inner.read(into);
            }

            @Override
            public long position() throws IOException {
                return inner.position();
            }

            @Override
            public FileChannel position(long to) throws IOException {
                inner.position(to);
                return this;
            }

            @Override
            public long size() throws IOException {
                return inner.size();
            }

            @Override
            public FileLock lock(long at, long size, boolean shared) throws IOException {
                return inner.lock(at, size, shared);
            }

            @Override
            public FileLock tryLock(long at, long size, boolean shared) throws IOException {
                return inner.tryLock(at, size, shared);
            }

            @Override
            public long read(ByteBuffer[] into, int from, int count) {
                throw new UnsupportedOperationException();
            }

            @Override
            public int read(ByteBuffer into, long at) {
                throw new UnsupportedOperationException();
            }

            @Override
            public long write(ByteBuffer[] all, int from, int count) {
                throw new UnsupportedOperationException();
            }

            @Override
            public int write(ByteBuffer from, long at) {
                throw new UnsupportedOperationException();
            }

            @Override
            public FileChannel truncate(long size) {
                throw new UnsupportedOperationException();
            }

            @Override
            public long transferTo(long at, long count, WritableByteChannel to) throws IOException {
                told("read", path);
                return inner.transferTo(at, count, to);
            }

            @Override
            public long transferFrom(ReadableByteChannel from, long at, long count) {
                throw new UnsupportedOperationException();
            }

            @Override
            public MappedByteBuffer map(MapMode mode, long at, long size) {
                throw new UnsupportedOperationException();
            }
        };
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        var kept = new ArrayList<Path>();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(told("list", folder), file -> filter.accept(wrap(file)))) {
            files.forEach(file -> kept.add(wrap(file)));
        }
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return kept.iterator();
            }

            @Override
            public void close() {
                kept.clear();
            }
        };
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        V view = Files.getFileAttributeView(real(path), type, options);
        return type.cast(
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {type}, (_, method, arguments) -> {
                    told(method.getName(), path);
                    return method.invoke(view, arguments);
                }));
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        Files.createDirectory(told("mkdir", folder), attributes);
    }

    @Override
    public void delete(Path path) throws IOException {
        Files.delete(told("delete", path));
    }

    @Override
    public void move(Path from, Path to, CopyOption... options) throws IOException {
        Files.move(real(from), told("rename", to), options);
    }

    @Override
    public void copy(Path from, Path to, CopyOption... options) throws IOException {
        Files.copy(real(from), told("copy", to), options);
    }

    @Override
    public Path readSymbolicLink(Path link) throws IOException {
        return wrap(Files.readSymbolicLink(told("readlink", link)));
    }

    @Override
    public boolean isSameFile(Path one, Path other) throws IOException {
        return Files.isSameFile(real(one), real(other));
    }

    @Override
    public boolean isHidden(Path path) throws IOException {
        return Files.isHidden(real(path));
    }

    @Override
    public FileStore getFileStore(Path path) throws IOException {
        return Files.getFileStore(real(path));
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        REAL.provider().checkAccess(real(path), modes);
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return Files.readAttributes(real(path), type, options);
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return Files.readAttributes(real(path), names, options);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        Files.setAttribute(real(path), name, value, options);
    }

    @Override
    public String getScheme() {
        return "faulty";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        return system;
    }

    @Override
    public Path getPath(URI uri) {
        throw new UnsupportedOperationException();
    }
}
