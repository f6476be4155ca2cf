import { median, range } from 'd3';
import { strToU8, zipSync } from 'fflate';
import { button, field } from '../support/page.js';
import { program } from '../support/workbench.js';

/** Answers to `palindrome`, which has ten cases. With 2 for `END` they are right, and with 3 a base case is wrong. */
const ANSWERS = {
  python: [
    'py',
    'def is_palindrome(s):\n  return len(s) < END or s[0] == s[-1] and is_palindrome(s[1:-1])',
  ],
  javascript: [
    'js',
    'function isPalindrome(s) { return s.length < END || s[0] === s.at(-1) && isPalindrome(s.slice(1, -1)); }',
  ],
  c: [
    'c',
    'bool is_palindrome(char *s) { int n = strlen(s); if (n < END) return true; if (s[0] != s[n - 1]) return false; s[n - 1] = 0; return is_palindrome(s + 1); }',
  ],
  cpp: [
    'cpp',
    'bool is_palindrome(string s) { return s.size() < END || (s[0] == s.back() && is_palindrome(s.substr(1, s.size() - 2))); }',
  ],
  java: [
    'java',
    'boolean isPalindrome(String s) { int n = s.length(); return n < END || s.charAt(0) == s.charAt(n - 1) && isPalindrome(s.substring(1, n - 1)); }',
  ],
};

async function timeCheck() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  document.querySelector('[aria-keyshortcuts="Control+Enter"]').click();
  do await frame();
  while (!document.querySelector('[data-result]'));
  return performance.now() - start;
}

export async function challenges({ page, url, report }) {
  await page.goto(`${url}practice/?challenge=palindrome`);
  for (const [language, [, source]] of Object.entries(ANSWERS)) {
    await field(page, 'Language').selectOption(language);
    for (const [end, title] of [
      ['2', 'right'],
      ['3', 'wrong'],
    ]) {
      await program(page).fill(source.replace('END', end));
      const times = [];
      while (times.length < 7) times.push(await page.evaluate(timeCheck));
      report(`Check to result, ${title}, ${language}`, median(times), 'ms', 300);
    }
  }
}

/** The languages take turns, and one answer in three is wrong. */
function classOf(count) {
  const answers = Object.values(ANSWERS);
  const files = range(count).map((index) => {
    const [ending, source] = answers[index % answers.length];
    return [
      `student${index}_${1000 + index}_${9000 + index}_a.${ending}`,
      strToU8(source.replace('END', index % 3 ? '2' : '3')),
    ];
  });
  return {
    name: 'class.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(Object.fromEntries(files))),
  };
}

export async function marking({ page, url, report, devtools, metric }) {
  await page.goto(`${url}class/`);
  await field(page, 'Lesson').setInputFiles({
    name: 'a.md',
    mimeType: 'text/plain',
    buffer: Buffer.from('::challenge{name=palindrome}'),
  });
  const measured = [];
  for (const count of [5, 300, 3000]) {
    await field(page, 'Submissions').setInputFiles(classOf(count));
    const start = performance.now();
    await button(page, 'Mark').click();
    await page.getByText(`of ${count.toLocaleString('en')} pass`).waitFor({ timeout: 900_000 });
    const seconds = (performance.now() - start) / 1000;
    await devtools.send('HeapProfiler.collectGarbage');
    measured.push({ seconds, heap: (await metric('JSHeapUsedSize')) / 1e6 });
  }
  const [, small, large] = measured;
  report('marking 300 submissions', small.seconds, 's', 60);
  report('marking 3,000, against 300', large.seconds / small.seconds, 'times', 12);
  report('heap growth from 300 to 3,000', large.heap - small.heap, 'MB', 10);
}
