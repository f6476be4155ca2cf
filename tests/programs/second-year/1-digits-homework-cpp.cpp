//hw5 recursion - no loops allowed!!
#include <iostream>
using namespace std;

int sumDigits(int n){
  if(n<10){
    return n;
  }
  return n%10+sumDigits(n/10);
}

int digitalRoot(int n){
  if(n<10) return n;
  return digitalRoot(sumDigits(n));
}

int reverseNum(int n,int acc=0){
  if(n==0) return acc;
  return reverseNum(n/10,acc*10+n%10);
}

void writeVertical(int n){
  if(n>=10) writeVertical(n/10);
  cout<<n%10<<endl;
}

int main(){
  int num;
  cout<<"enter a number: ";
  cin>>num;
  cout<<"sum of digits: "<<sumDigits(num)<<endl;
  cout<<"digital root: "<<digitalRoot(num)<<endl;
  cout<<"reversed: "<<reverseNum(num)<<endl;
  writeVertical(num);
  //system("pause");
  return 0;
}
