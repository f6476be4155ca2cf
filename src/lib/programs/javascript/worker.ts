import { serve } from '$lib/programs/sandbox/worker';
import { javascriptEngine } from './engine';

serve(javascriptEngine);
