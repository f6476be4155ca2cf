import { PROGRAM_LANGUAGES } from '$lib/engines/languages';
import { testMutantsIn } from '../support/mutation-tests.js';

testMutantsIn(PROGRAM_LANGUAGES.filter((language) => language !== 'javascript'));
