/** A clock and a display that move only when told to. */
export function manualDisplay(refreshRate = 60) {
  let time = 0;
  let callbacks = [];
  return {
    now: () => time,
    wait: (milliseconds) => void (time += milliseconds),
    requestFrame: (callback) => void callbacks.push(callback),
    get isWanted() {
      return callbacks.length > 0;
    },
    refresh(count = 1) {
      for (let frame = 0; frame < count; frame++) {
        time += 1000 / refreshRate;
        const due = callbacks;
        callbacks = [];
        due.forEach((callback) => callback());
      }
    },
  };
}
