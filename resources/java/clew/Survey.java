package clew;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first few calls of each of the lab's methods: their arguments and their effects. */
final class Survey {
    private static final int MOST_CALLS_OF_ONE = 8;
    private static final int WALL_BITS = 15;

    int moves;
    int lines;
    private int openings;
    private Call lastMade;
    private final List<Call> calls = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** Before the call ends, `did` holds the totals at its start. Afterwards, its own counts. */
    static final class Call {
        Object[] arguments = {};
        private String name;
        private int depth;
        private int[] did;
        private boolean hasEnded;
    }

    /** Null if that method has been called often enough. */
    Call begin(String name, int depth) {
        if (counts.merge(name, 1, Integer::sum) > MOST_CALLS_OF_ONE) {
            return null;
        }
        Call call = new Call();
        call.name = name;
        call.depth = depth;
        call.did = new int[] {openings, moves, lines};
        calls.add(call);
        return call;
    }

    void end(Call call) {
        if (!call.hasEnded) {
            call.did = new int[] {openings - call.did[0], moves - call.did[1], lines - call.did[2]};
        }
        call.hasEnded = true;
    }

    Call made(boolean isNewObject) {
        if (isNewObject) {
            lastMade = begin("<init>", 0);
        }
        if (lastMade != null) {
            end(lastMade);
        }
        return lastMade;
    }

    void changed(int kind, int flag, int value) {
        boolean isWall = kind == Recorder.SET && (flag & WALL_BITS) != 0;
        openings += isWall && value == 0 ? 1 : 0;
        moves += !isWall && (kind == Recorder.PAINT || value != 0) ? 1 : 0;
    }

    void report(Reply reply) {
        for (Call call : calls.toArray(new Call[0])) {
            end(call);
            reply.line("call").add(call.name).add(call.depth);
            reply.add(call.did[0]).add(call.did[1]).add(call.did[2]);
            for (Object one : call.arguments) {
                if (one instanceof Integer || one instanceof Boolean || one instanceof String) {
                    reply.add(one.toString());
                }
            }
        }
    }
}
