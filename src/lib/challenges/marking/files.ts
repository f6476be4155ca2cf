import { isBinary } from '$lib/editor/file-text';
import { languageOfFile } from '$lib/engines/languages';
import { LIMITS } from '$lib/recording/limits';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { unzipSync } from 'fflate';

export const ZIP_LIMITS = { megabytes: 200, unpackedMegabytes: 500, files: 20_000 } as const;
/** The longest character is a line break of Windows in UTF-16. */
const MAX_PROGRAM_BYTES = 4 * LIMITS.source;
/** A class's zip may hold a student's, which may hold a project's. */
const MAX_NESTING = 3;

export type Unreadable = 'not-code' | 'too-long' | 'binary' | 'empty' | 'bad-zip';

export interface SubmittedFile {
  /** With the folders and zips that it is in. */
  readonly path: string;
  readonly content: { readonly source: string } | { readonly unreadable: Unreadable };
}

export class OverZipLimit extends Error {
  constructor(readonly limit: keyof typeof ZIP_LIMITS) {
    super(limit);
  }
}

/** What systems and editors leave behind, and nobody hands in. */
const isLitter = (path: string): boolean =>
  /(^|\/)(__MACOSX|__pycache__|\.[^/.][^/]*|Thumbs\.db|desktop\.ini)(\/|$)|\/$/i.test(path);

const isZip = (path: string): boolean => /\.zip$/i.test(path);

function contentOf(path: string, bytes: Uint8Array | undefined): SubmittedFile['content'] {
  if (!languageOfFile(path)) return { unreadable: 'not-code' };
  const source = bytes && legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n');
  if (source === undefined || source.length > LIMITS.source) return { unreadable: 'too-long' };
  return isBinary(source)
    ? { unreadable: 'binary' }
    : source.trim()
      ? { source }
      : { unreadable: 'empty' };
}

/** macOS writes its names in UTF-8 without saying so, and they are then read a byte at a time. */
function nameOf(entry: string): string {
  const bytes = Uint8Array.from(entry, (letter) => letter.charCodeAt(0));
  const decoded = /^[ -ÿ]*$/.test(entry) ? new TextDecoder().decode(bytes) : entry;
  return (decoded.includes('\ufffd') ? entry : decoded).replaceAll('\\', '/').normalize();
}

class Unpacker {
  readonly files: SubmittedFile[] = [];
  private unpackedBytes = 0;
  private count = 0;

  add(path: string, bytes: Uint8Array | undefined, nesting = 0): void {
    if (!isZip(path)) return void this.files.push({ path, content: contentOf(path, bytes) });
    try {
      if (!bytes || nesting === MAX_NESTING) throw new RangeError();
      // The sizes are in the zip's index, so it is refused before anything is unpacked.
      const names: string[] = [];
      unzipSync(bytes, {
        filter: ({ name, originalSize }) => (this.charge(originalSize), names.push(name), false),
      });
      const wanted = unzipSync(bytes, {
        filter: ({ name, originalSize }) =>
          !isLitter(name) &&
          (isZip(name) || (!!languageOfFile(name) && originalSize <= MAX_PROGRAM_BYTES)),
      });
      const kept = names.filter((name) => !isLitter(nameOf(name)));
      if (kept.length === 0) this.files.push({ path, content: { unreadable: 'empty' } });
      for (const name of kept) this.add(`${path}/${nameOf(name)}`, wanted[name], nesting + 1);
    } catch (error) {
      if (error instanceof OverZipLimit) throw error;
      this.files.push({ path, content: { unreadable: 'bad-zip' } });
    }
  }

  charge(bytes: number): void {
    if (++this.count > ZIP_LIMITS.files) throw new OverZipLimit('files');
    if ((this.unpackedBytes += bytes) > ZIP_LIMITS.unpackedMegabytes * 1e6)
      throw new OverZipLimit('unpackedMegabytes');
  }
}

/** Every file that was handed in, with zips unpacked. @throws OverZipLimit */
export async function submittedIn(given: readonly File[]): Promise<SubmittedFile[]> {
  if (given.some(({ name, size }) => isZip(name) && size > ZIP_LIMITS.megabytes * 1e6))
    throw new OverZipLimit('megabytes');
  if (given.length > ZIP_LIMITS.files) throw new OverZipLimit('files');
  const unpacker = new Unpacker();
  for (const file of given) {
    const path = (file.webkitRelativePath || file.name).normalize();
    if (isLitter(path)) continue;
    const isWanted = isZip(path) || (languageOfFile(path) && file.size <= MAX_PROGRAM_BYTES);
    unpacker.add(path, isWanted ? new Uint8Array(await file.arrayBuffer()) : undefined);
    if (isZip(path)) await yieldToBrowser();
  }
  return unpacker.files;
}
