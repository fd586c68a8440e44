package dev.sandtable.ui.inspector;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Material;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.asset.ImportVerbs;
import dev.sandtable.importer.model.ModelSettings;
import dev.sandtable.ui.form.Form;
import dev.sandtable.ui.form.FormModel;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The forms of how files are cooked. */
record ImportForms(Forms forms) {
    Form importSettings(AssetKind kind, List<AssetPath> files) {
        List<String> paths = files.stream().map(AssetPath::text).toList();
        // The files are read again only when a step or a reload may have changed them.
        var read = new HashMap<Object, List<Fields>>();
        return forms.form(
                ImportVerbs.schemaOf(kind).orElseThrow(),
                state -> {
                    Object version = List.of(
                            state.history().current().time(),
                            forms.session().art().getValue().reloads());
                    read.keySet().retainAll(Set.of(version));
                    return read.computeIfAbsent(
                            version,
                            _ -> files.stream()
                                    .flatMap(this::settingsOf)
                                    .distinct()
                                    .toList());
                },
                (_, patch) -> new ImportVerbs.SetFields(paths, patch),
                path -> !path.contains("materials"));
    }

    /** Settings that cannot be read are listed in Problems. */
    private Stream<Fields> settingsOf(AssetPath file) {
        try {
            return Stream.of(ImportVerbs.settingsOf(forms.session().project(), file));
        } catch (BadInput _) {
            return Stream.of();
        }
    }

    /** Shows a material as it is cooked, overrides and all; a change becomes an override. */
    Form material(AssetPath model, String name) {
        return forms.form(
                Schema.of(ModelSettings.MaterialOverride.class),
                _ -> forms.session().model(model).stream()
                        .flatMap(cooked -> cooked.materials().stream())
                        .filter(material -> material.name().equals(name))
                        .map(ImportForms::fieldsOf)
                        .toList(),
                (_, patch) -> new ImportVerbs.SetFields(
                        List.of(model.text()), Fields.of("materials", Fields.of(name, patch))),
                _ -> true);
    }

    private static Fields fieldsOf(Material material) {
        Fields fields = ImportVerbs.factorsOf(material);
        for (Material.Slot slot : Material.Slot.values()) {
            Material.Sampled texture = material.textures().get(slot);
            fields = fields.with(
                    ImportVerbs.fieldOf(slot),
                    texture == null
                            ? ""
                            : texture.key().image() == AssetKey.WHOLE_FILE
                                    ? texture.key().path().text()
                                    : FormModel.BUILT_IN);
        }
        return fields;
    }
}
