// Answers the checker of the cartridge's recordings, a line for a line.
import { createInterface } from 'node:readline';
import { replay } from './replay.js';

for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(replay(JSON.parse(line))));
