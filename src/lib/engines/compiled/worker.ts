import { serve } from '../sandbox/worker';
import { compiledEngine } from './engine';

serve(compiledEngine);
