package clew;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Replaces every kind of executor, and passes its work to the run's Tasks. */
final class Pool extends AbstractExecutorService implements ScheduledExecutorService {
    /** A pool in a static field may outlive a run. */
    private final Supplier<Tasks> tasks;
    private boolean shutDown;

    Pool(Supplier<Tasks> tasks) {
        this.tasks = tasks;
    }

    /** Unlike a FutureTask it hides no exception, so a crash is blamed on its line. */
    private final class Work<V> extends CompletableFuture<V> implements ScheduledFuture<V> {
        Work(Callable<V> action, boolean repeats) {
            tasks.get().start(this, repeats, () -> {
                if (isDone() || repeats && shutDown) {
                    tasks.get().stop(this);
                } else if (repeats) {
                    call(action);
                } else {
                    complete(call(action));
                }
            });
        }

        @Override
        public V get() throws InterruptedException, ExecutionException {
            tasks.get().runAll();
            cancel(false); // If it is not done by now, it never will be.
            return super.get();
        }

        @Override
        public V get(long time, TimeUnit unit) throws InterruptedException, ExecutionException {
            return get();
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return 0;
        }

        @Override
        public int compareTo(Delayed other) {
            return 0;
        }
    }

    private static <V> V call(Callable<V> action) {
        try {
            return action.call();
        } catch (RuntimeException unchecked) {
            throw unchecked;
        } catch (Exception checked) {
            throw new IllegalStateException(checked);
        }
    }

    @Override
    public void execute(Runnable task) {
        tasks.get().add(task);
    }

    @Override
    public Future<?> submit(Runnable task) {
        return submit(Executors.callable(task));
    }

    @Override
    public <V> Future<V> submit(Callable<V> task) {
        return new Work<>(task, false);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return new Work<>(task, false);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(
        Runnable task, long delay, long period, TimeUnit unit) {
        return new Work<>(Executors.callable(task), true);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(
        Runnable task, long delay, long period, TimeUnit unit) {
        return scheduleAtFixedRate(task, delay, period, unit);
    }

    @Override
    public void shutdown() {
        shutDown = true;
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown();
        return List.of();
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        return shutDown && awaitTermination(0, TimeUnit.SECONDS);
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) {
        tasks.get().runAll();
        return true;
    }
}
