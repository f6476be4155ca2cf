#include <iomanip>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using std::cout;
using std::string;
using std::vector;

struct Student {
    string id;
    double gpa;
};

int partition(vector<Student>& v, int low, int high) {
    double pivot = v[high].gpa;
    int i = low - 1;
    for (int j = low; j < high; j++) {
        if (v[j].gpa >= pivot) {
            i++;
            std::swap(v[i], v[j]);
        }
    }
    std::swap(v[i + 1], v[high]);
    return i + 1;
}

void quickSort(vector<Student>& v, int low, int high) {
    if (low < high) {
        int p = partition(v, low, high);
        quickSort(v, low, p - 1);
        quickSort(v, p + 1, high);
    }
}

int main() {
    vector<Student> roster = {{"S101", 3.2}, {"S102", 3.95}, {"S103", 2.4},
                              {"S104", 3.67}, {"S105", 2.88}, {"S106", 3.5}};
    quickSort(roster, 0, static_cast<int>(roster.size()) - 1);
    cout << std::fixed << std::setprecision(2);
    for (const Student& s : roster)
        cout << std::left << std::setw(8) << s.id << s.gpa << "\n";
    return 0;
}
