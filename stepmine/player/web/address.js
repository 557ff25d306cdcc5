// Keeps the step in the page's address, with no rerun and no new entry in the history.

const SETTLING = 200; // browsers refuse a flood of changes

export function addressKeeper(root) {
  let timer;
  return (parameters) => {
    const path = location.pathname;
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!root.isConnected || location.pathname !== path) return;
      const address = new URL(location.href);
      address.search = new URLSearchParams(parameters);
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    }, SETTLING);
  };
}
