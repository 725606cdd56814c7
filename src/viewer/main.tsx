import { render } from 'preact';
import { App } from './shell/app.tsx';
import { openAtStart } from './state/session.ts';

render(<App />, document.body);
openAtStart();
