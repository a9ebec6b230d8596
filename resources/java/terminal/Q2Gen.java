/** The queue that some years use instead of Q1Gen. */
public class Q2Gen<T> extends Q1Gen<T> {
    public Q2Gen() {}

    public Q2Gen(int capacity) {}

    @Override
    public T remove() {
        if (length() == 0) {
            throw new RuntimeException("the queue is empty");
        }
        return super.remove();
    }
}
