/** What the terminal lab's queues have in common. */
public interface QGen<T> {
    void add(T item);

    T remove();

    int length();

    default boolean isEmpty() {
        return length() == 0;
    }
}
