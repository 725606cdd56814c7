// The inputs that are open. Each set gets a worker of its own, so opening another frees the last one's memory.
// The address says which set to show, so Back and a reload bring one back.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { describeDiagnostics } from '../../model/diagnostic.ts';
import { VIEWS, type View } from '../../render/viewer-page.ts';
import type { SessionFile } from '../protocol.ts';
import type { Opened } from '../worker/inputs.ts';
import { Engine } from './engine.ts';
import { filesOf, GIVEN, type Inputs, inputsWith } from './inputs.ts';
import { choiceParam, entryInputs, navigate, only, type Params, param, setParams } from './url.ts';

export interface Session extends Opened {
  /** Names the example, or the user's inputs. */
  id: string;
  engine: Engine;
  /** A second worker on the same files, for slow reads that must not hold up a search or a zoom. */
  errands?: Promise<Engine>;
  /** The roots of which nothing could be read. */
  failed: string[];
}

const NOTHING = { files: [], views: [], builds: [], diagnostics: [], failed: [] };

/** Started ahead of need, because starting takes as long as reading most files. */
let spare: Engine | undefined = new Engine();

/** It times pasted text on the spare worker, and starts another once a load has taken that. */
const EMPTY: Session = {
  ...NOTHING,
  id: '',
  get engine() {
    spare ??= new Engine();
    return spare;
  },
};

/** The user's own inputs, which stay open behind an example. */
export const own = signal(EMPTY);
const example = signal<Session | undefined>(undefined);
export const session = computed(() => example.value ?? own.value);

/** Why the latest inputs were not opened. */
export const refusals = signal<string[]>([]);
/** Inputs that were read only in part, and so wait for the user's word before they replace others. */
export const damaged = signal<{ accept(): void; session: Session } | undefined>(undefined);
/** What the user has just handed over, while it is read. */
export const arriving = signal<string | undefined>(undefined);

const exampleId = (view: View): string => `example of ${view}`;
const wantedId = computed(() => {
  const view = choiceParam('example', VIEWS);
  return view ? exampleId(view) : (entryInputs.value?.id ?? '');
});
/** The address is ahead of what is open. */
export const isCatchingUp = computed(() => wantedId.value !== session.value.id);

let loading: Engine | undefined;

function close(closed?: Session): void {
  if (!closed?.id) return;
  closed.engine.stop();
  closed.errands?.then((other) => other.stop());
}

export function dismiss(): void {
  close(damaged.peek()?.session);
  damaged.value = undefined;
  refusals.value = [];
}

function stopLoading(): void {
  loading?.stop();
  loading = undefined;
  arriving.value = undefined;
}

/** A later load stops this one, which then never ends. */
async function load(id: string, open: (engine: Engine) => Promise<Opened>, view?: View): Promise<Session> {
  const engine = spare ?? new Engine();
  [spare, loading] = [undefined, engine];
  try {
    const opened = await open(engine);
    const { diagnostics, failed } = await engine.ask('firstRead', opened, view);
    return { ...opened, id, engine, diagnostics, failed };
  } catch (error) {
    refusals.value = [(error as Error).message];
    return { ...NOTHING, id, engine };
  } finally {
    loading = undefined;
    arriving.value = undefined;
  }
}

const loadInputs = (inputs: Inputs, view?: View): Promise<Session> =>
  load(inputs.id, async (engine) => engine.ask('open', await filesOf(inputs)), view);

function show(slot: typeof own | typeof example, next: Session): void {
  for (const replaced of new Set([slot, example])) if (replaced.peek() !== next) close(replaced.peek());
  batch(() => {
    example.value = undefined;
    slot.value = next;
  });
}

