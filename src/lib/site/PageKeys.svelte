<script lang="ts">
  import { isIdle, noteClick } from '$lib/player/focus';

  interface Props {
    /** Letters need the focus to be on something, unless the page has nothing else on it. */
    lettersAnywhere?: boolean;
    /** Picks out further keys that the page hears before the focused control. */
    hearsFirst?: (event: KeyboardEvent) => boolean;
    onpress: (event: KeyboardEvent) => void;
  }

  let { lettersAnywhere = false, hearsFirst, onpress }: Props = $props();

  function press(event: KeyboardEvent): void {
    const isLetter = event.key.trim().length === 1;
    if (lettersAnywhere || !isLetter || event.target !== document.body) onpress(event);
  }
</script>

<!-- The page's keys come after those of the focused control, unless that was only clicked. -->
<svelte:window
  onmousedown={noteClick}
  onkeydowncapture={(event) => (isIdle(event) || hearsFirst?.(event)) && press(event)}
  onkeydown={press}
/>
