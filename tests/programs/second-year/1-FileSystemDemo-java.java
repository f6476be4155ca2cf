import java.util.ArrayList;
import java.util.List;

abstract class Entry {
    protected final String name;

    Entry(String name) { this.name = name; }

    abstract long size();

    void list(String indent) {
        System.out.println(indent + name + " (" + size() + " bytes)");
    }
}

class PlainFile extends Entry {
    private final long bytes;

    PlainFile(String name, long bytes) {
        super(name);
        this.bytes = bytes;
    }

    @Override
    long size() { return bytes; }
}

class Folder extends Entry {
    private final List<Entry> children = new ArrayList<>();

    Folder(String name) { super(name + "/"); }

    Folder add(Entry e) {
        children.add(e);
        return this;
    }

    @Override
    long size() {
        return children.stream().mapToLong(Entry::size).sum();
    }

    @Override
    void list(String indent) {
        super.list(indent);
        children.forEach(c -> c.list(indent + "  "));
    }
}

public class FileSystemDemo {
    public static void main(String[] args) {
        Folder home = new Folder("home")
            .add(new Folder("cs201")
                .add(new PlainFile("notes.txt", 1200))
                .add(new Folder("lab1").add(new PlainFile("Main.java", 830))))
            .add(new Folder("empty"))
            .add(new PlainFile("photo.jpg", 204_800L));
        home.list("");
    }
}
