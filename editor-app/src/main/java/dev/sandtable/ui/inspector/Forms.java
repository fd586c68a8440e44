package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.Look;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.Origin;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Wires a form to the state that it shows, and to the verb that changes that. */
public final class Forms {

    private final Session session;
    private final ShaderFields shaders;
    private final Offers offers;

    public Forms(Session session) {
        this.session = session;
        shaders = new ShaderFields(session);
        offers = new Offers(session);
    }

    Session session() {
        return session;
    }

    Offers offers() {
        return offers;
    }

    Form form(
            Schema<?> schema,
            Function<State, List<Fields>> read,
            BiFunction<State, Fields, Action> edit,
            Predicate<List<String>> shown) {
        return new Form(schema, model(read, edit, shown, _ -> Origin.PLAIN), shown);
    }

    FormModel model(
            Function<State, List<Fields>> read,
            BiFunction<State, Fields, Action> edit,
            Predicate<List<String>> shown,
            Function<List<String>, Origin> origin) {
        return new FormModel() {
            // A field may commit as it loses the focus, which must still reach what the form was showing.
            private State showing = session.state().getValue().withoutMatches();

            @Override
            public List<Fields> values() {
                showing = session.state().getValue().withoutMatches();
                return read.apply(showing);
            }

            @Override
            public Origin origin(List<String> path) {
                return origin.apply(path);
            }

            @Override
            public List<Option> options(Names.Subject subject) {
                if (subject == Names.Subject.PARENT) {
                    return read.apply(showing).stream()
                            .flatMap(type -> offers.parents(String.valueOf(type.get("name"))).stream())
                            .toList();
                }
                List<Fields> values = subject == Names.Subject.PLAYER || subject == Names.Subject.PLACEABLE_TYPE
                        ? List.of()
                        : read.apply(showing);
                return offers.options(subject, values.isEmpty() ? "" : modelIn(values.getFirst(), shown));
            }

            @Override
            public Declared declaredBy(Fields owner) {
                return shaders.of(owner);
            }

            @Override
            public void preview(Fields patch) {
                if (edit.apply(showing, patch) instanceof Edit previewable) {
                    session.workspace().preview(previewable);
                }
            }

            @Override
            public void commit(Fields patch) {
                session.fromPanel(edit.apply(showing, patch));
            }
        };
    }

    /** The model whose parts a form names: that of the stage which it shows, or else of the look. */
    private static String modelIn(Fields fields, Predicate<List<String>> shown) {
        return Stream.concat(
                        Stream.of(Look.Stage.values())
                                .map(stage -> List.of(Schema.plain(stage).toString(), "model"))
                                .filter(shown),
                        Stream.of(List.of("model"), List.of("look", "model")))
                .map(path -> Objects.toString(fields.get(path), ""))
                .filter(path -> !path.isEmpty())
                .findFirst()
                .orElse("");
    }
}
