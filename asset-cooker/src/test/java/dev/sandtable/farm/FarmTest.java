package dev.sandtable.farm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Hash;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class FarmTest {
    @TempDir
    Path folder;

    private StoreSettings store;
    private FarmSettings address;

    @BeforeEach
    void nameTheServers() throws Exception {
        store = Servers.newStore();
        address = Servers.farm();
        Files.writeString(
                folder.resolve("sandtable.toml"), """
                version = 1
                name = "Farmed"
                startLevel = "none"
                store = { location = "%s", endpoint = "%s" }
                farm = { address = "%s" }
                """.formatted(store.location(), store.endpoint(), address.address()));
    }

    @Test
    void everyBatchIsHeardOnce() throws Exception {
        try (Farm farm = Farm.of(Project.open(folder));
                var _ = new FarmWorker(address, farm.vault(), List.of(new Numbering(farm.vault())), 2)) {
            var heard = new ArrayList<String>();
            boolean complete = farm.run(
                    folder.resolve("ticket"),
                    "number",
                    Hash.of("same"),
                    () -> new Plan(farm.vault().put("batch ".getBytes(UTF_8)), 5),
                    (_, _, result) -> heard.add(new String(farm.vault().get(result), UTF_8)));
            assertThat(complete).isTrue();
            assertThat(heard).containsExactlyInAnyOrder("batch 0", "batch 1", "batch 2", "batch 3", "batch 4");
            assertThat(folder.resolve("ticket")).doesNotExist();
        }
    }

    private record Numbering(Vault vault) implements Work {
        @Override
        public String kind() {
            return "number";
        }

        @Override
        public byte[] run(Hash plan, int batch) throws IOException {
            return (new String(vault.get(plan), UTF_8) + batch).getBytes(UTF_8);
        }
    }
}
