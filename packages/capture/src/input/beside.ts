/** Bodies that a recorder has saved in files of their own. */
import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { WHOLE_FILE_BYTES, tooLarge } from "../limits.js";

/** A capture may come from anyone, so no name and no link in it leads out of its folder. */
export function readBeside(name: string, capture: string | undefined): Buffer | undefined {
  if (capture === undefined) return undefined;
  const own = dirname(resolve(capture));
  let path: string;
  try {
    // WireMock keeps stubs in `mappings`, and their bodies in `__files` next to that.
    const isStub = basename(own) === "mappings" && !/\.har$/i.test(capture);
    const folder = isStub ? join(realpathSync(dirname(own)), "__files") : realpathSync(own);
    path = realpathSync(resolve(folder, name));
    if (!path.startsWith(join(folder, sep)) || !statSync(path).isFile()) return undefined;
  } catch {
    return undefined;
  }
  if (statSync(path).size > WHOLE_FILE_BYTES) throw tooLarge("a saved body", WHOLE_FILE_BYTES);
  return readFileSync(path);
}
