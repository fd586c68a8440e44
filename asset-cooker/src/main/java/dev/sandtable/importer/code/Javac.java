package dev.sandtable.importer.code;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.sandtable.core.Problem;
import dev.sandtable.project.ClassFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac and the lint on texts in memory. */
final class Javac {
    /** What one source file gave. */
    record Output(SortedMap<String, byte[]> classes, List<Lint.Report> reports) {}

    private static final List<String> OPTIONS =
            List.of("--release", "24", "--limit-modules", "java.base", "-proc:none", "-g", "-parameters", "-nowarn");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

    /** Outputs by path, which mean nothing if it added to {@code problems}. {@code built} holds the other files' classes. */
    Map<String, Output> compile(Map<String, String> texts, Map<String, byte[]> built, List<Problem> problems) {
        var outputs = new TreeMap<String, Output>();
        var sources = new ArrayList<Source>();
        texts.forEach((path, text) -> {
            var source = new Source(path, text, new Output(new TreeMap<>(), new ArrayList<>()));
            sources.add(source);
            outputs.put(path, source.output);
        });
        if (sources.isEmpty()) {
            return outputs;
        }
        var visible = new TreeMap<>(ClassFiles.VISIBLE);
        visible.putAll(built);
        var task = (JavacTask) compiler.getTask(
                Writer.nullWriter(),
                new Memory(standard, visible),
                found -> {
                    if (found.getKind() == Diagnostic.Kind.ERROR) {
                        problems.add(problemOf(found));
                    }
                },
                OPTIONS,
                null,
                sources);
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ANALYZE
                        && problems.isEmpty()
                        && Trees.instance(task).getPath(event.getTypeElement()) instanceof TreePath type) {
                    sources.stream()
                            .filter(source ->
                                    source.toUri().equals(event.getSourceFile().toUri()))
                            .forEach(source -> source.output.reports.addAll(Lint.of(task, type, source.path)));
                }
            }
        });
        if (!task.call() && problems.isEmpty()) {
            problems.add(new Problem("src", 0, "the Java compiler gave up", "Simplify the code that was changed last"));
        }
        return outputs;
    }

    private static Problem problemOf(Diagnostic<? extends JavaFileObject> found) {
        List<String> lines = found.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.isEmpty() && !line.startsWith("location:"))
                .toList();
        String cause = lines.stream().limit(4).collect(Collectors.joining("; ")).replace("symbol; symbol: ", "");
        String fix = found.getCode().matches(".*(doesnt.exist|not.visible)")
                ? "Check the name; a game may use dev.sandtable.api and java.base"
                : "Correct the code";
        return new Problem(
                found.getSource() instanceof Source source ? source.path : "src",
                (int) Math.max(0, found.getLineNumber()),
                cause,
                fix);
    }

    private static URI uriOf(String name) {
        return URI.create("memory:/" + URLEncoder.encode(name, StandardCharsets.UTF_8));
    }

    private static final class Source extends SimpleJavaFileObject {
        final String path;
        final String text;
        final Output output;

        Source(String path, String text, Output output) {
            super(uriOf(path), Kind.SOURCE);
            this.path = path;
            this.text = text;
            this.output = output;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return path.endsWith("/" + simpleName + wanted.extension);
        }
    }

    private static final class Binary extends SimpleJavaFileObject {
        final String name;
        final Map<String, byte[]> home;

        Binary(String name, Map<String, byte[]> home) {
            super(uriOf(name + ".class"), Kind.CLASS);
            this.name = name;
            this.home = home;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(home.getOrDefault(name, new byte[0]));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    home.put(name, toByteArray());
                }
            };
        }
    }

    private static final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes;

        Memory(JavaFileManager standard, Map<String, byte[]> classes) {
            super(standard);
            this.classes = classes;
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location where, String home, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
            if (where != StandardLocation.CLASS_PATH) {
                return super.list(where, home, kinds, recurse);
            }
            return classes.keySet().stream()
                    .filter(name -> kinds.contains(JavaFileObject.Kind.CLASS)
                            && packageOf(name).equals(home))
                    .<JavaFileObject>map(name -> new Binary(name, classes))
                    .toList();
        }

        @Override
        public String inferBinaryName(Location where, JavaFileObject file) {
            return file instanceof Binary binary ? binary.name : super.inferBinaryName(where, file);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location where, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new Binary(name, ((Source) sibling).output.classes);
        }
    }

    static String packageOf(String binaryName) {
        return binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
    }
}
