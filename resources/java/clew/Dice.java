package clew;

import java.util.Random;

/** Replaces the kinds of Random that take no seed, so that runs can be repeated. */
public final class Dice extends Random {
    private static final long serialVersionUID = 1;

    public Dice() {
        super(StandIns.seed());
    }

    // Random itself has these only from Java 17.

    public int nextInt(int from, int to) {
        return from + nextInt(to - from);
    }

    public double nextDouble(double to) {
        return nextDouble() * to;
    }

    public double nextDouble(double from, double to) {
        return from + nextDouble(to - from);
    }
}
