import { readPacked } from '$lib/hanoi/programs/packed-moves';

self.onmessage = ({ data: text }: MessageEvent<string>) => self.postMessage(readPacked(text));
