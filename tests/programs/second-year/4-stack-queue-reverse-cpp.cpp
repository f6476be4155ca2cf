#include<iostream>
#include<stack>
#include<queue>
using namespace std;

void sortedInsert(stack<int> &s, int num) {
    //base case
    if(s.empty() || (!s.empty() && s.top() < num) ) {
        s.push(num);
        return ;
    }
    int n = s.top();
    s.pop();
    //recursive call
    sortedInsert(s, num);
    s.push(n);
}
void sortStack(stack<int> &stack) {
    if(stack.empty()) return ;
    int num = stack.top();
    stack.pop();
    sortStack(stack);
    sortedInsert(stack, num);
}
void rev(queue<string>& q){
    if(q.size()==0) return;
    string f=q.front(); q.pop();
    rev(q);
    q.push(f);
}
void print(stack<int> s){
    if(s.empty()){ cout<<endl; return; }
    cout<<s.top()<<" "; s.pop();
    print(s);
}
int main() {
    stack<int> s;
    s.push(5); s.push(-2); s.push(9); s.push(-7); s.push(3);
    print(s); sortStack(s); print(s);
    queue<string> q({"ram","shyam","geeta"});
    rev(q);
    for(;!q.empty();q.pop()) cout<<q.front()<<endl;
}
