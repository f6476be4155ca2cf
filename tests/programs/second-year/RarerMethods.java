import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class RarerMethods {
  static class A implements Cloneable{int x=1; public A clone(){try{return (A)super.clone();}catch(CloneNotSupportedException e){throw new AssertionError();}}}
  static class B{public boolean equals(Object o){return super.equals(o);} public int hashCode(){return 1;}}
  public static void main(String[] args) {
    { System.out.println(java.util.regex.Pattern.matches("a+","aa")); java.util.regex.Matcher m=java.util.regex.Pattern.compile("\\d+").matcher("a12 3"); while(m.find())System.out.print(m.group()); System.out.println(); }
    { IntSummaryStatistics s=IntStream.of(1,2).summaryStatistics(); System.out.println(s.getMax()+" "+s.getAverage()); System.out.println(); }
    { List<Integer> l=new ArrayList<>(List.of(1,2,3)); Collections.rotate(l,1); System.out.print(l+""+Collections.disjoint(l,l)); System.out.println(); }
    { Map<Integer,Integer> m=new TreeMap<>(Map.of(1,2)); m.replaceAll((k,v)->v+1); m.remove(1,9); m.putAll(Map.ofEntries(Map.entry(3,4))); m.entrySet().removeIf(e->e.getKey()>5); m.values().removeIf(v->v>9); m.keySet().remove(3); System.out.print(m+""+Map.copyOf(m)+Set.copyOf(List.of(1))); System.out.println(); }
    { TreeMap<Integer,Integer> m=new TreeMap<>(Map.of(1,2,3,4)); System.out.print(m.headMap(3,true)+""+m.tailMap(1,false)+m.descendingKeySet()+m.navigableKeySet()+m.pollLastEntry()); System.out.println(); }
    { TreeSet<Integer> s=new TreeSet<>(List.of(1,2,3)); System.out.print(s.headSet(2,true)+""+s.tailSet(2,false)+s.subSet(1,true,3,true)+s.pollLast()); System.out.println(); }
    { int[] a={3,1,2}; Arrays.sort(a,0,2); Arrays.fill(a,0,1,9); System.out.print(Arrays.toString(a)+Arrays.stream(a,0,2).sum()+Arrays.deepEquals(new int[1][1],new int[1][1])); System.out.println(); }
    { System.out.print(String.valueOf(new char[]{'a'})+"a b".strip().toUpperCase(Locale.ROOT)+"a".codePointAt(0)+"ab".regionMatches(0,"a",0,1)+"a".compareToIgnoreCase("A")+"a%d".formatted(1)+"ab".contentEquals("ab")+"a,b".split(",",2).length+"ab".subSequence(0,1)+"a".stripLeading()+String.copyValueOf(new char[]{'a'})); System.out.println(); }
    { StringBuilder b=new StringBuilder("abc"); b.replace(0,1,"z").insert(0,1).append(new char[]{'a'}).append("abc",0,1); b.setCharAt(0,'q'); System.out.print(b.indexOf("z")+""+b.lastIndexOf("a")+b.isEmpty()+new StringBuffer("a").reverse()); System.out.println(); }
    { System.out.print(Integer.highestOneBit(5)+""+Integer.numberOfTrailingZeros(8)+Integer.numberOfLeadingZeros(1)+Integer.signum(-2)+Long.bitCount(3)+Long.toBinaryString(2)+Integer.toString(5,2)+Integer.lowestOneBit(6)+Character.forDigit(3,10)+Character.digit('a',16)+Character.compare('a','b')+Integer.sum(1,2)+Long.signum(1)+Integer.SIZE+Boolean.compare(true,false)+Byte.MAX_VALUE+Short.MAX_VALUE+(int)Character.MAX_VALUE); System.out.println(); }
    { System.out.print(Math.floorMod(-1,3)+""+Math.multiplyExact(2,3)+Math.toIntExact(1L)+Math.hypot(3,4)+Math.signum(2.0)+Math.log10(10)+Math.toRadians(0)+Math.cbrt(8)); System.out.println(); }
    { System.out.print(Stream.of(1,2,3).collect(Collectors.partitioningBy(x->x>1))+""+Stream.of(1,2).collect(Collectors.toMap(x->x%1,x->x,Integer::sum))+Stream.of(1,2).collect(Collectors.toMap(x->x,x->x,(a,b)->a,TreeMap::new))+Stream.of(1).collect(Collectors.averagingInt(x->x))+Stream.of(1).collect(Collectors.toUnmodifiableList())); System.out.println(); }
    { System.out.print(Stream.generate(()->1).limit(2).count()+""+Stream.iterate(1,x->x<9,x->x*2).toList()+IntStream.range(0,2).flatMap(x->IntStream.of(x,x)).sum()+LongStream.range(0,3).sum()+Stream.of(1,2).dropWhile(x->x<2).toList()+IntStream.of(1).asDoubleStream().sum()+Stream.of(1).toArray().length+Stream.of("a").reduce(0,(n,s)->n+1,Integer::sum)+LongStream.of(1).max().getAsLong()); System.out.println(); }
    { System.out.print(new A().clone().x); System.out.println(); }
    { B x=new B(); System.out.print(x.equals(x)); assert x!=null; System.out.println(); }
    { StringTokenizer t=new StringTokenizer("1+2","+",true); while(t.hasMoreElements())System.out.print(t.nextToken()); System.out.println(); }
    { java.awt.Point p=new java.awt.Point(1,2); System.out.print(p.x+""+p.equals(new java.awt.Point(1,2))); System.out.println(); }
    { Vector<Integer> v=new Vector<>(); v.addElement(1); v.insertElementAt(2,0); v.setElementAt(3,0); System.out.print(v.elementAt(0)+""+v.firstElement()+v.lastElement()); v.removeElementAt(0); Hashtable<Integer,Integer> h=new Hashtable<>(); h.put(1,1); System.out.print(h); System.out.println(); }
    { ArrayList<Integer> l=new ArrayList<>(); l.ensureCapacity(3); l.trimToSize(); l.add(1); System.out.print(l.clone()+""+l.toArray(Integer[]::new).length); LinkedList<Integer> k=new LinkedList<>(l); k.removeFirstOccurrence(1); k.offerFirst(1); System.out.print(k.element()); System.out.println(); }
    { System.out.print(Objects.requireNonNullElse(null,1)+Objects.toString(null,"x")+Optional.of(1).or(()->Optional.of(2)).flatMap(Optional::of).filter(x->x>0).orElseGet(()->2)); Optional.empty().ifPresentOrElse(x->{},()->System.out.print(1)); System.out.println(); }
    { java.math.BigInteger b=java.math.BigInteger.TEN; System.out.print(b.modPow(b,b)+""+b.gcd(b)+b.shiftLeft(1)+b.testBit(1)+b.bitLength()+b.divideAndRemainder(b)[0]+b.toString(2)+b.max(b)); System.out.println(); }
    { java.util.concurrent.atomic.AtomicLong a=new java.util.concurrent.atomic.AtomicLong(); a.incrementAndGet(); System.out.print(a); System.out.println(); }
    { Comparator<String> c=Comparator.nullsFirst(Comparator.<String>naturalOrder()); System.out.print(c.compare(null,"a")); Function<Integer,Integer> f=Function.identity(); System.out.print(f.andThen(x->x+1).compose((Integer x)->x*2).apply(1)); System.out.println(); }
  }
}
