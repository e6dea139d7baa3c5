export interface Output {
  write(text: string): void;
  isTerminal: boolean;
}

/** Everything that a command needs of its process. */
export interface Io {
  stdin: AsyncIterable<Uint8Array>;
  stdout: Output;
  stderr: Output;
  env: Record<string, string | undefined>;
}

export const EXIT = { ok: 0, faulty: 1, unusable: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Wrong usage, or a file that cannot be read. It is reported in one line. */
export class UsageError extends Error {}
