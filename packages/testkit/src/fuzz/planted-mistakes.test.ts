import { expect, test } from "vitest";
import { handlerWith, mistakes } from "../../../../test/support/planted-handler.js";
import { fuzz } from "../index.js";

const eventsIn = (sse) => sse.match(/(^|[\r\n\uFEFF])event: ?\w+/g)?.length ?? 0;

test.each(Object.entries(mistakes))(
  "a handler that %s is caught with no help from the seed",
  async (mistake, cause) => {
    const handler = handlerWith(mistake);
    const { findings } = await fuzz(handler, { runs: 0, timeout: 500 });
    expect(
      findings.flatMap((finding) => (finding.cause.length > 0 ? finding.cause : ["always"])),
    ).toContain(cause);
    expect(Math.max(...findings.map(({ sse }) => eventsIn(sse)))).toBeLessThanOrEqual(10);
    expect(new Set(findings.map(({ replay }) => replay)).size).toBe(findings.length);

    const { replay } = findings[0];
    expect((await fuzz(handler, { replay, timeout: 100 })).findings).toMatchObject([
      { sse: findings[0].sse, kind: findings[0].kind },
    ]);
    expect((await fuzz(handlerWith(), { replay })).passed).toBe(true);
  },
);
