import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
import * as z from 'zod/mini';
import { CALLS, GIVE_MUCH, type CallName, type Events, type WindowReply } from '#shared/bridge';
import { Fault, reportOf } from '#shared/basics/fault';
import type { Handlers } from './desktop';

/** The one way in and out of the renderer. It checks who is calling and what they send. */
export class Gateway {
  constructor(
    private readonly contents: WebContents,
    private readonly pageUrl: string,
  ) {}

  serve(handlers: Handlers, onDrop: (paths: string[]) => void): void {
    this.contents.ipc.handle(
      'call',
      async (event, name: unknown, payload: unknown): Promise<WindowReply<unknown>> => {
        try {
          if (!this.isFromPage(event) || !isCallName(name)) throw new Error('refused call');
          const handler = handlers[name] as (payload: unknown) => unknown;
          const given: unknown = typeof payload === 'string' ? JSON.parse(payload) : payload;
          const value = await handler(CALLS[name].takes.parse(given));
          return GIVE_MUCH.includes(name) ? { json: JSON.stringify(value) } : { value };
        } catch (error) {
          if (!(error instanceof Fault)) console.error(error);
          return { fault: reportOf(error) };
        }
      },
    );
    this.contents.ipc.on('drop', (event, payload: unknown) => {
      const paths = z.array(z.string()).safeParse(payload).data;
      if (paths && this.isFromPage(event)) onDrop(paths);
    });
  }

  send<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (!this.contents.isDestroyed() && !this.contents.isCrashed())
      this.contents.send(`event:${name}`, event);
  }

  private isFromPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return senderFrame === this.contents.mainFrame && senderFrame.url === this.pageUrl;
  }
}

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(CALLS, name);
