// Hands a shared link to ui/share.py. Browsers keep the part after # from the server.

export default function render({ parentElement, data, setStateValue }) {
  const handOver = () => {
    const fragment = location.hash.slice(1);
    if (!parentElement.isConnected || !fragment.startsWith(data.prefix)) return;
    // The data leaves the address, which would otherwise be wrong after the first change.
    history.replaceState(history.state, "", location.pathname + location.search);
    setStateValue("link", { text: fragment.slice(0, data.longest + 1), at: Date.now() });
  };
  handOver();
  window.addEventListener("hashchange", handOver);
  return () => parentElement.isConnected || window.removeEventListener("hashchange", handOver);
}
