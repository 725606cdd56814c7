import type { ByteSource } from '../bytes/source.ts';
import type { Member } from '../formats/format.ts';

/** Enough work in hand to keep a few threads busy, and little enough to keep memory flat. */
const AHEAD = { members: 32, bytes: 40 * 2 ** 20 };

type Opening = Promise<ByteSource | undefined>;

/** Opens a container's members in order, unpacking the next few while the current one is read. */
export class ReadAhead {
  private readonly started: { opening: Opening; bytes: number }[] = [];
  private startedBytes = 0;
  private nextIndex = 0;

  constructor(
    private readonly members: readonly Member[],
    private readonly open: (member: Member) => Opening,
  ) {}

  next(): Opening {
    const opening = this.take() ?? this.open(this.members[this.nextIndex++]);
    while (this.hasRoom()) {
      const member = this.members[this.nextIndex++];
      const ahead = { opening: this.open(member), bytes: member.unpackedBytes ?? 0 };
      // A failure is reported in its turn.
      ahead.opening.catch(() => {});
      this.started.push(ahead);
      this.startedBytes += ahead.bytes;
    }
    return opening;
  }

  /** Closes whatever was opened and never taken. */
  async abandon(): Promise<void> {
    for (const { opening } of this.started.splice(0)) (await opening.catch(() => undefined))?.close();
  }

  private take(): Opening | undefined {
    const first = this.started.shift();
    this.startedBytes -= first?.bytes ?? 0;
    return first?.opening;
  }

  private hasRoom(): boolean {
    const member = this.members[this.nextIndex];
    if (member?.unpackedBytes === undefined || this.started.length >= AHEAD.members) return false;
    return this.started.length === 0 || this.startedBytes + member.unpackedBytes <= AHEAD.bytes;
  }
}
