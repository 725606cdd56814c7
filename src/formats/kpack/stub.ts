import { InputError } from '../../bytes/errors.ts';

export function members(): never {
  throw new InputError('kpack', "this library's device code has moved to a .kpack archive");
}
