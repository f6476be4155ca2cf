// Fig. 20.7: fig20_07.cpp
// Sorting an array with merge sort, showing each split and merge.
#include <array>
#include <iomanip>
#include <iostream>
using namespace std;

// display items from index low through index high
template <typename T, size_t size>
void display(const array<T, size>& items, size_t low, size_t high) {
   cout << string(low * 3, ' ');
   for (size_t i{low}; i <= high; ++i) {
      cout << setw(3) << items[i];
   }
   cout << endl;
} // end function display

template <typename T, size_t size>
void mergeSort(array<T, size>& items, size_t low, size_t high) {
   if ((high - low) >= 1) { // if not base case
      size_t middle{(low + high) / 2};
      cout << "split: ";
      display(items, low, high);

      mergeSort(items, low, middle); // first half
      mergeSort(items, middle + 1, high); // second half

      array<T, size> combined{};
      size_t l{low}, r{middle + 1}, k{low};
      while (l <= middle && r <= high) {
         combined[k++] = items[l] <= items[r] ? items[l++] : items[r++];
      }
      while (l <= middle) { combined[k++] = items[l++]; }
      while (r <= high) { combined[k++] = items[r++]; }
      for (size_t i{low}; i <= high; ++i) {
         items.at(i) = combined.at(i);
      }

      cout << "merge: ";
      display(items, low, high);
   } // end if
} // end function mergeSort

int main() {
   const size_t SIZE{9};
   array<int, SIZE> data{62, 17, 88, 41, 17, 95, 30, 54, 23};
   mergeSort(data, 0, data.size() - 1);
   cout << "\nSorted array:\n";
   display(data, 0, SIZE - 1);
} // end main
