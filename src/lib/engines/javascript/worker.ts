import { serve } from '../sandbox/worker';
import { javascriptEngine } from './engine';

serve(javascriptEngine);
