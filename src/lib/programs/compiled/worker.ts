import { serve } from '$lib/programs/sandbox/worker';
import { compiledEngine } from './engine';

serve(compiledEngine);
