import { isReceiver } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';

/** How a call's argument is written, such as `node.left`. It is empty if that is not known. */
export function argumentText(call: RecordedCall, parameter: number): string {
  const text = call.recording.program.source.slice(call.from ?? 0, call.to ?? 0);
  const written: string[] = [];
  // From the end, because what is called may have brackets of its own.
  let [depth, end, at] = [0, text.length - 1, text.length - 1];
  for (; at >= 0; at--) {
    const sign = text.charAt(at);
    if (')]}'.includes(sign)) depth++;
    else if ('([{'.includes(sign)) depth--;
    if (depth === 0 || (depth === 1 && sign === ',')) {
      written.unshift(text.slice(at + 1, end).trim());
      end = at;
    }
    if (depth === 0) break;
  }
  if (isReceiver(call.definition.parameters[0]?.name ?? '')) written.unshift(text.slice(0, at));
  return written[parameter] ?? '';
}
