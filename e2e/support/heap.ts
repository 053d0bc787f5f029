/**
 * What a program itself makes. The rest of the heap depends on timing: compiled code on when V8 optimises,
 * and the tables of weak maps on how full they were when it last collected.
 */
const VALUES = ['object', 'closure', 'number', 'string', 'concatenated string', 'sliced string'];

async function takeSnapshot(session) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

/** The bytes of JavaScript values that a page can still reach. */
export async function reachableBytes(session) {
  const { snapshot, nodes } = await takeSnapshot(session);
  const fields = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const typeNames = snapshot.meta.node_types[type];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (VALUES.includes(typeNames[nodes[at + type]])) bytes += nodes[at + size];
  }
  return bytes;
}
