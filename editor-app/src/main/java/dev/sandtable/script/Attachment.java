package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.project.Project;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Passes a script's lines to an open editor, and the editor's lines back. */
public final class Attachment {
    /** The id of a last request, whose answer shows that the editor got through all before it. */
    private static final String END = "end of --attach";

    private Attachment() {}

    /**
     * Returns once {@code in} has ended and all of it is answered. Throws {@link BadInput} if no editor, or more than one, is
     * meant, or if it goes away first.
     */
    public static void run(Project project, @Nullable Long pid, Path folder, InputStream in, Consumer<String> out) {
        Listing editor = choose(project, pid);
        try (SocketChannel channel = editor.connect()) {
            Thread.ofPlatform().name("standard input").daemon().start(() -> forward(folder, in, channel));
            var lines = new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), UTF_8));
            String last = Fields.of("jsonrpc", "2.0").with("id", END).toString().replace("}", ",");
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(last)) {
                    channel.shutdownOutput();
                    lines.lines().forEach(out);
                    return;
                }
                out.accept(line);
            }
        } catch (IOException | UncheckedIOException _) {
            // Reported below, as a plain end is.
        }
        throw new BadInput(
                project.root(),
                "the editor closed the connection before the script had ended",
                "See that it still has this project open");
    }

    private static Listing choose(Project project, @Nullable Long pid) {
        List<Listing> open = Listing.of(project).stream()
                .filter(editor -> pid == null || editor.pid() == pid)
                .toList();
        if (open.isEmpty()) {
            throw new BadInput(
                    project.root(),
                    "no editor" + (pid == null ? "" : " with process id " + pid) + " has this project open",
                    "Open it with `sandtable edit`, or leave out --attach");
        } else if (open.size() > 1) {
            throw new BadInput(
                    project.root(),
                    open.size() + " editors have this project open",
                    "Choose one with "
                            + open.stream()
                                    .map(editor -> "--editor " + editor.pid())
                                    .collect(Collectors.joining(" or ")));
        }
        return open.getFirst();
    }

    private static void forward(Path folder, InputStream in, SocketChannel channel) {
        Fields request = Fields.of("jsonrpc", "2.0").with("method", "rpc.folder");
        try {
            OutputStream editor = Channels.newOutputStream(channel);
            editor.write((request.with(
                                    "params",
                                    Fields.of("path", folder.toAbsolutePath().toString())) + "\n")
                    .getBytes(UTF_8));
            in.transferTo(editor);
            editor.write(("\n" + request.with("id", END) + "\n").getBytes(UTF_8));
        } catch (IOException _) {
            // The side that reads finds the connection closed.
        }
    }
}
