import { type Advice, type Analysis, adviceAt, analyse } from '../../engine/analysis.ts';
import type { MatchFile } from '../../engine/match-file.ts';
import { Timeline } from '../../engine/timeline.ts';
import { importRules } from '../../local-host/worker/rules.ts';

/** The file comes first. After its analysis, any move may be asked about. */
export type Question = { file: MatchFile } | { at: number };
export type Answer =
  { done: number } | { analysis: Analysis } | { at: number; advice: Advice | null } | { fault: string };

const tell = (answer: Answer): void => postMessage(answer);
let timeline: Timeline | undefined;

async function answer(question: Question): Promise<void> {
  if ('file' in question) {
    timeline = new Timeline(await importRules(question.file.game), question.file);
    let told = 0;
    const analysis = analyse(timeline, (done) => {
      if (done - told < 0.01) return;
      told = done;
      tell({ done });
    });
    tell({ analysis });
  } else if (timeline) tell({ at: question.at, advice: adviceAt(timeline, question.at) });
}

addEventListener('message', ({ data }) =>
  answer(data).catch((error) => tell({ fault: String(error?.message ?? error) })),
);
