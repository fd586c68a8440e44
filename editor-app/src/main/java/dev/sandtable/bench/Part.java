package dev.sandtable.bench;

import dev.sandtable.core.schema.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A piece of a benchmark that can run by itself. */
interface Part {
    /** One word in lower case, for {@code --only}. */
    String name();

    /** Takes the measurements. {@code scratch} is an empty folder that is deleted afterwards. */
    List<Figure> measure(Path scratch) throws IOException, InterruptedException;

    /** Whether its {@link #details} stay when other parts run too. */
    default boolean isHeadline() {
        return false;
    }

    /** What the last measurement adds to the top level of the JSON, when this part runs alone. */
    default Fields details() {
        return Fields.EMPTY;
    }
}
