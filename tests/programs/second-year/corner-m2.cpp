#include <iostream>
#include <string>
#include <vector>
#include <map>
#include <set>
#include <list>
#include <queue>
#include <unordered_map>
#include <memory>
#include <functional>
#include <algorithm>
#include <numeric>
#include <sstream>
#include <iomanip>
#include <optional>
#include <utility>
#include <typeinfo>
#include <tuple>
using namespace std;
template<class T>void f(T){cout<<"T";}
template<class T>void f(const vector<T>&){cout<<"vec";}
int main(){vector<int>v;f(v);f(vector<int>{});cout<<"\n";}
