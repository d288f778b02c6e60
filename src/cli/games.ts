import { installedGames } from './installation.ts';
import { EXIT, print } from './output.ts';

export async function games({ json }: { json?: boolean }): Promise<number> {
  for (const { id, name, seats, bots } of (await installedGames()).manifests) {
    const { min, max } = seats;
    const range = min === max ? `${min}` : `${min}-${max}`;
    print(
      json,
      { id, seats: { min, max }, bots },
      () => `${id.padEnd(14)}${name.padEnd(22)}${`${range} seats`.padEnd(12)}bots: ${bots.join(', ')}`,
    );
  }
  return EXIT.fine;
}
