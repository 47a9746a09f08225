// No user runs this. The grader starts it, to start programs for it.
import { serveExecutions } from '../grade/running/spawner-process.ts';

serveExecutions();
