// What a worker thread starts as.

import { parentPort, workerData } from 'node:worker_threads';
import { serveTasks } from '../base/threads/serve.ts';
import { SERVICES } from './services.ts';

parentPort?.on('message', serveTasks(parentPort, SERVICES, workerData));
