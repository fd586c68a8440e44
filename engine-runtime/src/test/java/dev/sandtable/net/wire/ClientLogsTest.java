package dev.sandtable.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClientLogsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8, 12})
    void theRoundTripIsMeasuredInFullThoughSeveralReportsAreUnderWay(int tripTurns) {
        var client = new ClientLogs();
        var relay = new Courier(new ByteLog());
        var answers = new ArrayList<byte[]>();
        for (int turn = 0; turn < 200; turn++) {
            if (turn >= tripTurns) {
                client.receive(answers.get(turn - tripTurns), turn * Turn.NANOS);
            }
            client.played(turn);
            relay.receive(client.datagram(1000, turn * Turn.NANOS));
            answers.add(relay.datagram(1000));
        }
        assertThat(client.roundTripNanos()).isEqualTo(tripTurns * Turn.NANOS);
    }
}
