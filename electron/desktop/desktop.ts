import type { BrowserWindow } from 'electron';
import type { FaultReport } from '#shared/basics/fault';
import type { CallName, Payload, Result } from '#shared/bridge';
import type { Ledger } from '#shared/engine/ledger';
import type { WindowCall } from '../arguments';
import type { Access } from '../files/access';
import type { Backups } from '../files/backups';
import { Games } from '../files/game/games';
import type { SettingsStore } from '../files/settings-store';
import type { CloseGuard } from './close-guard';
import type { Gateway } from './gateway';
import type { JobRunner } from './job-runner';
import type { NativeLanguage } from './language';
import type { AppMenu } from './menu';
import type { Opener } from './opener';

/** What the handlers of the window's calls work with. */
export interface Desktop {
  /** The command line that started the program. */
  readonly call: WindowCall;
  readonly ledger: Ledger;
  readonly window: BrowserWindow;
  readonly gateway: Gateway;
  readonly menu: AppMenu;
  readonly closeGuard: CloseGuard;
  readonly opener: Opener;
  readonly jobs: JobRunner;
  readonly access: Access;
  readonly settings: SettingsStore;
  readonly backups: Backups;
  readonly language: NativeLanguage;
  /** Damaged files that the designer has yet to be told of. */
  readonly setAside: FaultReport[];
}

type Answer<Value> = Value extends undefined ? Value | ReturnType<() => void> : Value;

export type Handlers = {
  [Name in CallName]: (payload: Payload<Name>) => Answer<Result<Name>> | Promise<Answer<Result<Name>>>;
};

/** For one call of the window. */
export const gamesOf = (access: Access): Games => new Games(access.surveys.values());
