package dev.sandtable.ui.form;

import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import java.util.List;

/** What a {@link Form} shows, and where its changes go. */
public interface FormModel {
    /** The value of a field that names a file, where the thing is inside another file and has none of its own. */
    String BUILT_IN = "\0";

    /** A value that a field may take, with its caption. */
    record Option(Object value, String caption) {
        @Override
        public String toString() {
            return caption;
        }
    }

    /** Fields that no record declares, with the value of each. */
    record Declared(List<Field> fields, Fields values) {
        public static final Declared NONE = new Declared(List.of(), Fields.EMPTY);
    }

    /** What the open table among {@code owner}'s fields may hold. */
    default Declared declaredBy(Fields owner) {
        return Declared.NONE;
    }

    /** A patch that holds {@link Json#NULL} for a field takes its override away. */
    default Origin origin(List<String> path) {
        return Origin.PLAIN;
    }

    /** The full fields of each thing being edited. Where they differ, the form shows the field as mixed. */
    List<Fields> values();

    /** What a field that names a {@code subject} can name now. */
    List<Option> options(Names.Subject subject);

    /** Shows a change while a number is being dragged. */
    void preview(Fields patch);

    void commit(Fields patch);
}