async function followAddress(): Promise<void> {
  const [view, inputs] = [choiceParam('example', VIEWS), entryInputs.peek()];
  if (loading) stopLoading();
  if (!isCatchingUp.peek()) return;
  dismiss();
  if (view) return show(example, await load(exampleId(view), (engine) => engine.ask('openExample', view)));
  if (!inputs || inputs.id === own.peek().id) return show(own, own.peek());
  const wanted = choiceParam('view', VIEWS) ?? GIVEN.view;
  const opened = await loadInputs(inputs, wanted);
  batch(() => {
    show(own, opened);
    setParams({ view: param('view') ?? wanted ?? opened.views[0] });
    // The command line gives the older build first.
    if (inputs.files.length === 0 && !param('before') && opened.builds.length === 2) {
      setParams({ before: opened.builds[0], after: opened.builds[1] });
    }
  });
}

/** Unless they are unreadable, the inputs replace the open ones, as a step that Back undoes. */
async function change(inputs: Inputs, added: SessionFile[], choose: (opened: Session) => Params): Promise<void> {
  const roots = [...new Set(added.map(({ root }) => root))];
  const isAdding = inputs.files.length + inputs.givenRoots.length > added.length;
  stopLoading();
  dismiss();
  arriving.value = roots.join(', ');
  const opened = await loadInputs(inputs, isAdding ? 'diff' : undefined);
  const accept = (): void =>
    batch(() => {
      [damaged.value, refusals.value] = [undefined, []];
      navigate({ ...choose(opened), example: undefined }, inputs);
      show(own, opened);
    });
  const errors = opened.diagnostics.filter(({ severity }) => severity === 'error');
  const isRefused =
    roots.length > 0 && (opened.views.length === 0 || roots.every((root) => opened.failed.includes(root)));
  if (!isRefused && (errors.length === 0 || isAdding || roots.length === 0 || own.peek().views.length === 0))
    return accept();
  const paths = new Set(added.map(({ path }) => path));
  const messages = describeDiagnostics(opened.diagnostics.filter(({ origin }) => paths.has(origin.path)));
  refusals.value = [...refusals.peek(), ...messages];
  if (refusals.peek().length === 0) refusals.value = ['error: found no file that kernscope reads'];
  if (isRefused) close(opened);
  else damaged.value = { accept, session: opened };
}

export function openFiles(files: SessionFile[]): Promise<void> {
  // A link to a selection is opened first, and its files dropped in afterwards.
  const isLinked = (views: View[]): boolean => !session.peek().id && views.some((view) => view === param('view'));
  return change(inputsWith(files), files, ({ views }) => (isLinked(views) ? {} : only({ view: views[0] })));
}

/** The page goes to the view that the files make possible: a second build is compared with the first. */
export function addFiles(files: SessionFile[]): Promise<void> {
  const before = own.peek();
  return change(inputsWith([...before.files, ...files]), files, ({ views, builds }) => {
    const isCompared = builds.length > before.builds.length && views.includes('diff');
    const view = isCompared ? 'diff' : views.find((one) => !before.views.includes(one));
    const sides = isCompared && before.builds.length > 0 && { before: before.builds.at(-1), after: builds.at(-1) };
    if (example.peek()) return only({ ...sides, view: view ?? views[0] });
    return { ...sides, view: view ?? param('view') ?? views[0] };
  });
}

export function removeRoot(root: string): Promise<void> {
  const left = own.peek().files.filter((file) => file.root !== root);
  return change(inputsWith(left), [], ({ views }) =>
    only({ view: views.find((view) => view === param('view')) ?? views[0] }),
  );
}

export function errandEngine(): Promise<Engine> {
  const current = session.peek();
  if (!current.errands) {
    const engine = new Engine();
    current.errands = engine.ask('open', current.files, true).then(() => engine);
  }
  return current.errands;
}

export function showExample(view: View): void {
  navigate(only({ example: view, view, cpu: view === 'pipeline' ? 'skylake' : undefined }));
}

export function leaveExample(): void {
  navigate(only({ view: own.peek().views[0] }));
}

/** Opens what the address or the command line names, and from then on follows the address. */
export function openAtStart(): void {
  effect(() => {
    wantedId.value;
    untracked(followAddress);
  });
}
