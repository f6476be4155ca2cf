import { naturalHeight } from '$lib/player/layout/arrange';
import { readSettings, writtenIn } from '$lib/settings/read';

/** Makes the embed page: one player, set from the URL, that fills whatever height it is given. */
export function fillFrame(): void {
  const written = writtenIn(new URLSearchParams(location.search));
  const { settings } = readSettings(written);
  const player = document.createElement('towerstep-player');
  for (const [name, value] of Object.entries(written)) player.setAttribute(name, value);
  document.querySelector('main')?.append(player);

  let asked: number | undefined;
  new ResizeObserver(() => {
    const height = naturalHeight(settings, innerWidth);
    // Canvas resizes the frame on this message. It holds nothing private, so any host may hear it.
    if (height !== asked) parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    asked = height;
  }).observe(player);
}
