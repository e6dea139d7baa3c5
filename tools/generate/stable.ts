import type { Shape } from "#schemas";

/** The type of the stable API's blocks, and the marks by which a block is known to be beta. */
export function writeStableBlocks(blocks: Shape): string {
  if (blocks.kind !== "tagged") throw new TypeError("ContentBlock must be a tagged union.");
  const marks: Record<string, string>[] = [];
  const members: string[] = [];
  for (const { tag, beta, fields } of blocks.variants) {
    if (beta) {
      marks.push({ type: tag });
      continue;
    }
    let member = `Extract<ContentBlock, { type: "${tag}" }>`;
    for (const { name, shape } of fields) {
      if (shape.kind !== "enum" || shape.beta.length === 0) continue;
      marks.push(...shape.beta.map((value) => ({ type: tag, [name]: value })));
      member = `(${member} & { ${name}: ${shape.stable.map((value) => `"${value}"`).join(" | ")} })`;
    }
    members.push(member);
  }
  return `import type { ContentBlock } from "./types.js";

export type StableBlock = ${members.join(" | ")};

export const BETA_BLOCKS: Record<string, string>[] = ${JSON.stringify(marks)};`;
}
