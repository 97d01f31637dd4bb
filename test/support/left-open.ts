const PATIENCE_SECONDS = 60;

/** mocha waits in silence for whatever a test left open, so this names it and fails the run. */
export function mochaGlobalTeardown() {
  const giveUp = () => {
    const open = process.getActiveResourcesInfo().join(', ');
    console.error(`The tests ended ${PATIENCE_SECONDS} seconds ago, but these are still open: ${open}.`);
    process.exit(1);
  };
  setTimeout(giveUp, PATIENCE_SECONDS * 1000).unref();
}
