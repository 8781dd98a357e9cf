export { compilePhrasebook, type Phrasebook } from './phrases/phrasebook.ts';
export { storylines, type Storyline } from './storylines.ts';
export { tell } from './tell.ts';
