/** The terminal lab's queue, for a submission that leaves it out. */
public class Q1Gen<T> implements QGen<T> {
    private final java.util.LinkedList<T> items = new java.util.LinkedList<>();

    public void add(T item) {
        items.addLast(item);
    }

    /** Null if the queue is empty. */
    public T remove() {
        return items.pollFirst();
    }

    public int length() {
        return items.size();
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }
}
