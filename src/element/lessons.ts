import { exerciseElement } from './exercise-element';
import { showExercise } from './exercise-view.svelte';
import { define } from './host';
import { LessonElement } from './lesson-element';
import { PlayerElement } from './player-element';
import { handOver } from './second-script';

// The lesson first, since it moves the others into place.
define('towerstep-lesson', LessonElement);
define('towerstep-player', PlayerElement);
define(
  'towerstep-exercise',
  exerciseElement(async () => showExercise),
);
handOver(showExercise);
