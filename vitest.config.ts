import { defineConfig } from 'vitest/config';
import { byteImports } from './tools/build/byte-imports.ts';

export default defineConfig({
  plugins: [byteImports()],
  test: {
    include: ['{src,test,tools}/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
