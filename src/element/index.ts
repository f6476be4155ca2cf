import { LESSONS_SCRIPT } from '$lib/sharing/scripts';
import { exerciseElement } from './exercise-element';
import { fillFrame } from './frame';
import { define } from './host';
import { PlayerElement } from './player-element';
import { scriptBeside } from './second-script';

define('towerstep-player', PlayerElement);
define('towerstep-exercise', exerciseElement(scriptBeside(LESSONS_SCRIPT)));

if (document.currentScript?.hasAttribute('data-fill-frame')) fillFrame();
