// <algorithm> and <numeric>. Where a program could tell, they take the same steps as libstdc++.

template <class T, class F> T max(const T& a, const T& b, F less) { return less(a, b) ? b : a; }
template <class T> T max(const T& a, const T& b) { return a < b ? b : a; }
template <class T> T max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }
template <class T, class F> T max(initializer_list<T> all, F less) { return *max_element(all.begin(), all.end(), less); }
template <class T, class F> T min(initializer_list<T> all, F less) { return *min_element(all.begin(), all.end(), less); }
template <class T, class F> T min(const T& a, const T& b, F less) { return less(b, a) ? b : a; }
template <class T> T min(const T& a, const T& b) { return b < a ? b : a; }
template <class T> T min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template <class T> pair<T, T> minmax(T a, T b) { return {min(a, b), max(a, b)}; }
template <class T> pair<T, T> minmax(initializer_list<T> all) { return {min(all), max(all)}; }
template <class T> T clamp(T value, T low, T high) { return min(max(value, low), high); }
template <class T, class U> auto gcd(T a, U b) -> decltype(a + b) { return b ? gcd(b, a % b) : abs(a); }
template <class T> T __gcd(T a, T b) { return b ? __gcd(b, a % b) : a; }
template <class T, class U> auto lcm(T a, U b) { return a && b ? abs(a / gcd(a, b) * b) : 0; }

template <class I, class F> F for_each(I at, I end, F f) { for (; at != end; ++at) f(*at); return f; }
template <class I, class F> I find_if(I at, I end, F f) { while (at != end && !f(*at)) ++at; return at; }
template <class I, class F> I find_if_not(I at, I end, F f) { while (at != end && f(*at)) ++at; return at; }
template <class I, class T> I find(I at, I end, const T& x) { while (at != end && !(*at == x)) ++at; return at; }
template <class I, class F> bool any_of(I at, I end, F f) { return find_if(at, end, f) != end; }
template <class I, class F> bool none_of(I at, I end, F f) { return find_if(at, end, f) == end; }
template <class I, class F> bool all_of(I at, I end, F f) { return find_if_not(at, end, f) == end; }
template <class I, class F> long count_if(I at, I end, F f) {
  long n = 0;
  for (; at != end; ++at) if (f(*at)) n++;
  return n;
}
template <class I, class T> long count(I at, I end, const T& x) {
  return count_if(at, end, [&](auto& each) { return each == x; });
}
template <class I, class J> bool equal(I at, I end, J other) {
  for (; at != end; ++at, ++other) if (!(*at == *other)) return false;
  return true;
}
template <class I, class F> I min_element(I best, I end, F less) {
  if (best != end) for (I at = next(best); at != end; ++at) if (less(*at, *best)) best = at;
  return best;
}
template <class I> I min_element(I at, I end) { return min_element(at, end, less<>()); }
template <class I, class F> I max_element(I at, I end, F less) {
  return min_element(at, end, [&](auto& a, auto& b) { return less(b, a); });
}
template <class I> I max_element(I at, I end) { return max_element(at, end, less<>()); }
template <class I> pair<I, I> minmax_element(I at, I end) {
  return {min_element(at, end), min_element(at, end, [](auto& a, auto& b) { return !(a < b); })};
}

