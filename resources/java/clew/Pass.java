package clew;

/**
 * An extra change to the sources, made before the probes are added. Each lives in a folder of its
 * own, and is compiled only when it is first asked for.
 *
 * <p>The code that it adds calls the pass's own public static methods, as RUNTIME + "name(...)".
 */
public interface Pass {
    /** No variable of a student's can hide this name. */
    String RUNTIME = "clew$.Pass.";

    /** Called first, with the request's fields after the pass's name, and all the files. */
    default void prepare(String[] arguments, java.util.List<Unit> units) {}

    /** The file's new text. Every statement must stay on its line. */
    String rewrite(Unit unit);

    /** Called for each error in the new texts, before retry(). */
    default void noteError(int file, int position) {}

    /** Called when the new texts do not compile. Says whether to rewrite them and try again. */
    default boolean retry(java.util.List<Integer> sitesOfErrors) {
        return false;
    }

    /** Adds to the reply to "compile". */
    default void describe(Reply reply) {}

    /** Answers the request "pass", whose first field is that word. */
    default void answer(String[] request, Reply reply) {}

    /** Called when the judged method begins. Probe.isRecording() is true until the run ends. */
    default void begin() {}

    /** Adds to the reply to a run. */
    default void report(Reply reply) {}
}
