package dev.sandtable.bench;

import dev.sandtable.cook.BatchCooker;
import dev.sandtable.farm.CookWork;
import dev.sandtable.farm.Farm;
import dev.sandtable.farm.FarmCook;
import dev.sandtable.farm.Plan;
import dev.sandtable.project.Project;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;

/** Prints the milliseconds a batch that a run of empty batches takes. It is a process, as a farm is named by the environment. */
final class DispatchProbe {
    private DispatchProbe() {}

    /** The arguments are a project's folder and how many batches. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Project project = Project.open(Path.of(args[0]));
        int batches = Integer.parseInt(args[1]);
        try (Farm farm = Farm.of(project)) {
            Vault vault = farm.vault();
            Plan plan = CookWork.plan(vault, Collections.nCopies(batches, BatchCooker.emptyBatch(vault)));
            long start = System.nanoTime();
            boolean complete = farm.run(
                    FarmCook.ticketOf(project),
                    CookWork.KIND,
                    plan.hash(),
                    () -> plan,
                    (_, _, result) -> vault.get(result));
            if (!complete) {
                throw new IllegalStateException("The run was cancelled");
            }
            System.out.println((System.nanoTime() - start) / 1e6 / batches);
        }
    }
}
