export { compilePhrasebook, type Phrasebook } from './phrases/phrasebook.ts';
export { storiesSoFar, type Storyline } from './storylines.ts';
export { tell } from './tell.ts';
