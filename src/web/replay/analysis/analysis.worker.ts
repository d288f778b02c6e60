import { type Advice, type Analysis, adviceAt, analyse } from '../../../engine/analysis.ts';
import type { MatchFile } from '../../../engine/match-file.ts';
import { Refused } from '../../../engine/refused.ts';
import { Timeline } from '../../../engine/timeline.ts';
import type { Phrase } from '../../../i18n/phrase.ts';
import { importRules } from '../../../local-host/worker/rules.ts';

/** The file comes first. After its analysis, any move may be asked about. */
export type AnalysisRequest = { file: MatchFile } | { at: number };
export type AnalysisReply =
  { done: number } | { analysis: Analysis } | { at: number; advice: Advice | null } | { fault: Phrase };

const post = (answer: AnalysisReply): void => postMessage(answer);
let timeline: Timeline | undefined;

async function answer(request: AnalysisRequest): Promise<void> {
  if ('file' in request) {
    timeline = new Timeline(await importRules(request.file.game), request.file);
    let reported = 0;
    const analysis = analyse(timeline, (done) => {
      if (done - reported < 0.01) return;
      reported = done;
      post({ done });
    });
    post({ analysis });
  } else if (timeline) post({ at: request.at, advice: adviceAt(timeline, request.at) });
}

addEventListener('message', ({ data }) =>
  answer(data).catch((error) =>
    post({ fault: error instanceof Refused ? error.text : String(error?.message ?? error) }),
  ),
);
