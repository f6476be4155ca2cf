/** Safe in text and in a quoted attribute. */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"'\r\n]/g, (character) =>
    character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`,
  );

interface Page {
  readonly title: string;
  readonly fonts: string;
  /** HTML, for the page's main part and for after it. */
  readonly main: string;
  readonly script: string;
}

/** A plain page that is all player. */
export const playerPage = ({ title, fonts, main, script }: Page): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${fonts}
html,body,main,towerstep-player{height:100%;margin:0}
h1{position:absolute;margin:0;clip-path:inset(50%)}</style>
</head>
<body>
<main><h1>${escapeHtml(title)}</h1>${main}</main>
${script}
</body>
</html>
`;
