import { type GameFlags, installedGames } from './installation.ts';
import { EXIT, print } from './output.ts';

export async function games(flags: GameFlags & { json?: boolean }): Promise<number> {
  for (const { id, name, seats, bots } of (await installedGames(flags)).manifests) {
    const { min, max } = seats;
    const range = min === max ? `${min}` : `${min}-${max}`;
    print(
      flags.json,
      { id, seats: { min, max }, bots },
      () => `${id.padEnd(13)} ${name.padEnd(21)} ${`${range} seats`.padEnd(12)}bots: ${bots.join(', ')}`,
    );
  }
  return EXIT.fine;
}
