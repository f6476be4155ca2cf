import { exerciseElement } from './exercise-element';
import { fillFrame } from './frame';
import { define } from './host';
import { PlayerElement } from './player-element';
import { exercisesBeside } from './second-script';

define('towerstep-player', PlayerElement);
define('towerstep-exercise', exerciseElement(exercisesBeside(document.currentScript)));

if (document.currentScript?.hasAttribute('data-fill-frame')) fillFrame();
