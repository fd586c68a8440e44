package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.Verbs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonRpcTest {
    @TempDir
    Path root;

    private List<String> answers(String input) throws IOException {
        var out = new ArrayList<String>();
        try (Workspace workspace = Workspace.open(TestProject.in(root), "one")) {
            JsonRpc.serve(
                    new Service(workspace, null),
                    root,
                    new ByteArrayInputStream(input.replace('\'', '"').getBytes(UTF_8)),
                    out::add);
        }
        return out.stream()
                .map(line -> line.replace("\\\"", "'").replace('"', '\''))
                .toList();
    }

    @Test
    void requestsAreAnsweredInOrderAndNotificationsAreNot() throws IOException {
        assertThat(answers("""
                \uFEFF{'jsonrpc':'2.0','method':'entity.place','params':{'type':'tree','x':1.25,'z':2,'id':'000000000000000a'}}\r

                [{'jsonrpc':'2.0','id':'a','method':'entity.list'},{'jsonrpc':'2.0','id':null,'method':'edit.undo'}]
                {'jsonrpc':'2.0','id':2,'method':'entity.list','params':[]}"""))
                .containsExactly(
                        "[{'jsonrpc':'2.0','id':'a','result':[{'id':'000000000000000a','type':'tree','name':'','player':0,'x':1.25,'z':2,"
                                + "'facing':0,'scale':1,'lift':0,'pitch':0,'roll':0,'filing':{'layer':'','hidden':false,'locked':false}}]},"
                                + "{'jsonrpc':'2.0','id':null,'result':{}}]",
                        "{'jsonrpc':'2.0','id':2,'result':[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'id':1,                                                               | -32700 | The line is not JSON
            7                                                                      | -32600 | The request has no 'method'
            {'id':1,'method':'level.sav'}                                          | -32601 | Perhaps you meant 'level.save'
            {'id':1,'method':'level.new','params':{'name':'x','size':9}}           | -32602 | level.new: 'size' is 9. Give a number from 32 to 4096.
            {'id':1,'method':'entity.place','params':{'type':'tre','x':1,'z':1}}   | 1      | type 'tre'. Perhaps you meant 'tree'
            {'id':1,'method':'entity.place','params':{'type':'tree','x':97,'z':1}} | 1      | off the map. Give x and z from 0 to 96.
            {'id':1,'method':'entity.place','params':{'type':'tree','x':1,'y':1}}  | -32602 | Perhaps you meant 'z'
            {'id':1,'method':'project.set','params':{'fields':{'startLevel':'on'}}} | 1     | no level 'on'. Perhaps you meant 'one'
            {'id':1,'method':'level.save','params':{'as':'two.level'}}             | 1      | goes without '.level'
            {'id':1,'method':'type.set','params':{'name':'hut','fields':{'weapon':'swrod'}}} | 1 | Perhaps you meant 'sword'
            """)
    void aFaultGetsItsCodeAndSaysHowToMendIt(String line, int code, String message) throws IOException {
        assertThat(answers(line)).singleElement().asString().contains("'code':" + code + ",", message);
    }

    @Test
    void discoveryDescribesEveryVerbAndParameter() throws IOException {
        String reply = answers("{'id':1,'method':'rpc.discover'}").getFirst();

        assertThat(Verbs.ALL.names()).allSatisfy(name -> assertThat(reply).contains("'name':'" + name + "'"));
        assertThat(reply).doesNotContain("'description':''");
    }
}
