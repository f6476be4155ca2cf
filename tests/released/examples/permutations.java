class Main {
    static void permute(String done, String rest) {
        if (rest.isEmpty()) System.out.println(done);
        for (int i = 0; i < rest.length(); i++) {
            permute(done + rest.charAt(i), rest.substring(0, i) + rest.substring(i + 1));
        }
    }

    public static void main(String[] args) {
        permute("", "abc");
    }
}
