/**
 * Send a component's value to Streamlit at once, and by itself.
 *
 * Streamlit holds changes until a zero timer fires. If one of them comes from a fragment, it reruns
 * only that fragment, and a click elsewhere that fell into the same batch is lost. So we catch that
 * timer and fire it now. Returns false if a batch was already waiting, which the value has joined.
 */
export function sendAlone(set, name, value) {
  const { setTimeout: later } = window;
  const due = [];
  window.setTimeout = (task, delay) => (delay ? later(task, delay) : due.push(task));
  try {
    set(name, value);
  } finally {
    window.setTimeout = later;
  }
  for (const task of due) task();
  return due.length > 0;
}
