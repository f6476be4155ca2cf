<script lang="ts">
  import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

  interface Props {
    label: string;
    maxBytes: (name: string) => number;
    /** For a toolbar: no frame. */
    quiet?: boolean;
    /** The text is undefined for a file that is too large. */
    onopen: (name: string, text: string | undefined) => void;
  }

  let { label, maxBytes, quiet = false, onopen }: Props = $props();

  async function read({
    currentTarget: input,
  }: Event & { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes =
      file.size > maxBytes(file.name) ? undefined : new Uint8Array(await file.arrayBuffer());
    // So that the same file can be opened again once it has been changed.
    input.value = '';
    onopen(file.name, bytes && legacyHookDecode(bytes, 'utf-8'));
  }
</script>

<label class={{ quiet }}>{label}<input type="file" onchange={read} /></label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
    min-height: 2.25em;
    padding: 0 0.75em;
    border: 1px solid var(--border);
    border-radius: 0.6em;
    background: var(--surface);
    font-weight: 500;
    white-space: nowrap;
  }
  .quiet {
    min-height: 1.85em;
    padding: 0 0.45em;
    border-color: transparent;
    color: var(--muted);
  }
  .quiet:hover {
    background: var(--shade);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
