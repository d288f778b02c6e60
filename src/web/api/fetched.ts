import { useCallback, useEffect, useRef, useState } from 'react';
import { attempt } from '../components/Toasts.tsx';
import { client } from './session.ts';

/** A route's answer, and the way to ask again. The last answer stays until the next is there. */
export function useFetched<Answer>(path: string): [Answer | undefined, () => void] {
  const [answer, setAnswer] = useState<Answer>();
  const asked = useRef(0);
  const reload = useCallback(() => {
    const turn = ++asked.current;
    const fetched = client.request<Answer>('GET', path);
    attempt(fetched.then((got) => turn === asked.current && setAnswer(got)));
  }, [path]);
  useEffect(reload, [reload]);
  return [answer, reload];
}
