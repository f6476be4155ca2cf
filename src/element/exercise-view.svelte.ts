import { mount, unmount } from 'svelte';
import type { ShowExercise } from './exercise-element';
import ExerciseRoot from './ExerciseRoot.svelte';

export const showExercise: ShowExercise = (target, first) => {
  const props = $state({ ...first });
  const view = mount(ExerciseRoot, { target, props });
  return { update: (next) => Object.assign(props, next), remove: () => void unmount(view) };
};
