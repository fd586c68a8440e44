package dev.sandtable.ui.form;

import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A table whose fields some file declares, as a shader does its parameters. They may change as it is saved. */
final class DeclaredEditor extends VBox {
    private final Portion portion;
    private final Supplier<Optional<FormModel.Declared>> declared;
    private List<Field> fields = List.of();
    private @Nullable Form form;

    DeclaredEditor(List<String> path, FormModel model) {
        declared = () -> model.values().stream().findFirst().map(model::declaredBy);
        portion = new Portion(
                model,
                () -> declared.get().map(FormModel.Declared::values),
                patch -> Optional.of(Fields.at(path, patch)));
    }

    void refresh() {
        List<Field> now = declared.get().map(FormModel.Declared::fields).orElse(List.of());
        if (form == null || !now.equals(fields)) {
            fields = now;
            form = new Form(now, portion, _ -> true);
            getChildren().setAll(form);
        } else {
            form.refresh();
        }
    }
}
