import * as c from './c/index.js';
import * as cpp from './cpp/index.js';
import * as java from './java/index.js';
import * as javascript from './javascript/index.js';
import * as python from './python/index.js';

export const LANGUAGES = { python, javascript, c, cpp, java };
