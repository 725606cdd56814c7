import { type Command, Option } from 'commander';
import { BEIGNET_DEVICES, deviceNamed } from '../formats/beignet/record.ts';

export function addDeviceFlag(command: Command): Command {
  const option = new Option('--device <generation>', 'the Intel generation that wrote a raw Beignet buffer');
  return command.addOption(option.choices(BEIGNET_DEVICES).argParser(deviceNamed));
}
