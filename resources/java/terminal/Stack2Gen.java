/** The stack that some years use instead of Stack1Gen. */
public class Stack2Gen<T> extends Stack1Gen<T> {
    public Stack2Gen() {}

    public Stack2Gen(int capacity) {}
}
