#!/usr/bin/env node
import type { Output } from "./io.js";
import { main } from "./main.js";

/** What a shell reports for a program that a closed pipe has ended. */
const EXIT_ON_CLOSED_PIPE = 141;

function outputFor(stream: NodeJS.WriteStream): Output {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(EXIT_ON_CLOSED_PIPE);
    if (stream !== process.stderr)
      process.stderr.write(`deltafold: cannot write: ${error.message}\n`);
    process.exit(2);
  });
  return { write: (text) => void stream.write(text), isTerminal: stream.isTTY };
}

process.exitCode = await main(process.argv.slice(2), {
  // Touching `process.stdin` opens it, so that waits until a command reads it.
  stdin: { [Symbol.asyncIterator]: () => process.stdin[Symbol.asyncIterator]() },
  stdout: outputFor(process.stdout),
  stderr: outputFor(process.stderr),
  env: process.env,
});
