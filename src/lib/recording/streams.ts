import { fromBase64Url } from './base64url';
import { BadFile } from './file';
import { RECORDING_FRAGMENT } from './fragment';
import { MAX_FILE_BYTES } from './limits';

/** A file's text as it arrives. Undefined if it breaks off. @throws BadFile */
export async function textInStream(
  stream: ReadableStream<Uint8Array>,
): Promise<string | undefined> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      if ((bytes += chunk.length) > MAX_FILE_BYTES) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  const text = await new Response(stream.pipeThrough(limit)).text().catch(() => undefined);
  if (bytes > MAX_FILE_BYTES) throw new BadFile({ kind: 'too-large' });
  return text;
}

/** @throws BadFile */
export async function textInFragment(fragment: string): Promise<string> {
  const packed = new ReadableStream<BufferSource>({
    pull(onward) {
      onward.enqueue(fromBase64Url(fragment.slice(RECORDING_FRAGMENT.length)));
      onward.close();
    },
  });
  const text = await textInStream(packed.pipeThrough(new DecompressionStream('deflate-raw')));
  if (text === undefined) throw new BadFile({ kind: 'not-json' });
  return text;
}
