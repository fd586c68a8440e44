package dev.sandtable.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.LevelFile;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;

/** The bytes of a {@link Study}, the game's compiled code among them. Whoever keeps them guards them with a hash. */
final class StudyFormat {
    /** {@code types} are as they were written, since a sweep or an override reaches the heirs of a type. */
    record Parts(String name, String level, Fields types, String code, Settings settings) {}

    private StudyFormat() {}

    static byte[] encode(Study study) {
        var types = new LinkedHashMap<String, Fields>();
        study.catalog()
                .all()
                .forEach((name, type) ->
                        types.put(name, Fields.of("own", type.own()).with("all", type.fields())));
        return Json.write(new Parts(
                        study.name(),
                        LevelFile.write(study.level()),
                        Fields.of(types),
                        Base64.getEncoder()
                                .encodeToString(
                                        CompiledFormat.encode(study.module().compiled())),
                        study.settings()))
                .getBytes(UTF_8);
    }

    /** Loads the game's classes, and runs none. Throws {@link BadInput} that names {@code file}. */
    static Study decode(byte[] bytes, Object file) {
        Parts parts = Schema.of(Parts.class).bind((Fields) Json.parse(new String(bytes, UTF_8)));
        var types = new ArrayList<TypeEntry>();
        parts.types.asMap().forEach((name, value) -> {
            if (value instanceof Fields type
                    && type.get("own") instanceof Fields own
                    && type.get("all") instanceof Fields all) {
                TypeEntry whole = TypeEntry.of(name, all);
                types.add(new TypeEntry(name, whole.kind(), own, all, whole.value()));
            }
        });
        return new Study(
                parts.name,
                LevelFile.read(parts.level, file),
                Catalog.of(types),
                GameModule.load(CompiledFormat.decode(Base64.getDecoder().decode(parts.code), file)),
                parts.settings);
    }
}
