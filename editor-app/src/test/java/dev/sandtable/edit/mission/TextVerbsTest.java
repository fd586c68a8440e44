package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.check.SetupCheck;
import dev.sandtable.level.Language;
import dev.sandtable.level.Level;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.table.CsvExport;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextVerbsTest extends OpenWorkspace {

    private Path csv;

    @BeforeEach
    void open() {
        csv = root.resolve("text.csv");
        call("text.add", "{'name':'Wave','text':'Wave {1} of {2}'}");
    }

    private Phrase phrase(String name) {
        return Objects.requireNonNull(level().mission().phrase(name));
    }

    @Test
    void aLanguageFallsBackToAWiderOneAndThenToTheSource() {
        call("text.set", "{'phrase':'Wave','language':'pt','text':'Vaga {1} de {2}'}");
        call("text.set", "{'phrase':'Wave','language':'PT_br','text':'Onda {1} de {2}'}");
        assertThat(Stream.of("pt-BR", "pt-PT", "fr").map(phrase("Wave")::in))
                .containsExactly("Onda {1} de {2}", "Vaga {1} de {2}", "Wave {1} of {2}");
    }

    @Test
    void collectingTakesWhatPlayersReadAndLeavesNames() {
        call(
                "trigger.create",
                "{'name':'Tell','function':true,'parameters':[{'name':'line','type':'text'}],'actions':[{'do':'message.show','with':{'text':{'variable':'line'}}}]}");
        call("trigger.create", """
                {'name':'Start','actions':[
                  {'do':'objective.add','with':{'name':'ford','text':'Hold the ford'}},
                  {'do':'comment','with':{'text':'Not for players'}},
                  {'do':'counter.show','with':{'text':'Wave {1} of {2}'}},
                  {'do':'call','with':{'function':'Tell','line':'Run!'}},
                  {'do':'player.lose','with':{'message':'Hold the ford'}}]}""");
        assertThat(call("text.collect", "{}")).hasToString("{\"collected\":4}");
        assertThat(new Phrasebook(level()).phrases())
                .map(Phrase::text)
                .containsExactly("Hold the ford", "Run!", "Wave {1} of {2}");
        assertThat((List<?>) call("text.list", "{}"))
                .allSatisfy(row -> assertThat(((Fields) row).get("usedBy")).isEqualTo(List.of("Start")));
        assertThat(call("text.collect", "{}")).hasToString("{\"collected\":0}");
    }

    @Test
    void gapsAndLostPlaceholdersAreProblems() {
        call("level.describe", "{'title':'The Ford'}");
        call("text.set", "{'phrase':'Wave','language':'de','text':'Welle {1}'}");
        assertThat(new SetupCheck(workspace.state(), "one", level()).findings())
                .map(found -> found.severity() + " " + found.problem().cause())
                .containsExactly(
                        "ERROR the German for \"Wave\" has {1}, and its source has {1} {2}",
                        "WARNING \"Title\" is not translated into German");
    }

    @ParameterizedTest
    @EnumSource
    void anExportHoldsNoFormulaAndComesBackWholeAfterARename(CsvExport.Separator separator) throws IOException {
        workspace.call(new TextVerbs.Add("Sum", "=1+1"));
        workspace.call(new TextVerbs.SetText("Sum", "-2; \"zwei\",\nÄrger", new Language("de")));
        workspace.call(new TextVerbs.Export(csv.toString(), separator));
        assertThat(Files.readString(csv)).contains("'=1+1", "'-2");
        call("text.rename", "{'phrase':'Sum','to':'Total'}");
        Level before = level();
        call("text.removeLanguage", "{'language':'de'}");

        assertThat(workspace.call(new TextVerbs.Import(csv.toString()))).hasToString("{\"changed\":1,\"notes\":[]}");
        assertThat(level()).isEqualTo(before);
    }

    @Test
    void anImportTakesWhatItCanFromASpreadsheetAndSaysWhatItLeft() throws IOException {
        call("text.add", "{'name':'Hello','text':'Hello'}");
        Files.writeString(
                csv,
                "For Anna\r\nFR;Name;en;notes\r\nÉté;Hello;Hi\r\nVague {1};Wave\r\n;;\r\nx;Gone\r\n",
                Charset.forName("windows-1252"));
        assertThat(workspace.call(new TextVerbs.Import(csv.toString())))
                .asString()
                .contains(
                        "\"changed\":1",
                        "notes\\\" is left out",
                        "Row 3: the level's text",
                        "Row 4: the French is left out",
                        "Row 6: the level has no phrase");
        assertThat(List.of(phrase("Hello").in("fr"), phrase("Hello").text())).containsExactly("Été", "Hello");
    }
}
