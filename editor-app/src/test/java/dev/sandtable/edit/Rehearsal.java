package dev.sandtable.edit;

import dev.sandtable.match.Match;
import dev.sandtable.trigger.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes triggers in a shorthand, and plays them. {@code word(blank=value)} is a word, braces after it hold its statements,
 * {@code $Name} is a variable, and {@code say(value)} adds to what {@link #said} answers.
 */
public final class Rehearsal implements AutoCloseable {
    private static final Pattern TOKEN =
            Pattern.compile("'[^']*'|say\\(|([a-z][\\w.-]*)\\(|(\\w+)=|\\$(\\w+)|\\)\\s*\\{|}\\s*else\\s*\\{|[)}]");

    public final MissionWorkspace open;

    public Rehearsal(Path root) {
        open = new MissionWorkspace(root);
        variable("Said", "text");
        variable("Band", "group");
        variable("Hero", "unit");
        variable("Clock", "timer");
        open.call("region.create", "{'name':'Ring','shape':'circle','points':[[60,20]],'radius':5}");
        open.call("region.create", "{'name':'Wedge','shape':'polygon','points':[[60,60],[80,60],[60,80]]}");
        open.call("region.create", "{'name':'Road','shape':'route','points':[[14,10],[14,16],[8,16]]}");
        function("Say", "text", null, "add(variable='Said', value=$n), add(variable='Said', value=' ')");
    }

    static String json(String shorthand) {
        return TOKEN.matcher(shorthand).replaceAll(found -> Matcher.quoteReplacement(expanded(found)));
    }

    private static String expanded(java.util.regex.MatchResult found) {
        if (found.group(1) != null) {
            return "{'do':'" + found.group(1) + "','with':{";
        } else if (found.group(2) != null) {
            return "'" + found.group(2) + "':";
        } else if (found.group(3) != null) {
            return "{'variable':'" + found.group(3) + "'}";
        }
        return switch (found.group().replaceAll("\\s", "")) {
            case "say(" -> "{'do':'call','with':{'function':'Say','n':";
            case "){" -> "},'then':[";
            case "}else{" -> "],'else':[";
            case ")" -> "}}";
            case "}" -> "]}";
            default -> found.group();
        };
    }

    public void variable(String name, String type) {
        open.call("variable.create", "{'name':'%s','type':'%s'}".formatted(name, type));
    }

    /** It has one parameter, n. */
    public void function(String name, String takes, @Nullable String returns, String actions) {
        open.call(
                "trigger.create",
                "{'name':'%s','function':true,'parameters':[{'name':'n','type':'%s'}]%s}"
                        .formatted(name, takes, returns == null ? "" : ",'returns':'" + returns + "'"));
        open.call("trigger.add", "{'trigger':'%s','statements':[%s]}".formatted(name, json(actions)));
    }

    public void on(String name, String events, String actions) {
        on(name, events, actions, "");
    }

    /** It has one local, the number i. {@code more} is further fields of trigger.create, each after a comma. */
    public void on(String name, String events, String actions, String more) {
        open.call(
                "trigger.create",
                "{'name':'%s','locals':[{'name':'i','type':'number'}],'events':[%s],'actions':[%s]%s}"
                        .formatted(name, json(events), json(actions), json(more)));
    }

    public Match start() {
        State state = open.workspace.state();
        return new Match(open.level(), state.document().catalog(), state.module(), 1);
    }

    public Match play(int ticks) {
        Match match = start();
        match.step(ticks);
        return match;
    }

    public static String said(Match match) {
        return match.triggers().variables().stream()
                .filter(variable -> variable.name().equals("Said"))
                .findFirst()
                .orElseThrow()
                .value()
                .strip();
    }

    public static List<String> skipped(Match match) {
        return match.triggers().log().stream()
                .filter(line -> line.kind() == Report.Kind.SKIPPED)
                .map(Report.Line::note)
                .toList();
    }

    @Override
    public void close() {
        open.close();
    }
}
