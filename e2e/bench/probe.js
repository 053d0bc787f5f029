// Runs in the page before its own scripts, and counts what the benchmark asks about.
/* global window, CanvasRenderingContext2D, MessageChannel, PerformanceObserver, performance, requestAnimationFrame */
const probe = (window.probe = { commits: 0, paints: 0, latencies: [], tasks: [] });

window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: () => probe.commits++,
};

new PerformanceObserver((list) =>
  probe.tasks.push(...list.getEntries().map(({ duration }) => duration)),
).observe({
  type: 'longtask',
});

let inputAt;
for (const type of ['keydown', 'pointermove']) {
  window.addEventListener(type, (event) => (inputAt = event.timeStamp), true);
}

// Every layer is reset before it is painted. A message posted then arrives once the frame has been handed over.
const { reset } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.reset = function () {
  probe.paints++;
  reset.call(this);
  if (inputAt === undefined) return;
  const [since, channel] = [inputAt, new MessageChannel()];
  inputAt = undefined;
  channel.port1.onmessage = () => probe.latencies.push(performance.now() - since);
  channel.port2.postMessage(null);
};

probe.frameTimes = async (count) => {
  const stamps = [];
  while (stamps.length <= count) {
    await new Promise(requestAnimationFrame);
    stamps.push(performance.now());
  }
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
};
