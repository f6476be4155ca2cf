import { checkList, type CheckRequest } from './checking';
import { buffersOf } from './packed-moves';

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => {
  const result = checkList(data);
  const transfer =
    result.kind === 'read' ? result.runs.flatMap(({ moves }) => buffersOf(moves)) : [];
  postMessage(result, { transfer });
});
