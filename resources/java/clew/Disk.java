package clew;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** The folder in which the lab runs, and which is also its place for temporary files. */
final class Disk {
    private static final long MOST_BYTES = 16 << 20;
    private static final int MOST_FILES = 1000;
    private static final long MOST_COPIED_BYTES = 128 << 10;
    private static final int MOST_COPIED_FILES = 40;
    private static final File FOLDER = new File(".");

    private Disk() {}

    static boolean isOverused() {
        return sizeOf(FOLDER) > MOST_BYTES;
    }

    static void clear() {
        for (File file : contentsOf(FOLDER)) {
            delete(file);
        }
    }

    /** Copies what a program may read: its maze, and other small files that are not code. */
    static void copyFrom(String folder) throws IOException {
        Path from = Path.of(folder);
        try (Stream<Path> files = Files.find(from, 8,
                 (path, facts)
                     -> facts.isRegularFile() && facts.size() < MOST_COPIED_BYTES
                     && !path.toString().matches(".*\\.(java|class)"))) {
            // The newest is the maze.
            Comparator<Path> age = Comparator.comparingLong(one -> - one.toFile().lastModified());
            for (Path file : files.sorted(age).limit(MOST_COPIED_FILES).toArray(Path[] ::new)) {
                Path copy = FOLDER.toPath().resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static long sizeOf(File folder) {
        long bytes = 0;
        for (File file : contentsOf(folder)) {
            bytes += Math.max(file.length(), MOST_BYTES / MOST_FILES) + sizeOf(file);
        }
        return bytes;
    }

    private static void delete(File file) {
        for (File inner : contentsOf(file)) {
            delete(inner);
        }
        // Empty the file first: if the lab still has it open, deleting it would free no space.
        try {
            if (!isLink(file) && file.isFile()) {
                new FileOutputStream(file).close();
            }
        } catch (IOException locked) {
            return;
        }
        file.delete();
    }

    private static File[] contentsOf(File folder) {
        File[] files = isLink(folder) ? null : folder.listFiles();
        return files == null ? new File[0] : files;
    }

    private static boolean isLink(File file) {
        return Files.isSymbolicLink(file.toPath());
    }
}
