/** Begins a fragment that holds a recording's file, deflated and in base64url. */
export const RECORDING_FRAGMENT = '#r1=';

export const holdsRecording = (fragment: string): boolean =>
  fragment.startsWith(RECORDING_FRAGMENT);
