package dev.sandtable.ui.inspector;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.level.About;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.ui.form.Form;
import java.util.List;

/** The forms of the level's settings and the project's. */
public record SettingsForms(Forms forms) {
    public Form level(String... sections) {
        return forms.form(
                Schema.of(LevelSettings.class),
                state -> List.of(Schema.full(state.document().level().settings())),
                (_, patch) -> new LevelVerbs.SetFields(patch),
                path -> List.of(sections).contains(path.getFirst()));
    }

    public Form about(String... fields) {
        return forms.form(
                Schema.of(About.class),
                state -> List.of(Schema.full(state.document().level().settings().about())),
                (_, patch) -> new LevelVerbs.SetFields(Fields.of("about", patch)),
                path -> List.of(fields).contains(path.getFirst()));
    }

    Form project() {
        return forms.form(
                Schema.of(ProjectSettings.class),
                state -> List.of(Schema.full(state.document().settings())),
                (_, patch) -> new LevelVerbs.SetProject(patch),
                path -> !List.of("version", "input", "package").contains(path.getFirst()));
    }
}
