/** Safe in text and in a quoted attribute. */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"'\r\n]/g, (character) =>
    character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`,
  );

/** XML has no way to write control characters, or half of a pair. */
export const xmlText = (text: string): string =>
  text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

/** The attributes' names are ours. `content` is HTML. */
export function tagOf(
  name: string,
  attributes: Readonly<Record<string, string>>,
  content = '',
): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${pairs.join('')}>${content}</${name}>`;
}

export const iframeTag = (src: string, title: string, height: number): string =>
  tagOf('iframe', {
    src,
    title,
    width: '100%',
    height: `${height}`,
    style: 'border: 0',
    allow: 'clipboard-write',
  });

/** These two would end or derail an inline script. They occur only in its strings. */
export const inlineScript = (source: string): string =>
  `<script>${source.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

export const inlineScripts = (sources: readonly string[]): string =>
  sources.map(inlineScript).join('');

/** A recording's file means the same with `<` escaped, and then cannot end its script element. */
export const playerTag = (attributes: Readonly<Record<string, string>>, file?: string): string =>
  tagOf(
    'towerstep-player',
    attributes,
    file && tagOf('script', { type: 'application/json' }, file.replaceAll('<', '\\u003c')),
  );

/** With the focus in the player, keys and clickers work from the start. A frame leaves it to its page. */
export const FOCUS_PLAYER = `if (self === top) document.querySelector('towerstep-player').focus()`;

interface Page {
  readonly title: string;
  readonly lang: string;
  readonly css: string;
  /** HTML, for the page's main part and for after it. */
  readonly main: string;
  readonly script: string;
}

export const plainPage = ({ title, lang, css, main, script }: Page): string => `<!doctype html>
<html lang="${escapeHtml(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
<main>${main}</main>
${script}
</body>
</html>
`;

/** A page that is all player, or all exercise. */
export const elementPage = (page: Page): string =>
  plainPage({
    ...page,
    css: `${page.css}
html,body,main,towerstep-player{height:100%;margin:0}
towerstep-exercise{max-width:64em;margin:auto}
h1{position:absolute;margin:0;clip-path:inset(50%)}`,
    main: `<h1>${escapeHtml(page.title)}</h1>${page.main}`,
  });
