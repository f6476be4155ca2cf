// Drives /code/ for the parts that measure a learner's program.
import { openFile, verdict } from '../support/workbench.js';

export const openWorkbench = ({ page, url }) =>
  page.goto(`${url}code/`, { waitUntil: 'networkidle' });

/** Opening a file clears the last run. The editor draws only the lines in view, such as the first. */
export async function openProgram(page, { name, source }) {
  await openFile(page, name, source);
  await verdict(page).waitFor({ state: 'detached' });
  await page.getByRole('textbox', { name: 'Program' }).getByText(source.split('\n')[0]).waitFor();
}

/** In the page: from the click on Run until the run has been drawn. */
export async function timeRun() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  document.querySelector('[aria-keyshortcuts="Control+Enter"]').click();
  do await frame();
  while (document.querySelector('progress'));
  if (!document.querySelector('[data-player]')) {
    throw new Error(`Nothing to play: ${document.querySelector('[role=status]').innerText}`);
  }
  while (!document.querySelector('[data-picture]')) await frame();
  return performance.now() - start;
}

/**
 * In the page: times each action until layout is done. An action is a fraction of the run to drag
 * the scrubber to, or null for a press of Step. A frame is painted after every `perFrame` of them.
 */
export async function timeControls({ actions, perFrame = 50 }) {
  const root = document.querySelector('towerstep-player')?.shadowRoot ?? document;
  const player = root.querySelector('[data-player]');
  const scrubber = player.querySelector('.scrubber input');
  const step = [...player.querySelectorAll('button')].find(({ innerText }) => innerText === 'Step');
  const times = [];
  for (const fraction of actions) {
    const start = performance.now();
    if (fraction === null) step.click();
    else {
      scrubber.value = Math.round(fraction * scrubber.max);
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
    }
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    player.getBoundingClientRect();
    if (times.push(performance.now() - start) % perFrame === 0)
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  return times;
}

/** In the page: keeps each run as `lastRun`, timed at the port to the engine's sandbox. */
export function watchPort() {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (program, ...rest) {
    const [start, ended] = [performance.now(), new AbortController()];
    const run = (window.lastRun = { program, batches: [] });
    function onreport({ data: { kind, json, ending } }) {
      if (kind === 'events') run.batches.push(json);
      if (kind !== 'ending') return;
      Object.assign(run, { ending, time: performance.now() - start });
      ended.abort();
    }
    this.addEventListener('message', onreport, { signal: ended.signal });
    postMessage.call(this, program, ...rest);
  };
}
