/** The terminal lab's stack, for a submission that leaves it out. */
public class Stack1Gen<T> implements StackGen<T> {
    private final java.util.LinkedList<T> items = new java.util.LinkedList<>();

    public void push(T item) {
        items.addLast(item);
    }

    public T pop() {
        if (items.isEmpty()) {
            throw new RuntimeException("the stack is empty");
        }
        return items.removeLast();
    }

    /** Null if the stack is empty. */
    public T top() {
        return items.peekLast();
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }
}
