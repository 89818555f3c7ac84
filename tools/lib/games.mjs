// Prints the names in `ship!`, one to a line, for the shell scripts.
import { main } from './cli.mjs';
import { listGames } from './project.mjs';

await main(() => console.log(listGames().join('\n')));
