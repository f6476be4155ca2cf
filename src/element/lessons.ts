import { mount, unmount } from 'svelte';
import { exerciseElement, type ShowExercise } from './exercise-element';
import ExerciseRoot from './ExerciseRoot.svelte';
import { define } from './host';
import { LessonElement } from './lesson-element';
import { PlayerElement } from './player-element';
import { handOver } from './second-script';

const show: ShowExercise = (target, props) => {
  const view = mount(ExerciseRoot, { target, props });
  return () => void unmount(view);
};

// The lesson first, since it moves the others into place.
define('towerstep-lesson', LessonElement);
define('towerstep-player', PlayerElement);
define(
  'towerstep-exercise',
  exerciseElement(async () => show),
);
handOver(show);
