import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { testMutantsIn } from '../support/mutation-tests.js';

testMutantsIn(PROGRAM_LANGUAGES.filter((language) => language !== 'javascript'));
