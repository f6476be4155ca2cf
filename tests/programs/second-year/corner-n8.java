import java.util.*;import java.util.function.*;import java.util.stream.*;
public class n8{static void p(Object o){System.out.println(o);}
static class A{static{p("sA");}}static class B extends A{static{p("sB");}}
public static void main(String[]z){new B();}
}
