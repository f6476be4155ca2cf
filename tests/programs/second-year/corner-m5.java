import java.util.*;import java.util.function.*;import java.util.stream.*;
public class m5{static void p(Object o){System.out.println(o);}
public static void main(String[]z){var a=new Object(){int n=0;};p(a.n);}
}
