#include <bits/stdc++.h>
using namespace std;
enum{BITS=4};
class L{public: class It; It begin(); int n=1;}; class L::It{public: int v=3;}; L::It L::begin(){return It();}
template<class T> struct N; template<class T> ostream& operator<<(ostream&,const N<T>&); template<class T> struct N{T v; friend ostream& operator<< <>(ostream&,const N<T>&);}; template<class T> ostream& operator<<(ostream&o,const N<T>&n){return o<<n.v;}
struct Walker:iterator<forward_iterator_tag,int>{int x=1;};
template<class T> class S{public: template<class U> friend class Q; typedef T* iterator; static const size_t CAP=4; T d[CAP];}; template<class T> const size_t S<T>::CAP;
template<class T> int kind(T x){ if constexpr(is_same_v<T,int>) return 1; else return is_same<T,char>::value ? 2 : 3;}
int main() {
  { const int N{3}; array<int,N> a{}; cout<<a.size(); cout<<endl; }
  { bitset<BITS> b; b[1]=1; b.flip(); cout<<b<<b.count()<<b.to_string()<<b.to_ulong()<<(b>>1)<<(b&b).any(); cout<<endl; }
  { vector<int> a{1,2,3},b{2,3},c; set_intersection(a.begin(),a.end(),b.begin(),b.end(),back_inserter(c)); set_union(a.begin(),a.end(),b.begin(),b.end(),back_inserter(c)); set_difference(a.begin(),a.end(),b.begin(),b.end(),back_inserter(c)); cout<<c.size()<<includes(a.begin(),a.end(),b.begin(),b.end()); cout<<endl; }
  { vector<int> a{3,1,2}; set<int> s; copy(a.begin(),a.end(),inserter(s,s.begin())); deque<int> d; copy(a.begin(),a.end(),front_inserter(d)); cout<<s.size()<<d[0]; cout<<endl; }
  { vector<int> a{3,1,2}; stable_partition(a.begin(),a.end(),[](int x){return x<3;}); cout<<a[0]<<(adjacent_find(a.begin(),a.end())==a.end())<<lexicographical_compare(a.begin(),a.end(),a.begin(),a.end()); cout<<endl; }
  { vector<int> a{1,2,2}; auto r=equal_range(a.begin(),a.end(),2); cout<<r.second-r.first; replace_if(a.begin(),a.end(),[](int x){return x>1;},0); vector<int> b(3); reverse_copy(a.begin(),a.end(),b.begin()); swap_ranges(a.begin(),a.end(),b.begin()); cout<<mismatch(a.begin(),a.end(),b.begin()).first-a.begin(); cout<<endl; }
  { istringstream in("1 2 3"); vector<int> v{istream_iterator<int>(in),istream_iterator<int>()}; cout<<v.size(); cout<<endl; }
  { map<string,int> m; m.try_emplace("a",1); m.insert_or_assign("a",2); cout<<m.at("a")<<m.rbegin()->first; cout<<endl; }
  { string s="abc"; cout<<s.rfind('b')<<s.find_first_not_of("a")<<s.find_last_of("c")<<s.compare(0,1,"a"); s.replace(0,1,"zz"); s.insert(s.begin(),'q'); s.append(2,'x'); s.append("hello",2); s.erase(s.begin()); s.erase(s.end()-1); cout<<s<<s.at(1)<<string(s.rbegin(),s.rend()); cout<<endl; }
  { string s="abc"; cout<<s.data(); s.reserve(5); s.shrink_to_fit(); s.swap(s); cout<<"x"s+s; cout<<endl; }
  { L l; cout<<l.begin().v; cout<<endl; }
  { N<int> n{1}; cout<<n; cout<<endl; }
  { char b[9]; istringstream in("abc,defghijklmnop\nx"); in.get(b,9,','); cout<<b; in.ignore(); in.getline(b,4); cout<<b<<in.fail()<<in.bad(); cout<<endl; }
  { char b[9]; istringstream in("abc,d"); in.getline(b,9,','); cout<<b; cout<<endl; }
  { cout<<__builtin_clz(1)<<__builtin_ctz(8)<<__lg(8)<<__builtin_popcount(7)<<__builtin_clzll(1)<<__builtin_ctzll(4); cout<<endl; }
  { vector<int> v{1,2}; cout<<reduce(v.begin(),v.end())<<size(v)<<empty(v)<<*cbegin(v)<<*rbegin(v); cout<<endl; }
  { Walker i; cout<<i.x; cout<<endl; }
  { map<int,int>::value_type p(1,2); map<int,int>::key_type k=1; map<int,int>::mapped_type m=1; vector<int>::difference_type d=0; vector<int> v{1}; vector<int>::const_reference c=v[0]; string::size_type z=0; cout<<p.first; cout<<endl; }
  { priority_queue<int,vector<int>,function<bool(int,int)>> q([](int a,int b){return a>b;}); q.push(2); q.emplace(1); cout<<q.top(); priority_queue<int> r(less<int>(),vector<int>{1,2}); cout<<r.top(); cout<<endl; }
  { cout<<divides<int>()(4,2)<<not_equal_to<int>()(1,2); cout<<endl; }
  { S<int> s; cout<<S<int>::CAP; cout<<endl; }
  { cout<<kind(1)<<kind('a')<<kind(1.0)<<setbase(16)<<11<<dec; cout.write("abc",2); cout<<endl; }
}
