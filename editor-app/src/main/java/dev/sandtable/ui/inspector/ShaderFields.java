package dev.sandtable.ui.inspector;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.SurfaceShader;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.Limits;
import dev.sandtable.ui.model.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parameters of artists' shaders, as fields of a form. */
final class ShaderFields {

    private final Session session;
    private final Map<Hash, List<SurfaceShader.Parameter>> known = new HashMap<>();

    ShaderFields(Session session) {
        this.session = session;
    }

    /** {@code shading} holds the fields of a {@link Look.Shading}. */
    FormModel.Declared of(Fields shading) {
        Assets assets = session.art().getValue().assets();
        List<SurfaceShader.Parameter> parameters = AssetPath.parse(String.valueOf(shading.get("shader")))
                .flatMap(path -> assets.hash(new AssetKey(path, Usage.SURFACE)))
                .map(hash -> known.computeIfAbsent(
                        hash, _ -> SurfaceShader.read(assets.blob(hash)).parameters()))
                .orElse(List.of());
        Fields given = shading.get("parameters") instanceof Fields table ? table : Fields.EMPTY;
        Fields values = Fields.EMPTY;
        for (SurfaceShader.Parameter parameter : parameters) {
            values = values.with(parameter.name(), parameter.valueIn(given));
        }
        return new FormModel.Declared(
                parameters.stream().map(ShaderFields::field).toList(), values);
    }

    private static Field field(SurfaceShader.Parameter parameter) {
        Object fallback = parameter.valueIn(Fields.EMPTY);
        return new Field(
                parameter.name(),
                fallback.getClass(),
                false,
                false,
                fallback,
                parameter.doc(),
                parameter.type() == SurfaceShader.Type.NUMBER ? new Limits(parameter.min(), parameter.max(), "") : null,
                parameter.type() == SurfaceShader.Type.TEXTURE ? Names.Subject.TEXTURE : null);
    }
}
