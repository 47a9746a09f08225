#!/usr/bin/env node
import { runTilegames } from '../commands/tilegames.ts';

await runTilegames(process.argv.slice(2));
