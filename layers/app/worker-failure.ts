export function workerFailure(cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`A worker thread failed (${reason}); try again, or give --workers 1.`, { cause });
}
