import java.util.*;import java.util.function.*;import java.util.stream.*;
public class n9{static void p(Object o){System.out.println(o);}
static class R implements AutoCloseable{public void close(){throw new IllegalStateException("close");}}
public static void main(String[]z){try(R r=new R()){throw new RuntimeException("body");}catch(RuntimeException e){p(e.getMessage());}}
}
