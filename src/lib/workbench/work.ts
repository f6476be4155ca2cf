import { parsed } from '$lib/exercises/progress';
import { asProgramLanguage, type Program } from '$lib/recording/events';
import { fromBase64Url, toBase64Url } from '$lib/recording/base64url';
import { RECORDING_FRAGMENT } from '$lib/recording/fragment';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

// A program is kept in two ways, both as the same JSON: in the browser's storage, and in a link's fragment.

const LINK_PREFIX = '#v1=';
/** A link that unpacks to more than this is cut off, and so reads as damaged. */
const MAX_LINK_BYTES = 2_000_000;

/** A position in a run and what is trusted there. The numbers are bigints, as text. */
export interface Place {
  readonly at: string;
  readonly offset?: number;
  readonly depth?: number;
  readonly trusted?: readonly string[];
  readonly opened?: readonly string[];
  readonly reveal?: string;
  readonly trustsize?: number;
  /** With the next two, as the settings of those names. */
  readonly board?: string;
  readonly show?: string;
  readonly steps?: string;
}

export interface Work extends Program {
  readonly place?: Place;
}

export function workIn(json: string | undefined): Work | undefined {
  const { language, source, input, clock, place } = (parsed(json) ?? {}) as Partial<Work>;
  if (typeof source !== 'string') return undefined;
  return {
    language: asProgramLanguage(language) ?? 'python',
    source,
    input: typeof input === 'string' ? input : '',
    ...(Number.isSafeInteger(clock) && { clock }),
    place,
  };
}

const packed = (text: string): string => toBase64Url(strFromU8(deflateSync(strToU8(text)), true));

/** A fragment never reaches the server. */
export const fragmentOf = (work: Work): string => LINK_PREFIX + packed(JSON.stringify(work));

export const recordingFragmentOf = (file: string): string => RECORDING_FRAGMENT + packed(file);

export const isLink = (fragment: string): boolean => /^#v\d+=/.test(fragment);

/** Undefined if it is damaged. */
export function workInFragment(fragment: string): Work | undefined {
  if (!fragment.startsWith(LINK_PREFIX) || fragment.length > MAX_LINK_BYTES / 10) return undefined;
  try {
    const bytes = fromBase64Url(fragment.slice(LINK_PREFIX.length));
    return workIn(strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_LINK_BYTES) })));
  } catch {
    return undefined;
  }
}
