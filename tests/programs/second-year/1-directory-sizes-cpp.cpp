#include <iostream>
#include <string>
#include <vector>
using namespace std;

// General tree: a folder owns its children
struct Entry {
    string name;
    long bytes;
    vector<Entry> children;

    long totalSize() const {
        long sum = bytes;
        for (vector<Entry>::const_iterator it = children.begin(); it != children.end(); ++it)
            sum += it->totalSize();
        return sum;
    }

    void list(const string& indent = "") const {
        cout << indent << name << (children.empty() ? "" : "/") << " [" << totalSize() << "]\n";
        for (size_t i = 0; i < children.size(); ++i)
            children[i].list(indent + "  ");
    }
};

int main() {
    Entry labs{"labs", 0, {{"lab1.cpp", 1200, {}}, {"lab2.cpp", 3400, {}}}};
    Entry notes{"notes", 0, {{"week1.txt", 800, {}}}};
    Entry course{"cs2", 0, {}};
    course.children.push_back(labs);
    course.children.push_back(notes);
    course.children.push_back({"syllabus.pdf", 52000, {}});
    course.list();
    return 0;
}
