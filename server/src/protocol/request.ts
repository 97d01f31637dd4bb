/** A request of our own. It is plain data, so that naming one loads no LSP library into the client. */
export interface Request<Params, Result> {
  readonly method: `agentsmd/${string}`;
  /** Never present: it only carries the types. */
  readonly signature?: (params: Params) => Result;
}
