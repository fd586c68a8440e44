package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Monitor;
import dev.sandtable.ship.Packager;
import java.nio.file.Path;
import java.util.List;

/** Checks a project's saved files and packages them, on the calling thread. Every way of packaging comes through here. */
public final class Shipping {
    /** The check found errors. Its own problem is the first of them. */
    public static final class Stopped extends BadInput {
        private final transient List<Finding> errors;

        Stopped(List<Finding> errors) {
            super(errors.getFirst().problem());
            this.errors = errors;
        }

        public List<Finding> errors() {
            return errors;
        }
    }

    private Shipping() {}

    /** One build for each target. Throws {@link Stopped}, another {@link BadInput}, or what the monitor throws. */
    public static List<Packager.Built> build(Project project, Packager.Options options, Path out, Monitor monitor) {
        return Packager.build(project, options, out, monitor);
    }
}
