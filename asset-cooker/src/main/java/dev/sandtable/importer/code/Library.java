package dev.sandtable.importer.code;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Which members of the JDK the rules may use. A member is written {@code util.Set.of(E,E)}: its top-level class without the
 * {@code java.}, its name, and for a method its declared parameters without their packages. The first line that matches decides.
 */
final class Library {
    private record Line(Pattern members, Optional<Refusal> verdict) {}

    private static final List<Line> LINES = List.of(
            refuse(Refusal.EXIT, "lang.(System|Runtime).(exit|halt)"),
            refuse(
                    Refusal.CLOCK,
                    "lang.System.(nanoTime|currentTimeMillis)|time..*|util.(Date|Calendar|GregorianCalendar|TimeZone)..*"),
            refuse(
                    Refusal.CHANCE,
                    "lang.(Strict)?Math.random|util.(Splittable)?Random.<init>\\(\\)|util.Collections.shuffle\\(List\\)"
                            + "|util.UUID.randomUUID|util.concurrent.ThreadLocalRandom..*|security.SecureRandom..*"
                            + "|util.random.(RandomGenerator.(of|getDefault)|RandomGeneratorFactory..*)"),
            refuse(
                    Refusal.THREAD,
                    "lang.(Inheritable)?Thread\\w*..*|util.(concurrent|Timer\\w*)..*|lang.Object.(wait|notify|notifyAll)"
                            + "|.*\\.(parallel\\w*|unordered|\\w+Concurrent\\w*)|util.stream.(StreamSupport..*|Gatherers.mapConcurrent)"),
            refuse(Refusal.IDENTITY, "lang.System.identityHashCode|util.Objects.toIdentityString"),
            refuse(Refusal.PROCESSOR, "lang.Math.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)"),
            allow(
                    "util.Set.of\\(E?\\)|util.Map.of\\((K,V)?\\)|util.stream.Collectors.(toMap|groupingBy)\\(.*Supplier.*\\)"),
            refuse(
                    Refusal.HASH_ORDER,
                    "util.Hash(Map|Set).(<init>|newHash\\w+)|util.(Hashtable|IdentityHashMap|WeakHashMap|Properties)..*"
                            + "|util.(Set|Map).(of|ofEntries|copyOf)|util.stream.Collectors.(to(Unmodifiable)?(Map|Set)|groupingBy)"),
            allow("lang.System.arraycopy|util.Locale.(ROOT|ENGLISH|US)|nio.charset.StandardCharsets..*"
                    + "|lang.Class.(getSimpleName|isInstance|cast|getEnumConstants)"),
            refuse(
                    Refusal.LOCALE,
                    "lang.String.(formatted|format\\(String,.*|(to(Upper|Lower)Case|getBytes)\\(\\)|<init>\\(byte\\[](,int,int)?\\))"
                            + "|util.(Locale|Formatter|Currency|ResourceBundle)..*|text..*|nio.charset..*"),
            refuse(Refusal.REFLECTION, "lang.(Class|ClassLoader|Module|StackWalker|reflect|invoke|foreign)\\..*"),
            refuse(
                    Refusal.OUTSIDE,
                    "(io|nio|net)\\..*|lang.(System|Runtime|IO|Process\\w*|ref)\\..*|util.Scanner..*"
                            + "|lang.(Integer.getInteger|Long.getLong|Boolean.getBoolean|Throwable.(get|print)StackTrace)"),
            refuse(
                    Refusal.UNKNOWN,
                    "lang.(Double.doubleToRawLongBits|Float.floatToRawIntBits)|util.\\w+SummaryStatistics.toString"),
            allow(
                    "lang.(Object|Record|Enum|String|(Abstract)?StringBuilder|CharSequence|Character|Boolean|Number|Byte|Short|Integer|Long"
                            + "|Float|Double|Math|StrictMath|Comparable|Iterable|Runnable|AutoCloseable|Throwable|AssertionError|\\w*Exception)\\..*"),
            allow(
                    "util.((Abstract|Sequenced|Sorted|Navigable|Linked|Hash|LinkedHash|Tree|Enum|Array|Priority|Bit)?"
                            + "(Collection|List|Set|Map|Queue|Deque)|Collections|Arrays|Objects|Comparator|Optional\\w*|(List|Primitive)?Iterator"
                            + "|StringJoiner|HexFormat|(Splittable)?Random|\\w+SummaryStatistics|\\w+Exception|function|stream|regex|random)\\..*|math\\..*"));

    private static final Map<String, Optional<Refusal>> VERDICTS = new ConcurrentHashMap<>();

    private Library() {}

    static Optional<Refusal> verdict(String member) {
        return VERDICTS.computeIfAbsent(
                member,
                _ -> LINES.stream()
                        .filter(line -> line.members.matcher(member).matches())
                        .findFirst()
                        .map(Line::verdict)
                        .orElse(Optional.of(Refusal.UNKNOWN)));
    }

    private static Line allow(String members) {
        return new Line(withAnyParameters(members), Optional.empty());
    }

    private static Line refuse(Refusal why, String members) {
        return new Line(withAnyParameters(members), Optional.of(why));
    }

    private static Pattern withAnyParameters(String members) {
        return Pattern.compile("(" + members + ")(\\(.*)?");
    }
}
