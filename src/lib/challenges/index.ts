// What a lesson or an element fetches when it has a challenge.
export { default as BuiltInView } from './BuiltInView.svelte';
export { default as ChallengeView } from './ChallengeView.svelte';
