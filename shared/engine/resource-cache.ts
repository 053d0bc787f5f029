import { Ledger } from './ledger';

interface Entry<Resource> {
  users: number;
  /** Tells the newest load from ones that it overtook. */
  loads: number;
  resource?: Resource;
  error?: unknown;
}

interface Source<Resource> {
  load(key: string): Promise<Resource>;
  free(resource: Resource): void;
  /** A resource has arrived, or failed to. */
  onChange(): void;
}

/** Loads a resource once however many hold it, and frees it when the last lets go. */
export class ResourceCache<Resource> {
  private readonly entries = new Map<string, Entry<Resource>>();

  constructor(
    private readonly source: Source<Resource>,
    private readonly ledger = new Ledger(),
  ) {}

  /** Returns the function that lets go. */
  hold(key: string): () => void {
    const entry = this.entries.get(key) ?? { users: 0, loads: 0 };
    this.entries.set(key, entry);
    if (entry.users++ === 0) void this.reload(key);

    let isHeld = true;
    return this.ledger.track('sheet', key, () => {
      if (!isHeld) return;
      isHeld = false;
      if (--entry.users > 0) return;
      this.entries.delete(key);
      if (entry.resource) this.source.free(entry.resource);
    });
  }

  /** Returns a function that holds some keys in place of those before, so that one in both is not loaded again. */
  holder(): (keys: Iterable<string>) => void {
    let releases: (() => void)[] = [];
    return (keys) => {
      const held = [...keys].map((key) => this.hold(key));
      for (const release of releases) release();
      releases = held;
    };
  }

  /** Undefined until it has loaded. */
  get(key: string): Resource | undefined {
    return this.entries.get(key)?.resource;
  }

  /** Why there is no resource, if loading failed. */
  errorOf(key: string): unknown {
    const entry = this.entries.get(key);
    return entry?.resource ? undefined : entry?.error;
  }

  get keys(): string[] {
    return [...this.entries.keys()];
  }

  /** The old resource serves until the new one is whole, and stays if that never comes. */
  async reload(key: string): Promise<void> {
    const entry = this.entries.get(key);
    if (!entry) return;
    const load = ++entry.loads;
    const isWanted = () => entry.users > 0 && entry.loads === load;
    try {
      const resource = await this.source.load(key);
      if (!isWanted()) return this.source.free(resource);
      if (entry.resource) this.source.free(entry.resource);
      entry.resource = resource;
    } catch (error) {
      if (!isWanted()) return;
      entry.error = error;
    }
    this.source.onChange();
  }
}
