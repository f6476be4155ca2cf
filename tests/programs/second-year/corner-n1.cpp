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
struct A{virtual void f()const{cout<<"A";}};struct Z:A{void f(){cout<<"Z";}};
int main(){Z z;A&a=z;a.f();cout<<"\n";}
