export { list, text } from './containers.js';
export { storages } from './storages.js';
export { syntax } from './syntax.js';
