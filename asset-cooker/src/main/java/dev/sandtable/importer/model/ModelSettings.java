package dev.sandtable.importer.model;

import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Range;

/** The fields of the {@code FILE.toml} beside a model. */
public record ModelSettings(
        @Doc("Metres for each unit of the file.") @Range(min = 0.0001, max = 10_000, unit = "×") @Default("1")
        double scale) {}
