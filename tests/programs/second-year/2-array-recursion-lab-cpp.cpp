// Lab 7 - recursion on arrays
#include<iostream>
using namespace std;

int sum(int *arr, int size) {
    if(size == 0)
        return 0;
    return arr[0] + sum(arr+1, size-1);
}

int largest(int arr[], int size) {
    if(size == 1)
        return arr[0];
    int m = largest(arr, size-1);
    if(arr[size-1] > m) return arr[size-1];
    else return m;
}

bool isSorted(int arr[], int size) {
    if(size == 0 || size == 1)
        return true;
    if(arr[0] > arr[1])
        return false;
    bool remaining = isSorted(arr+1, size-1);
    return remaining;
}

void bubble(int arr[], int size) {
    if(size <= 1) return;
    for(int i=0; i<size-1; i++)
        if(arr[i] > arr[i+1]) swap(arr[i], arr[i+1]);
    bubble(arr, size-1);
}

int main() {
    int n;
    cin>>n;
    int arr[100];
    for(int i=0; i<n; i++) cin>>arr[i];
    cout<<"Sum is "<<sum(arr,n)<<endl;
    cout<<"Average is "<<(float)sum(arr,n)/n<<endl;
    cout<<"Largest is "<<largest(arr,n)<<endl;
    cout<<"Sorted? "<<isSorted(arr,n)<<endl;
    bubble(arr,n);
    cout<<"Sorted now? "<<isSorted(arr,n)<<endl;
    return 0;
}
