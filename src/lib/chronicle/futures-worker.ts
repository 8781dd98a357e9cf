// What each thread of a long forecast runs.
import { Tinypool } from 'tinypool';
import { SYSTEMS } from '../../rules/registry.ts';
import { futurePlayer, type Future, type Futures } from './futures.ts';

const play = futurePlayer(Tinypool.workerData as Futures, SYSTEMS);

export default (runs: readonly number[]): Future[] => runs.map(play);
