// Tests the Python client against the build. PYTHON names the interpreter.
import { resolve } from 'node:path';
import { run } from './run.js';

const PYTHON = process.env.PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');
const TALLGRASS = `"${process.execPath}" "${resolve('dist/cli/main.js')}"`;

run(PYTHON, ['-m', 'unittest', 'discover', '-s', 'tests'], 'clients/python', { TALLGRASS });
