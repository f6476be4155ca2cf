import { readPacked, type ReadPacked } from '$lib/hanoi/programs/packed-moves';
import ReadWorker from './read-worker?worker&inline';

/** A text this short is read before a worker could have started. */
const SHORT = 150_000;

/** Reads a program's output as moves, without holding up the page. */
export const readInWorker: ReadPacked = (text) => {
  if (text.length < SHORT) return readPacked(text);
  const worker = new ReadWorker();
  return new Promise<Awaited<ReturnType<ReadPacked>>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(text);
  }).finally(() => worker.terminate());
};
