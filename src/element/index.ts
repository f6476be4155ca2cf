import { fillFrame } from './frame';
import { PlayerElement } from './player-element';

// A page that embeds several snippets loads this script several times.
if (!customElements.get('towerstep-player'))
  customElements.define('towerstep-player', PlayerElement);

if (document.currentScript?.hasAttribute('data-fill-frame')) fillFrame();
