package dev.sandtable.importer;

import dev.sandtable.asset.AssetKey;
import java.util.List;

/**
 * What an importer returns.
 *
 * @param needs the jobs that must be cooked too, such as a model's textures
 * @param warnings each in lower case, with no full stop
 */
public record Cooked(byte[] blob, List<AssetKey> needs, List<String> warnings) {}
