/*********************************************************************
** Program: hashtable.cpp
** Description: word counter, separate chaining. All of the chain
**              functions have to be recursive (no loops!!)
*********************************************************************/
#include <iostream>
#include <cstring>
using namespace std;

struct node
{
    char * word;
    int count;
    node * next;
};

class table
{
    public:
        table(int size = 5);
        ~table();
        int add(const char * word) { return add(hash_table[hash(word) % size], word); }
        int display_all(int index = 0) const;
    private:
        node ** hash_table;
        int size;
        unsigned hash(const char * key) const { return *key ? *key + 31u * hash(key + 1) : 7u; }
        int add(node * & head, const char * word);
        int display(node * head) const;
        void remove_all(node * & head);
};

table::table(int size) : hash_table(new node * [size]()), size(size) {}

table::~table()
{
    for (int i = 0; i < size; ++i)
        remove_all(hash_table[i]);
    delete [] hash_table;
}

//keeps each chain sorted, returns how many times the word was seen
int table::add(node * & head, const char * word)
{
    if (!head || strcmp(word, head -> word) < 0)
    {
        node * temp = new node;
        temp -> word = new char[strlen(word) + 1];
        strcpy(temp -> word, word);
        temp -> next = head;
        head = temp;
        return temp -> count = 1;
    }
    if (!strcmp(word, head -> word))
        return ++head -> count;
    return add(head -> next, word);
}

int table::display(node * head) const
{
    if (!head) return 0;
    cout << ' ' << head -> word << '(' << head -> count << ')';
    return 1 + display(head -> next);
}

int table::display_all(int index) const
{
    if (index == size) return 0;
    cout << '[' << index << ']';
    int n = display(hash_table[index]);
    cout << endl;
    return n + display_all(index + 1);
}

void table::remove_all(node * & head)
{
    if (!head) return;
    remove_all(head -> next);
    delete [] head -> word;
    delete head;
    head = NULL;
}

int main()
{
    table my_table;
    char buffer[200];
    cin.get(buffer, 200, '\n');
    for (char * tok = strtok(buffer, " ,."); tok; tok = strtok(NULL, " ,."))
        my_table.add(tok);
    int total = my_table.display_all();
    cout << total << " different words" << endl;
    return 0;
}
