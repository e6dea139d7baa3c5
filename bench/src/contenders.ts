/** Reads a response, and gives the content of its message. */
export type Contender = (response: Response) => Promise<unknown>;

/** Each loads its own library, so that no process holds another's. */
export const contenders: Record<string, () => Promise<Contender>> = {
  fold: async () => {
    const { foldMessage } = await import("@deltafold/core");
    return async (response) => (await foldMessage(response)).content;
  },
  "official SDK": async () => {
    const { sdkStream } = await import("./sdk.js");
    return async (response) => (await sdkStream(response).finalMessage()).content;
  },
};
