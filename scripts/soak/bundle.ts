// Bundles the soak with the source that it checks, which then runs much faster than as separate modules.
import { build } from 'rolldown';
import { pinBindings } from '../package/pin-bindings.js';

await build({
  input: 'build/scripts/soak/main.js',
  external: /^node:/,
  tsconfig: false,
  // Importing the entry point is what loads the games.
  plugins: [
    {
      name: 'soak',
      transform: (code) => ({ code, moduleSideEffects: true }),
      renderChunk: (code) => pinBindings(code).code,
    },
  ],
  output: { file: 'build/soak.js', codeSplitting: false, minify: false },
});
