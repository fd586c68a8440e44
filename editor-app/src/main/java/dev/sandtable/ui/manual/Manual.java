package dev.sandtable.ui.manual;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** The README, and the pages that it links to. */
final class Manual {
    /** A file, and in a page the anchor of a heading; empty for its top. */
    record Place(Path file, String anchor) {
        /** Where a link in this file leads. */
        Place follow(String link) {
            String[] parts = link.split("#", 2);
            return new Place(
                    parts[0].isEmpty() ? file : file.resolveSibling(parts[0]).normalize(),
                    parts.length > 1 ? parts[1] : "");
        }

        boolean isPage() {
            return file.toString().endsWith(".md");
        }
    }

    record Section(Place place, String title, Heading heading) {}

    record Page(Path file, String source, Node body, List<Section> sections) {
        String title() {
            return sections.isEmpty()
                    ? String.valueOf(file.getFileName())
                    : sections.getFirst().title();
        }
    }

    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final Path home;

    Manual(Path home) {
        this.home = home.normalize();
    }

    /** From a topic such as {@code placing.md#scatter}. */
    Place place(String topic) {
        return front().follow("docs/" + topic);
    }

    /** The README, then the pages in the order of its table. */
    List<Page> pages() {
        Place front = front();
        List<Path> linked = all(read(front.file()).body(), Link.class)
                .map(Link::getDestination)
                .filter(link -> !isOnTheWeb(link))
                .map(front::follow)
                .filter(Place::isPage)
                .map(Place::file)
                .toList();
        // The table comes last, so a page's last mention gives its place.
        List<Path> listed = linked.reversed().stream().distinct().toList().reversed();
        return Stream.concat(Stream.of(front.file()), listed.stream())
                .distinct()
                .map(Manual::read)
                .toList();
    }

    private Place front() {
        return new Place(home.resolve("README.md"), "");
    }

    static Page read(Path file) {
        String source;
        try {
            source = Files.readString(file);
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
        Node body = PARSER.parse(source);
        IdGenerator anchors = IdGenerator.builder().build();
        var sections = new ArrayList<Section>();
        for (Heading heading : all(body, Heading.class).toList()) {
            String title = words(heading);
            sections.add(new Section(new Place(file, anchors.generateId(title)), title, heading));
        }
        return new Page(file, source, body, sections);
    }

    static boolean isOnTheWeb(String link) {
        return link.matches("https?://.*");
    }

    static String words(Node node) {
        return switch (node) {
            case Text text -> text.getLiteral();
            case Code code -> code.getLiteral();
            default -> children(node).stream().map(Manual::words).collect(Collectors.joining());
        };
    }

    static List<Node> children(Node parent) {
        var children = new ArrayList<Node>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    /** The outermost nodes of a kind, in reading order. */
    static <N extends Node> Stream<N> all(Node root, Class<N> kind) {
        return kind.isInstance(root)
                ? Stream.of(kind.cast(root))
                : children(root).stream().flatMap(child -> all(child, kind));
    }
}
