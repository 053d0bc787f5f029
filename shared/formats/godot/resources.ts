// The resources of a Godot file, and those of the files that it names.
import * as z from 'zod/mini';
import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import { fileNameOf, isAbsoluteAnywhere } from '../../basics/paths';
import { checkShape } from '../shape';
import type { ReadContext } from '../source';
import { addressOf, partsOf } from './address';
import { parseResource, type Section } from './resource-text';

const id = z.union([z.string(), z.number()]);

export const reference = z.object({ type: z.enum(['ExtResource', 'SubResource']), args: z.tuple([id]) });
export type Reference = z.infer<typeof reference>;

/** Every path that is relative to it repeats its folder. */
const LONGEST_PATH = 1024;

const external = z.object({ path: z.string().check(z.maxLength(LONGEST_PATH)), uid: z.optional(z.string()) });

const REFERENCE_TYPES = new Map([
  ['ext_resource', 'ExtResource'],
  ['sub_resource', 'SubResource'],
]);

export const textIn = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Runs work on one of the named files, so that a fault names that file. */
function within<Result>(path: string | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw path && error instanceof Fault ? new Fault({ ...error.report, file: path }) : error;
  }
}

export class Resource {
  readonly type: string | undefined;

  constructor(
    readonly file: ResourceFile,
    readonly section: Section,
    type = section.attributes.type,
  ) {
    this.type = textIn(type);
  }

  /** Where it is, if the section only points to another file. */
  get address(): string | undefined {
    if (this.section.heading !== 'ext_resource') return undefined;
    const { file, section } = this;
    const { path, uid } = within(file.path, () => checkShape(section.attributes, external, section.heading));
    const isRelative = !path.includes('://') && !isAbsoluteAnywhere(path);
    return addressOf(isRelative ? file.folder + path : path, uid);
  }

  read<Value>(schema: z.ZodMiniType<Value>, name: string): Value {
    return within(this.file.path, () => checkShape(this.section.properties, schema, name));
  }
}

export class ResourceFile {
  readonly isScene: boolean;
  /** The `[resource]` of a `.tres`. */
  readonly main: Resource | undefined;
  readonly nodes: readonly Resource[];
  /** All that a reference can lead to. */
  readonly resources = new Map<string, Resource>();
  readonly folder: string;

  /** The file that is being imported has no `path`. */
  constructor(
    text: string,
    readonly path?: string,
  ) {
    const sections = within(path, () => parseResource(text));
    const main = sections.find(({ heading }) => heading === 'resource');
    this.isScene = sections[0]?.heading === 'gd_scene';
    this.main = main && new Resource(this, main, sections[0]?.attributes.type);
    this.nodes = sections.filter(({ heading }) => heading === 'node').map((node) => new Resource(this, node));
    this.folder = path?.slice(0, -fileNameOf(path).length) ?? '';
    for (const section of sections) {
      const [type, { data }] = [REFERENCE_TYPES.get(section.heading), id.safeParse(section.attributes.id)];
      if (type) this.resources.set(`${type}(${data})`, new Resource(this, section));
    }
  }

  follow({ type, args: [id] }: Reference): Resource {
    const name = `${type}(${id})`;
    const resource = this.resources.get(name);
    if (!resource) throw Fault.of('format.badField', { name }, this.path ? { file: this.path } : {});
    return resource;
  }

  /** Undefined for a value that is no reference. */
  resourceIn(value: unknown): Resource | undefined {
    const { data } = reference.safeParse(value);
    return data && this.follow(data);
  }
}

/** Each file is read once, and together they may be as large as one. */
export class NamedResources {
  private readonly files = new Map<string, ResourceFile | undefined>();
  private characters = 0;

  constructor(private readonly textOf: ReadContext['textOf']) {}

  /** Undefined if it is missing, or is not one of Godot's text files. */
  async open(address: string): Promise<ResourceFile | undefined> {
    if (!this.files.has(address)) this.files.set(address, await this.load(address));
    return this.files.get(address);
  }

  /** The resource of a `.tres`, or a fault that says why there is none. */
  async mainOf(address: string): Promise<Resource> {
    const [file, { path }] = [await this.open(address), partsOf(address)];
    if (!file) throw Fault.of(mayBeText(address) ? 'godot.missing' : 'godot.notText', { path });
    if (!file.main) throw Fault.of('format.badResource', {}, { file: path });
    return file.main;
  }

  private async load(address: string): Promise<ResourceFile | undefined> {
    const text = mayBeText(address) ? await this.textOf(address) : undefined;
    if (text === undefined) return undefined;
    this.characters += text.length;
    if (this.characters > LIMITS.xmlMegabytes * 2 ** 20)
      throw Fault.of('godot.tooLarge', { limit: LIMITS.xmlMegabytes });
    return new ResourceFile(text, partsOf(address).path);
  }
}

/** A uid alone does not tell the kind of its file. */
function mayBeText(address: string): boolean {
  const { uid, path } = partsOf(address);
  return uid === path || /\.(tres|tscn)$/i.test(path);
}
