/** What the terminal lab's stacks have in common. */
public interface StackGen<T> {
    void push(T item);

    T pop();

    T top();

    boolean isEmpty();
}
