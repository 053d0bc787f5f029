import { TAKE_MUCH, type Bridge, type CallName, type Payload, type Result } from '#shared/bridge';
import { Fault } from '#shared/basics/fault';

declare global {
  interface Window {
    keyreel: Bridge<File>;
  }
}

export type Call = <Name extends CallName>(name: Name, payload: Payload<Name>) => Promise<Result<Name>>;

/** Calls the main process as if it were here: a fault there is thrown here. */
export const callerOf =
  (bridge: Bridge<File>): Call =>
  async (name, payload) => {
    const reply = await bridge.call(name, TAKE_MUCH.includes(name) ? JSON.stringify(payload) : payload);
    if ('fault' in reply) throw new Fault(reply.fault);
    return 'json' in reply ? (JSON.parse(reply.json) as Result<typeof name>) : reply.value;
  };
