package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.play.CodeVerbs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class StoreChangeTest extends OpenWorkspace {
    private final BlockingQueue<Art.Status> news = new LinkedBlockingQueue<>();

    @AfterEach
    void restoreTheSettingsFolder() {
        System.clearProperty("sandtable.config");
    }

    @Test
    @Tag("slow")
    @Timeout(120)
    void anOpenEditorTakesUpAStoreOnceItIsSavedAndTrusted(@TempDir Path store)
            throws IOException, InterruptedException {
        System.setProperty("sandtable.config", root.resolve(".config").toString());
        workspace.watchArt(news::add, () -> {});
        await(status -> !status.isBusy());

        workspace.call(new LevelVerbs.SetProject(
                Fields.of("store", Fields.of("location", store.toString()).with("write", true))));
        call("level.save", "{}");
        await(status -> status.store().trouble().contains("not trusted"));
        assertThat(store).isEmptyDirectory();

        workspace.call(new CodeVerbs.SetTrust(true));
        await(status -> status.store().uploads() > 0);
        assertThat(store.resolve("cooked")).isNotEmptyDirectory();

        TestProject.in(root);
        call("project.refresh", "{}");
        await(status -> !status.store().isConfigured());
    }

    private void await(Predicate<Art.Status> wanted) throws InterruptedException {
        Art.Status status;
        do {
            status = news.take();
        } while (!wanted.test(status));
    }
}
