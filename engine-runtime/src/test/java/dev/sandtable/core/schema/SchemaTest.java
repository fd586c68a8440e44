package dev.sandtable.core.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Default;
import dev.sandtable.api.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    enum Gait {
        SLOW_WALK,
        RUN
    }

    record Spot(double x, double z) implements Tuple {}

    record Inner(@Range(min = 0, max = 10) @Default("2") double size) {}

    record Beast(
            String name,
            @Default("3") int legs,
            @Default("slow-walk") Gait gait,
            @Default("#ff8000") Colour coat,
            @Default("[]") List<Spot> route,
            @Nullable Double weight,
            @Default("{}") Inner inner,
            @Rest Fields rest) {}

    private static final Schema<Beast> SCHEMA = Schema.of(Beast.class);

    private static Fields tree(String json) {
        return (Fields) Json.parse(json.replace('\'', '"'));
    }

    @Test
    void missingFieldsTakeTheirDefaults() {
        assertThat(SCHEMA.bind(tree("{'name':'ox'}")))
                .isEqualTo(new Beast(
                        "ox", 3, Gait.SLOW_WALK, new Colour(0xff8000), List.of(), null, new Inner(2), Fields.EMPTY));
    }

    @Test
    void aRecordGoesBackToItsTreeWithUnknownFieldsAndWithoutDefaults() {
        Fields written = tree("{'name':'ox','gait':'run','route':[[1,2.5]],'inner':{'size':4},'later':{'a':[true]}}");

        assertThat(Schema.brief(SCHEMA.bind(written))).hasToString(written.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                  | "name" is missing. Add it.
            {'name':4}                          | "name" is 4. Give text in quotes.
            {'name':'a','legs':2.5}             | "legs" is 2.5. Give a whole number.
            {'name':'a','legs':99999999999}     | "legs" is 99999999999. Give a whole number.
            {'name':'a','gait':'fly'}           | "gait" is "fly". Give one of slow-walk, run.
            {'name':'a','route':[[1]]}          | "route" is [1]. Give [x, z].
            {'name':'a','inner':{'size':11}}    | "inner.size" is 11. Give a number from 0 to 10.
            {'name':'a','inner':{'szie':1}}     | "inner.szie" is not a known field. Perhaps you meant "size".
            """)
    void aFaultNamesTheFieldAndTheFix(String json, String message) {
        assertThatThrownBy(() -> SCHEMA.bindStrictly(tree(json)))
                .isInstanceOfSatisfying(
                        FieldError.class, e -> assertThat(e.in("", 0)).hasToString(message));
    }

    @Test
    void aPatchMergesTreesAndNullRemoves() {
        assertThat(tree("{'a':1,'b':{'c':2,'d':3}}").patched(tree("{'a':null,'b':{'c':5}}")))
                .isEqualTo(tree("{'b':{'c':5,'d':3}}"));
    }
}
