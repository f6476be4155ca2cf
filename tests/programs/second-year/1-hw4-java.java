import java.util.Scanner;
public class hw4 {
public static void main(String[] args){
    Scanner sc=new Scanner(System.in);
    int choice;
    do{
        System.out.println("1)factorial 2)digit sum 3)binary 0)exit");
        choice=sc.nextInt();
        switch(choice){
            case 1: System.out.println("answer: "+fact(sc.nextInt())); break;
            case 2: System.out.println("answer: "+digitsum(sc.nextInt())); break;
            case 3:
                tobinary(sc.nextInt());
                System.out.println();
                break;
            case 0: System.out.println("bye"); System.exit(0);
            default: System.out.println("invalid choice try again");
        }
    }while(true);
}
//question 1
public static long fact(int n){
    if(n==0)return 1;
    else return n*fact(n-1);
}
//question 2
public static int digitsum(int n){
    //System.out.println("n is "+n);
    if(n<10){return n;}
    return n%10+digitsum(n/10);
}
//question 3
public static void tobinary(int n){
    if(n>1)tobinary(n/2);
    System.out.print(n%2);
}}
