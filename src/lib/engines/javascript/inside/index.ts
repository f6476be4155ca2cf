import { startNode } from './node';
import { Hooks } from './tracing/hooks';

// This script is run in two realms. The hooks have one to themselves, so that a program which
// replaces `Array.prototype.map`, say, does not have its own code run by them.
Object.assign(globalThis, {
  $$hooks: (...values: ConstructorParameters<typeof Hooks>) => new Hooks(...values),
  $$node: startNode,
});
