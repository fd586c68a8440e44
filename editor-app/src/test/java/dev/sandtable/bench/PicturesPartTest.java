package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesPartTest {
    @Test
    void eachPhotographMeetsItsQualityBesideLibktxs(@TempDir Path scratch) throws IOException {
        Path corpus = Path.of(System.getProperty("sandtable.home"), "../shared/corpus");
        List<Figure> figures = new PicturesPart(corpus, Duration.ZERO).measure(scratch);

        assertThat(figures).hasSize(8);
        assertThat(figures)
                .filteredOn(figure -> figure.unit().equals("dB"))
                .hasSize(4)
                .allSatisfy(figure -> {
                    assertThat(figure.met()).isTrue();
                    assertThat(figure.baseline()).isBetween(35.0, figure.value());
                });
    }

    @Test
    void anAbsentCorpusIsNamedAsAMiss(@TempDir Path scratch) throws IOException {
        assertThat(new PicturesPart(scratch, Duration.ZERO).measure(scratch))
                .singleElement()
                .satisfies(figure -> {
                    assertThat(figure.met()).isFalse();
                    assertThat(figure.against()).contains(scratch.toString());
                });
    }
}
