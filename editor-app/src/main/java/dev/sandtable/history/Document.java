package dev.sandtable.history;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.prefab.Prefabs;
import dev.sandtable.project.FormerNames;
import dev.sandtable.project.ProjectSettings;

/** All that a designer edits. Versions share whatever did not change between them. */
public record Document(Level level, Catalog catalog, ProjectSettings settings) {
    public Document withLevel(Level next) {
        return new Document(next, catalog, settings);
    }

    public Document withTerrain(Terrain next) {
        return withLevel(level.withTerrain(next));
    }

    public Document withEntities(Entities next) {
        return withLevel(level.withEntities(next));
    }

    public Document withCatalog(Catalog next) {
        return new Document(level, next, settings);
    }

    public Document withPrefabsFollowed() {
        return withLevel(Prefabs.followed(FormerNames.replaced(level, catalog), catalog));
    }

    public Document withSettings(ProjectSettings next) {
        return new Document(level, catalog, next);
    }
}
