// Built as tilegames.js, a classic script with both elements and their solvers. Unlike a module, it
// loads on a page that was opened from disk. What it exports is the global `tilegames`.
import './fifteen-puzzle/define.ts';
import './mine-sweeper/define.ts';
// This file is their worker too, where no element would ask for them.
import './fifteen-puzzle/advisor.ts';
import './mine-sweeper/advisor.ts';

export * as de from './texts/de.ts';
