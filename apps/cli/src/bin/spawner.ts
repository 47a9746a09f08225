// No user runs this. The grader starts it, to start programs for it.
import { serveExecutions } from '@tilegames/grader/spawner';

serveExecutions(process.argv[2]!);
