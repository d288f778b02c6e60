import type { FastifyBaseLogger } from 'fastify';
import { Redis } from 'ioredis';
import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import type { Link } from './bus.ts';

const PREFIX = 'turnhall:';
const RECONNECT_MS = 500;

/** Redis's publish and subscribe. While Redis is away, messages are dropped and not queued. */
export function redisLink(url: string, log: FastifyBaseLogger, deliver: (topic: string, data: unknown) => void): Link {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Refused('badRedis', 'The value of --redis must be an address like redis://host:6379.');
  }
  const node = randomHex(8);
  const topics = new Set<string>();
  const options = { enableOfflineQueue: false, autoResubscribe: false, retryStrategy: () => RECONNECT_MS };
  const [publisher, subscriber] = [new Redis(url, options), new Redis(url, options)];
  const ignore = (): void => undefined;

  let reachable = true;
  publisher.on('error', ignore);
  subscriber.on('error', () => {
    if (reachable) log.warn('Redis cannot be reached; play goes on more slowly');
    reachable = false;
  });
  subscriber.on('ready', () => {
    reachable = true;
    if (topics.size > 0) subscriber.subscribe(...topics).catch(ignore);
  });
  subscriber.on('message', (channel, text) => {
    try {
      const [sender, data] = JSON.parse(text);
      if (sender !== node) deliver(channel.slice(PREFIX.length), data);
    } catch {
      log.warn({ channel }, 'a message from Redis could not be read');
    }
  });

  return {
    send(topic, data) {
      publisher.publish(PREFIX + topic, JSON.stringify([node, data])).catch(ignore);
    },
    follow(topic) {
      topics.add(PREFIX + topic);
      subscriber.subscribe(PREFIX + topic).catch(ignore);
    },
    unfollow(topic) {
      topics.delete(PREFIX + topic);
      subscriber.unsubscribe(PREFIX + topic).catch(ignore);
    },
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
