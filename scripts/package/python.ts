// Lints, type-checks and tests the Python client, against the build. It needs gymnasium, numpy, ruff and mypy.
import { resolve } from 'node:path';
import { PYTHON, run } from './run.js';

const CLIENT = 'clients/python';
const TALLGRASS = `"${process.execPath}" "${resolve('dist/cli/main.js')}"`;

run('ruff', ['check']);
run('ruff', ['format', '--check', CLIENT, 'scripts']);
run(PYTHON, ['-m', 'mypy'], CLIENT);
run(PYTHON, ['-m', 'unittest', 'discover', '-s', 'tests'], CLIENT, { TALLGRASS });
console.log('The Python client passes ruff, mypy and its tests.');