template <class I, class T, class F> T accumulate(I at, I end, T sum, F f) {
  for (; at != end; ++at) sum = f(sum, *at);
  return sum;
}
template <class I, class T> T accumulate(I at, I end, T sum) { return accumulate(at, end, sum, plus<>()); }
template <class I, class J, class T> T inner_product(I at, I end, J other, T sum) {
  for (; at != end; ++at, ++other) sum = sum + *at * *other;
  return sum;
}
template <class I, class O> O partial_sum(I at, I end, O out) {
  if (at == end) return out;
  auto sum = *at;
  for (*out = sum; ++at != end; *++out = sum) sum = sum + *at;
  return ++out;
}
template <class I, class T> void iota(I at, I end, T x) { for (; at != end; ++at) *at = x++; }
template <class I, class T> void fill(I at, I end, const T& x) { for (; at != end; ++at) *at = x; }
template <class I, class T> void fill_n(I at, long n, const T& x) { for (; n > 0; n--, ++at) *at = x; }
template <class I, class F> void generate(I at, I end, F f) { for (; at != end; ++at) *at = f(); }
template <class I, class F> void generate_n(I at, long n, F f) { for (; n > 0; n--, ++at) *at = f(); }
template <class I, class O, class F> O transform(I at, I end, O out, F f) {
  for (; at != end; ++at, ++out) *out = f(*at);
  return out;
}
template <class I, class J, class O, class F> O transform(I at, I end, J other, O out, F f) {
  for (; at != end; ++at, ++other, ++out) *out = f(*at, *other);
  return out;
}
template <class I, class O, class F> O copy_if(I at, I end, O out, F f) {
  for (; at != end; ++at) if (f(*at)) { *out = *at; ++out; }
  return out;
}
template <class I, class O> O copy(I at, I end, O out) { for (; at != end; ++at, ++out) *out = *at; return out; }
template <class I, class O> O copy_n(I at, long n, O out) { return copy(at, next(at, n), out); }
template <class I, class O> O copy_backward(I first, I at, O out) { while (at != first) *--out = *--at; return out; }
template <class I, class O> O move_backward(I first, I at, O out) { while (at != first) *--out = move(*--at); return out; }
template <class I, class T, class U> void replace(I at, I end, const T& old, const U& fresh) {
  for (; at != end; ++at) if (*at == old) *at = fresh;
}
template <class I, class F> I remove_if(I at, I end, F f) {
  I out = at = find_if(at, end, f);
  if (at != end) while (++at != end) if (!f(*at)) *out++ = move(*at);
  return out;
}
template <class I, class T> I remove(I at, I end, const T& x) { return remove_if(at, end, [&](auto& each) { return each == x; }); }
template <class I> I unique(I at, I end) {
  I out = at;
  if (at != end) while (++at != end) if (!(*out == *at) && ++out != at) *out = move(*at);
  return out == end ? out : ++out;
}
template <class I> void iter_swap(I a, I b) { swap(*a, *b); }
template <class I> void reverse(I at, I end) { for (; at != end && at != --end; ++at) swap(*at, *end); }
template <class I> I rotate(I at, I middle, I end) {
  reverse(at, middle), reverse(middle, end), reverse(at, end);
  return next(at, end - middle);
}
template <class I> bool next_permutation(I first, I end) { return $permute(first, end, less<>()); }
template <class I> bool prev_permutation(I first, I end) { return $permute(first, end, greater<>()); }
template <class I, class F> bool $permute(I first, I end, F less) {
  long i = end - first - 2, j = i + 1;
  while (i >= 0 && !less(first[i], first[i + 1])) i--;
  if (i >= 0) { while (!less(first[i], first[j])) j--; swap(first[i], first[j]); }
  if (first != end) reverse(first + (i + 1), end);
  return i >= 0;
}

template <class I, class F> I partition_point(I at, I end, F f) {
  for (long n = end - at; n > 0;) if (f(at[n / 2])) { at = at + (n / 2 + 1); n -= n / 2 + 1; } else n /= 2;
  return at;
}
template <class I, class T, class F> I lower_bound(I at, I end, const T& x, F less) {
  return partition_point(at, end, [&](auto& each) { return less(each, x); });
}
template <class I, class T> I lower_bound(I at, I end, const T& x) { return lower_bound(at, end, x, less<>()); }
template <class I, class T, class F> I upper_bound(I at, I end, const T& x, F less) {
  return partition_point(at, end, [&](auto& each) { return !less(x, each); });
}
template <class I, class T> I upper_bound(I at, I end, const T& x) { return upper_bound(at, end, x, less<>()); }
template <class I, class T, class F = less<>> bool binary_search(I at, I end, const T& x, F less = F()) {
  return (at = lower_bound(at, end, x, less)) != end && !less(x, *at);
}
template <class I, class F> I partition(I at, I end, F f) {
  for (;; ++at) {
    at = find_if_not(at, end, f);
    do if (at == end || at == --end) return at; while (!f(*end));
    swap(*at, *end);
  }
}
template <class I, class J, class O, class F> O merge(I a, I aEnd, J b, J bEnd, O out, F less) {
  for (; a != aEnd && b != bEnd; ++out) if (less(*b, *a)) *out = *b++; else *out = *a++;
  return copy(b, bEnd, copy(a, aEnd, out));
}
template <class I, class J, class O> O merge(I a, I aEnd, J b, J bEnd, O out) { return merge(a, aEnd, b, bEnd, out, less<>()); }
template <class I, class F> void inplace_merge(I first, I middle, I end, F less) {
  auto left = $taken(first, middle);
  for (auto at = left.begin(); at != left.end(); ++first)
    if (middle != end && less(*middle, *at)) *first = move(*middle++); else *first = move(*at++);
}
template <class I> void inplace_merge(I first, I middle, I end) { inplace_merge(first, middle, end, less<>()); }
template <class I, class F> bool is_sorted(I at, I end, F less) {
  if (at != end) for (I before = at; ++at != end; before = at) if (less(*at, *before)) return false;
  return true;
}
template <class I> bool is_sorted(I at, I end) { return is_sorted(at, end, less<>()); }

