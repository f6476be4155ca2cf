// Assignment 5 - recursion practice (no loops allowed in the functions!)
#include <iostream>
#include <string>
#include <algorithm>
#include <cctype>
#include <set>
#include <bitset>
using namespace std;

bool isPal(string);
string toBase(unsigned, unsigned = 2);
void anagrams(string, string, set<string, greater<string> >&);

int main() {
	string line;
	char choice;
	bool done = false;
	while (!done && cin.get(choice)) {
		getline(cin >> ws, line);
		switch (choice) {
		case 'p': case 'P': {
			string clean = line;
			clean.erase(remove_if(clean.begin(), clean.end(), [](unsigned char c) { return !isalnum(c); }), clean.end());
			transform(clean.begin(), clean.end(), clean.begin(), ::tolower);
			cout << '"' << line << "\" is " << (isPal(clean) ? "" : "NOT ") << "a palindrome\n";
			break;
		}
		case 'b': {
			int n = atoi(line.c_str());
			cout << toBase(n) << " " << toBase(n, 16) << " (check: " << bitset<12>(n) << " "
				<< hex << uppercase << n << dec << ")\n";
			break;
		}
		case 'a': {
			set<string, greater<string> > all;
			anagrams("", line, all);
			cout << all.size() << " anagrams, from " << *all.rbegin() << " to " << *all.begin() << endl;
		} break;
		default:
			done = true;
		}
	}
	cout << "Goodbye!" << endl;
}

bool isPal(string s) {
	return s.length() < 2 || (s[0] == s.back() && isPal(s.substr(1, s.length() - 2)));
}

string toBase(unsigned n, unsigned b) {
	return (n >= b ? toBase(n / b, b) : "") + "0123456789ABCDEF"[n % b];
}

void anagrams(string soFar, string rest, set<string, greater<string> >& out) {
	if (rest == "") out.insert(soFar);
	for (int i = 0; i < rest.length(); i++) // ok the TA said this loop is fine
		anagrams(soFar + rest[i], string(rest).erase(i, 1), out);
}
