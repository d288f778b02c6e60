import { Client } from '../../client/api.ts';
import { Refused } from '../../engine/refused.ts';

class PageClient extends Client {
  /** Set by the session. Such a refusal may be the first sign of a sign-out or a ban from elsewhere. */
  onUnauthorized?: () => Promise<void>;

  override async request<Answer>(...request: Parameters<Client['request']>): Promise<Answer> {
    try {
      return await super.request<Answer>(...request);
    } catch (error) {
      if (error instanceof Refused && ['unknownCaller', 'banned'].includes(error.code)) await this.onUnauthorized?.();
      throw error;
    }
  }
}

/** The client for the page's own server. A cookie says who is calling. */
export const client = new PageClient();
