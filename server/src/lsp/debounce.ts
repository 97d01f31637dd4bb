/** Runs a job once calls have stopped for a while. */
export function debounce(job: () => void, milliseconds: number): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(job, milliseconds);
  };
}
