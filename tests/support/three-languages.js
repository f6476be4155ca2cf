/** It would end a script, an attribute and a CDATA section, and then run. */
export const MARKUP = `</script>]]>'><img src=x onerror=hit()>&amp;`;

export const FACTORIAL_JAVA = `public class Factorial {
    /** Multiplies ${MARKUP} up to n. */
    static int factorial(int n) {
        if (n == 0) return 1;
        return n * factorial(n - 1);
    }
    public static void main(String[] args) {
        System.out.println("${MARKUP}" + factorial(3));
    }
}
`;

/** It needs Factorial.java beside it. */
export const THREE_LANGUAGES = `# Three languages

:::player{name=sort depth=2}
\`\`\`python
def sort(a):
    """Returns a in order."""
    if len(a) <= 1:
        return a
    mid = len(a) // 2
    return sorted(sort(a[:mid]) + sort(a[mid:]))

print(sort([5, 2, 8, 1]))
\`\`\`
:::

Look at :show[the left half]{call="sort([5, 2])"}.

::storyboard{program=sort}

::chart{program=sort}

## Java

::player{program=Factorial.java depth=2}

## C

:::exercise{kind=predict call="twice(2)" only=return input=3}
\`\`\`c
#include <stdio.h>
int twice(int n) {
    if (n == 0) return 1;
    return 2 * twice(n - 1);
}
int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\\n", twice(n));
}
\`\`\`
:::

:::check{answer=1000}
What is ten cubed?

> Three tens.
:::

:::check
Which are even?

- [x] two
- [ ] three
  > Three is odd.
- [x] four
:::
`;
