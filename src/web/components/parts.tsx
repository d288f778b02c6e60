import { client } from '../api/client.ts';

export { nameOfGame } from '../api/games.ts';
export { RatingMove } from './Rating.tsx';
export const fetchAnswer = <Answer,>(path: string): Promise<Answer> => client.request('GET', path);
