import { testMutantsIn } from '../support/mutation-tests.js';

testMutantsIn(['javascript']);
