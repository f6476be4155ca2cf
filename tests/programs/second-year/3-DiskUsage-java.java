import java.util.*;

abstract class Item {
    protected final String name;
    Item(String name) { this.name = name; }
    abstract long size();
    void list(String indent) { System.out.println(indent + name + " (" + size() + ")"); }
}

class Document extends Item {
    private final long bytes;
    Document(String name, long bytes) { super(name); this.bytes = bytes; }
    long size() { return bytes; }
}

class Folder extends Item {
    private final List<Item> items;
    Folder(String name, Item... items) { super(name); this.items = Arrays.asList(items); }
    long size() { return items.stream().mapToLong(Item::size).sum(); }

    @Override
    void list(String indent) {
        super.list(indent);
        for (Item i : items) i.list(indent + "  ");
    }
}

public class DiskUsage {
    public static void main(String[] args) {
        Item labs = new Folder("labs", new Document("lab1", 120), new Document("lab2", 340));
        new Folder("course", labs, new Document("notes", 75)).list("");
    }
}
