/** The node of the course's linked stack and queue, which a student's copies of those need. */
public class NGen<T> {
    private T item;
    private NGen<T> following;

    public NGen() {}

    public NGen(T item, NGen<T> following) {
        this.item = item;
        this.following = following;
    }

    public T getData() {
        return item;
    }

    public NGen<T> getNext() {
        return following;
    }

    public void setData(T item) {
        this.item = item;
    }

    public void setNext(NGen<T> following) {
        this.following = following;
    }
}
