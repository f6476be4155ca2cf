const MARKS = /^<towerstep-(player|exercise)| data-(task|choice|show|chart|storyboard)\b/;

/** The tags that a built lesson's directives became, in order, each with its attributes. */
export function directivesIn(html) {
  const [article] = /<article[^]*?<\/article>/.exec(html);
  return [...article.matchAll(/<([\w-]+)((?: [\w-]+(?:="[^"]*")?)*)>/g)]
    .filter(([tag]) => MARKS.test(tag))
    .map(([, element, attributes]) => {
      const pairs = [...attributes.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(
        ([, name, value = '']) => [name, value.replaceAll('&#x26;', '&')],
      );
      return { element, ...Object.fromEntries(pairs) };
    });
}
