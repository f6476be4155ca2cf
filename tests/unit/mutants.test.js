import { PROGRAM_LANGUAGES } from '$lib/programs/languages';
import { testMutantsIn } from '../support/mutation-tests.js';

testMutantsIn(PROGRAM_LANGUAGES.filter((language) => language !== 'javascript'));