template <class I, class J, class O> O $combine(I a, I aEnd, J b, J bEnd, O out, bool first, bool both, bool second) {
  while (a != aEnd || b != bEnd)
    if (b == bEnd || (a != aEnd && *a < *b)) { if (first) *out = *a, ++out; ++a; }
    else if (a == aEnd || *b < *a) { if (second) *out = *b, ++out; ++b; }
    else { if (both) *out = *a, ++out; ++a, ++b; }
  return out;
}
template <class I, class J, class O> O set_union(I a, I aEnd, J b, J bEnd, O out) { return $combine(a, aEnd, b, bEnd, out, 1, 1, 1); }
template <class I, class J, class O> O set_intersection(I a, I aEnd, J b, J bEnd, O out) { return $combine(a, aEnd, b, bEnd, out, 0, 1, 0); }
template <class I, class J, class O> O set_difference(I a, I aEnd, J b, J bEnd, O out) { return $combine(a, aEnd, b, bEnd, out, 1, 0, 0); }
template <class I, class J, class O> O set_symmetric_difference(I a, I aEnd, J b, J bEnd, O out) { return $combine(a, aEnd, b, bEnd, out, 1, 0, 1); }
template <class I, class O> O adjacent_difference(I at, I end, O out) {
  if (at == end) return out;
  auto last = *at;
  for (*out = last; ++at != end;) { auto here = *at; *++out = here - last, last = here; }
  return ++out;
}
template <class I, class F> bool is_partitioned(I at, I end, F test) { return none_of(find_if_not(at, end, test), end, test); }
template <class I> I is_sorted_until(I at, I end) {
  for (I last = at; at != end && ++at != end && !(*at < *last);) last = at;
  return at;
}
template <class I, class O, class F> O remove_copy_if(I at, I end, O out, F test) { for (; at != end; ++at) if (!test(*at)) *out = *at, ++out; return out; }
template <class I, class O, class T> O remove_copy(I at, I end, O out, T item) { for (; at != end; ++at) if (!(*at == item)) *out = *at, ++out; return out; }
template <class I, class O> O rotate_copy(I at, I middle, I end, O out) { return copy(at, middle, copy(middle, end, out)); }
template <class I, class O, class P, class F> pair<O, P> partition_copy(I at, I end, O yes, P no, F test) {
  for (; at != end; ++at) if (test(*at)) *yes = *at, ++yes; else *no = *at, ++no;
  return {yes, no};
}
template <class I, class J> bool equal(I a, I aEnd, J b, J bEnd) { return distance(a, aEnd) == distance(b, bEnd) && equal(a, aEnd, b); }
template <class I, class J, class F> bool equal(I a, I aEnd, J b, F same) {
  while (a != aEnd && same(*a, *b)) ++a, ++b;
  return a == aEnd;
}
template <class I, class O> O unique_copy(I at, I end, O out) {
  for (I last = end; at != end; ++at) if (last == end || !(*last == *at)) *out = *at, ++out, last = at;
  return out;
}
template <class I, class J> bool includes(I a, I aEnd, J b, J bEnd) {
  for (; a != aEnd && b != bEnd && !(*b < *a); ++a) if (!(*a < *b)) ++b;
  return b == bEnd;
}
template <class I, class J> bool is_permutation(I first, I end, J other) {
  return all_of(first, end, [&](auto& x) { return count(first, end, x) == count(other, next(other, distance(first, end)), x); });
}
template <class I, class J> pair<I, J> mismatch(I at, I end, J other) { while (at != end && *at == *other) ++at, ++other; return {at, other}; }
template <class I, class J> bool lexicographical_compare(I a, I aEnd, J b, J bEnd) {
  for (; a != aEnd && b != bEnd; ++a, ++b) if (*a < *b || *b < *a) return *a < *b;
  return b != bEnd;
}
template <class I> I adjacent_find(I at, I end) { while (at != end && (next(at) == end || !(*at == *next(at)))) ++at; return at; }
template <class I, class T> pair<I, I> equal_range(I at, I end, const T& x) { return {lower_bound(at, end, x), upper_bound(at, end, x)}; }
template <class I, class F, class T> void replace_if(I at, I end, F f, T x) { for (; at != end; ++at) if (f(*at)) *at = x; }
template <class I, class O> O reverse_copy(I first, I at, O out) { for (; at != first; ++out) *out = *--at; return out; }
template <class I, class J> J swap_ranges(I at, I end, J other) { for (; at != end; ++at, ++other) swap(*at, *other); return other; }
template <class I, class F> I stable_partition(I kept, I end, F f) {
  for (I at = kept; at != end; ++at) if (f(*at)) rotate(kept, at, next(at)), ++kept;
  return kept;
}
template <class I> auto reduce(I at, I end) { decltype(*at) zero{}; return accumulate(at, end, zero); }
template <class I, class T> T reduce(I at, I end, T sum) { return accumulate(at, end, sum); }

