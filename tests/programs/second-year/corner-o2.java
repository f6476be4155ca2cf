import java.util.*;import java.util.function.*;import java.util.stream.*;
public class o2{static void p(Object o){System.out.println(o);}
public static void main(String[]z){StringBuilder[]b={new StringBuilder("x")};Supplier<String>s=b[0]::toString;b[0]=new StringBuilder("y");p(s.get());}
}
