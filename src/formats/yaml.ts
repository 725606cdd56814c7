import { CORE_SCHEMA, defineScalarTag, load, YAMLException } from 'js-yaml';
import { malformed, type Position } from '../bytes/errors.ts';

/** LLVM tags a string that would read as another type, such as an argument named `y`. */
const LLVM_STRING = defineScalarTag('!str', { resolve: (text) => text, identify: () => false });
const SCHEMA = CORE_SCHEMA.withTags(LLVM_STRING);

/** `start` is where the text is in its input: a line in a text file, or an offset in a binary. */
export function parseYaml(text: string, start: Position): unknown {
  try {
    return load(text, { schema: SCHEMA });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { line = 0, position = 0 } = error.mark ?? {};
    const where = start.line === undefined ? { offset: (start.offset ?? 0) + position } : { line: start.line + line };
    throw malformed('YAML', `damage (${error.reason})`, where);
  }
}
