// Strings, patterns, formats and reading. The names with a $ are explained in collections.java.

class $String {
  static Comparator<String> $ignoringCase() { return (a, b) -> a.compareToIgnoreCase(b); }
  static String join(String between, Iterable all) { StringJoiner text = new StringJoiner(between); for (Object each : all) text.add("" + each); return text.toString(); }
  static String join(String between, String... all) { return join(between, $list(all)); }
  static String format(Locale any, String format, Object... values) { return String.format(format, values); }
  static String copyValueOf(char[] all) { return new String(all); }
  static String valueOf(char[] all, int from, int count) { return new String(all, from, count); }
}
static String $toUpperCase(String text, Locale any) { return text.toUpperCase(); }
static String $toLowerCase(String text, Locale any) { return text.toLowerCase(); }
static int $lastIndexOf(String text, String part, int from) { return from < 0 ? -1 : text.substring(0, (int) Math.min(text.length(), 0L + from + part.length())).lastIndexOf(part); }
static int $lastIndexOf(String text, char part, int from) { return text.lastIndexOf("" + part, from); }
static IntStream $chars(CharSequence text) { return IntStream.range(0, text.length()).map(i -> text.charAt(i)); }
static IntStream $codePoints(String text) { return text.chars().peek(c -> { if (c >> 11 == 27) $refuse("a code point above U+FFFF"); }); }
static Stream<String> $lines(String text) {
  String[] all = text.split("\r\n?|\n", -1);
  return Arrays.stream(all, 0, all.length - (all[all.length - 1].isEmpty() ? 1 : 0));
}
static Stream<String> $lines(BufferedReader in) { return Stream.generate(() -> in.readLine()).takeWhile(line -> line != null); }
static String $indent(String text, int n) {
  return text.lines().map(line -> (n > 0 ? " ".repeat(n) + line : line.substring((int) Math.min(-(long) n, line.length() - line.stripLeading().length()))) + "\n").collect(Collectors.joining());
}
static void $getChars(CharSequence text, int from, int to, char[] all, int at) { for (char c : text.toString().substring(from, to).toCharArray()) all[at++] = c; }
static StringBuilder $appendCodePoint(StringBuilder text, int code) { return text.append(Character.toString(code)); }
static StringBuilder $append(StringBuilder text, char[] all, int from, int count) { return text.append(new String(all, from, count)); }
static String $subSequence(String text, int from, int to) { return text.substring(from, to); }
static boolean $regionMatches(String text, int at, String other, int from, int n) { return from >= 0 && from + n <= other.length() && at >= 0 && text.startsWith(other.substring(from, from + n), at); }
static StringBuilder $append(StringBuilder text, CharSequence other, int from, int to) { return text.append(other.toString().substring(from, to)); }
static int $read(InputStream in, byte[] buffer) { return in.read(buffer, 0, buffer.length); }
static int $read(InputStream in, byte[] buffer, int from, int most) {
  int n = 0;
  for (int code; n < most && (code = in.read()) >= 0; buffer[from + n++] = (byte) code) if (code > 127) $refuse("reading this text as bytes");
  return n > 0 || most == 0 ? n : -1;
}
static BigInteger $nextBigInteger(Scanner in) { return new BigInteger(in.next()); }
class StringJoiner {
  String between, before, after, text, empty;
  StringJoiner(String between) { this(between, "", ""); }
  StringJoiner(String between, String before, String after) { this.between = between; this.before = before; this.after = after; }
  StringJoiner add(CharSequence part) { text = (text == null ? "" : text + between) + part; return this; }
  StringJoiner setEmptyValue(CharSequence value) { empty = value.toString(); return this; }
  int length() { return toString().length(); }
  String toString() { return text == null && empty != null ? empty : before + (text == null ? "" : text) + after; }
}
class StringTokenizer {
  LinkedList<String> words = new LinkedList<>();
  StringTokenizer(String text) { this(text, " \t\n\r\f"); }
  StringTokenizer(String text, String stops) { this(text, stops, false); }
  StringTokenizer(String text, String stops, boolean keepsStops) {
    for (int from = 0, at = 0; at <= text.length(); at++) {
      if (at < text.length() && stops.indexOf(text.charAt(at)) < 0) continue;
      if (at > from) words.add(text.substring(from, at));
      if (keepsStops && at < text.length()) words.add("" + text.charAt(at));
      from = at + 1;
    }
  }
  String nextToken() { return words.removeFirst(); }
  String nextElement() { return nextToken(); }
  boolean hasMoreTokens() { return !words.isEmpty(); }
  boolean hasMoreElements() { return hasMoreTokens(); }
  int countTokens() { return words.size(); }
}
class Pattern {
  String source;
  Pattern(String source) { this.source = source; }
  static Pattern compile(String source) { return new Pattern(source); }
  static boolean matches(String source, String text) { return text.matches(source); }
  Matcher matcher(String text) { return new Matcher(source, text); }
  String[] split(String text) { return text.split(source); }
  Stream<String> splitAsStream(String text) { return Arrays.stream(split(text)); }
}
interface MatchResult { int start(); int end(); String group(); String group(int n); }
class Matcher implements MatchResult {
  String source, text;
  int[] found;
  int from;
  Matcher(String source, String text) { this.source = source; this.text = text; }
  boolean matches() { return (found = text.$find("^(?:" + source + ")\\z", 0)) != null; }
  boolean find() {
    found = text.$find(source, from);
    from = found == null ? text.length() + 1 : Math.max(end(), start() + 1);
    return found != null;
  }
  int $edge(int index) { if (found == null) throw new IllegalStateException("No match found"); return found[index]; }
  int start() { return $edge(0); }
  int end() { return $edge(1); }
  String group() { return group(0); }
  String group(int n) { return $edge(2 * n) < 0 ? null : text.substring(found[2 * n], found[2 * n + 1]); }
  int start(int n) { return $edge(2 * n); }
  int end(int n) { return $edge(2 * n + 1); }
  int groupCount() { return "".$find(source + "|", 0).length / 2 - 1; }
  boolean find(int at) { from = at; return find(); }
  boolean lookingAt() { if (find(0) && start() == 0) return true; reset(); return false; }
  Matcher reset() { found = null; from = 0; return this; }
  String replaceAll(String fresh) { return text.replaceAll(source, fresh); }
  Stream<MatchResult> results() { return Stream.generate(() -> find() ? (MatchResult) $copy(this) : null).takeWhile(x -> x != null); }
}
class Level {
  static final Level SEVERE = new Level("SEVERE", 6), WARNING = new Level("WARNING", 5), INFO = new Level("INFO", 4), FINE = new Level("FINE", 2);
  String name;
  int rank;
  Level(String name, int rank) { this.name = name; this.rank = rank; }
  String toString() { return name; }
}
// As Java sets it up: INFO and above go to the error output.
class Logger {
  static Logger getLogger(String name) { return new Logger(); }
  static Logger getGlobal() { return new Logger(); }
  boolean isLoggable(Level level) { return level.rank >= Level.INFO.rank; }
  void log(Level level, String text) { if (isLoggable(level)) System.err.println(level + ": " + text); }
  void log(Level level, Supplier<String> text) { if (isLoggable(level)) log(level, text.get()); }
  void severe(String text) { log(Level.SEVERE, text); }
  void warning(String text) { log(Level.WARNING, text); }
  void info(String text) { log(Level.INFO, text); }
  void info(Supplier<String> text) { log(Level.INFO, text); }
  void fine(String text) {}
  void fine(Supplier<String> text) {}
}
class ParseException extends Exception {
  int offset;
  ParseException(String message, int offset) { super(message); this.offset = offset; }
  int getErrorOffset() { return offset; }
}
class Locale {
  static Locale US = new Locale(), ROOT = US, ENGLISH = US, UK = US;
  static void setDefault(Locale any) {}
}
static void $printf(PrintStream out, Locale any, String format, Object... values) { out.printf(format, values); }
class NumberFormat {
  static NumberFormat getInstance() { return new DecimalFormat("#,##0.###"); }
  String format(long x) { return null; }
  String format(double x) { return null; }
}
class DecimalFormat extends NumberFormat {
  String pattern, currency;
  DecimalFormat(String written) {
    currency = written.startsWith("$") ? "$" : "";
    pattern = written.substring(currency.length());
    if (!pattern.matches("(#+,)?#*0*([.]0*#*)?")) $refuse("the pattern " + written);
  }
  String format(long x) { if (Math.abs(x) > 1L << 53) $refuse("a DecimalFormat on a long this large"); return format((double) x); }
  String format(double x) {
    if (!Double.isFinite(x)) return x != x ? "NaN" : (x < 0 ? "-" : "") + currency + "∞";
    String[] wanted = (pattern + ".").split("[.]", -1), parts = ($rounded(Math.abs(x), wanted[1].length()) + ".").split("[.]", -1);
    String whole = parts[0].equals("0") ? "" : parts[0], rest = parts[1];
    while (rest.endsWith("0") && wanted[1].charAt(rest.length() - 1) == '#') rest = rest.substring(0, rest.length() - 1);
    int least = pattern.contains("0") ? wanted[0].replaceAll("[^0]", "").length() : 1;
    while (whole.length() < Math.max(least, rest.isEmpty() ? 1 : 0)) whole = "0" + whole;
    if (pattern.contains(",")) whole = whole.replaceAll("\\B(?=(\\d{3})+$)", ",");
    return (Math.copySign(1, x) < 0 ? "-" : "") + currency + whole + (rest.isEmpty() ? "" : "." + rest);
  }
}
class StreamTokenizer {
  static final int TT_EOF = -1, TT_NUMBER = -2, TT_WORD = -3;
  Scanner in;
  double nval;
  String sval;
  int ttype;
  StreamTokenizer(Reader source) { in = new Scanner(source); }
  int nextToken() {
    if (!in.hasNext()) return ttype = TT_EOF;
    if (in.hasNextDouble()) { nval = in.nextDouble(); return ttype = TT_NUMBER; }
    if (!(sval = in.next()).matches("[A-Za-z]\\w*")) $refuse("a StreamTokenizer on " + sval);
    return ttype = TT_WORD;
  }
}