// A sort works on a row of its own, so that a picture shows only the result.
template <class I> auto $taken(I at, I end) {
  vector<decltype(*at)> all;
  for (; at != end; ++at) all.push_back($given(*at));
  return all;
}
template <class T> T $given(T& x) { return x; }
template <class T> unique_ptr<T> $given(unique_ptr<T>& p) { return move(p); }
template <class I, class F> void sort(I first, I end, F less) {
  auto all = $taken(first, end);
  $quicksort(all.begin(), all.end(), 2 * (int) log2(all.size() + 0.5), less);
  for (long i = 1; i < (long) all.size(); i++) {
    bool isFirst = i < 16 && less(all[i], all[0]);
    for (long j = i; j > 0 && (isFirst || less(all[j], all[j - 1])); j--) swap(all[j], all[j - 1]);
  }
  for (auto& each : all) *first++ = move(each);
}
template <class I> void sort(I first, I end) { sort(first, end, less<>()); }
template <class I, class F> I $cut(I first, I end, F& less) {
  I a = first + 1, b = first + (end - first) / 2, c = end - 1, low = a, high = end;
  if (less(*a, *b)) swap(*first, less(*b, *c) ? *b : less(*a, *c) ? *c : *a);
  else swap(*first, less(*a, *c) ? *a : less(*b, *c) ? *c : *b);
  for (;; swap(*low++, *high)) {
    while (less(*low, *first)) ++low;
    while (less(*first, *--high)) {}
    if (low - high >= 0) return low;
  }
}
template <class I, class F> void $quicksort(I first, I end, int depth, F& less) {
  for (; end - first > 16; depth--) {
    if (depth == 0) return partial_sort(first, end, end, less);
    I cut = $cut(first, end, less);
    $quicksort(cut, end, depth - 1, less);
    end = cut;
  }
}
template <class I, class F = less<>> void nth_element(I first, I nth, I end, F less = F()) {
  if (nth == end) return;
  for (int depth = 2 * __lg(end - first); end - first > 3; depth--) {
    if (depth == 0) return $least(first, nth + 1, end, less), swap(*first, *nth);
    I cut = $cut(first, end, less);
    if (nth - cut >= 0) first = cut; else end = cut;
  }
  sort(first, end, less);
}
template <class I, class F> void $least(I first, I middle, I end, F& less) {
  make_heap(first, middle, less);
  for (I at = middle; at != end; ++at) if (less(*at, *first)) swap(*at, *first), $sink(first, 0, middle - first, less);
}
template <class I, class F = less<>> void partial_sort(I first, I middle, I end, F less = F()) {
  $least(first, middle, end, less), sort_heap(first, middle, less);
}
template <class I, class F> void stable_sort(I first, I end, F less) {
  if (end - first < 2) return;
  I middle = first + (end - first) / 2;
  stable_sort(first, middle, less), stable_sort(middle, end, less), inplace_merge(first, middle, end, less);
}
template <class I> void stable_sort(I first, I end) { stable_sort(first, end, less<>()); }

template <class I, class F> void $rise(I heap, long at, long top, F& less) {
  for (; at > top && less(heap[(at - 1) / 2], heap[at]); at = (at - 1) / 2) swap(heap[at], heap[(at - 1) / 2]);
}
template <class I, class F> void $sink(I heap, long top, long size, F& less) {
  long at = top;
  for (long child; (child = 2 * at + 1) < size; at = child) {
    if (child + 1 < size && !less(heap[child + 1], heap[child])) child++;
    swap(heap[at], heap[child]);
  }
  $rise(heap, at, top, less);
}
template <class I, class F = less<>> void push_heap(I first, I end, F less = F()) { $rise(first, end - first - 1, 0, less); }
template <class I, class F = less<>> void pop_heap(I first, I end, F less = F()) {
  swap(*first, *--end), $sink(first, 0, end - first, less);
}
template <class I, class F = less<>> void make_heap(I first, I end, F less = F()) {
  for (long top = (end - first) / 2 - 1; top >= 0; top--) $sink(first, top, end - first, less);
}
template <class I, class F = less<>> void sort_heap(I first, I end, F less = F()) {
  while (end - first > 1) pop_heap(first, end--, less);
}
template <class I, class F = less<>> bool is_heap(I first, I end, F less = F()) {
  for (long at = 1; at < end - first; at++) if (less(first[(at - 1) / 2], first[at])) return false;
  return true;
}
