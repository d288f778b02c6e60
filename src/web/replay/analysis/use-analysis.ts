import { useEffect, useRef, useState } from 'react';
import type { Advice, Analysis } from '../../../engine/analysis.ts';
import type { MatchFile } from '../../../engine/match-file.ts';
import type { Phrase } from '../../../i18n/phrase.ts';
import { t } from '../../../i18n/translate.ts';
import type { AnalysisReply, AnalysisRequest } from './analysis.worker.ts';

interface Findings {
  /** The share of the work that is done. */
  done: number;
  analysis: Analysis | null;
  /** By position, for those that have been asked about. */
  advice: ReadonlyMap<number, Advice | null>;
  fault: Phrase | null;
}

export interface AnalysisTask extends Findings {
  /** Does nothing while the work is under way or done. */
  start(): void;
  askAbout(at: number): void;
}

const NOTHING_YET: Findings = { done: 0, analysis: null, advice: new Map(), fault: null };

/** Analyses a match in a worker, so that the replay stays quick meanwhile. */
export function useAnalysis(file: MatchFile): AnalysisTask {
  const [findings, setFindings] = useState(NOTHING_YET);
  const worker = useRef<Worker | null>(null);
  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [],
  );

  const ask = (request: AnalysisRequest): void => worker.current?.postMessage(request);
  const receive = (answer: AnalysisReply): void =>
    setFindings((before) =>
      'at' in answer
        ? { ...before, advice: new Map(before.advice).set(answer.at, answer.advice) }
        : { ...before, ...answer },
    );

  return {
    ...findings,
    askAbout: (at) => ask({ at }),
    start() {
      if (worker.current && !findings.fault) return;
      worker.current?.terminate();
      setFindings(NOTHING_YET);
      worker.current = new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
      worker.current.onmessage = ({ data }) => receive(data);
      worker.current.onerror = (event) => {
        event.preventDefault();
        receive({ fault: t('replay.workerFailed') });
      };
      ask({ file });
    },
  };
}
