import type { VariantShape } from "#schemas";

/** The type of the stable API's blocks, and the marks by which a block is known to be beta. */
export function writeStableBlocks(blocks: VariantShape[]): string {
  const marks: Record<string, string>[] = [];
  const members: string[] = [];
  for (const { tag, beta, fields } of blocks) {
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

/** The types of the blocks that are calls. */
export function writeCallTypes(blocks: VariantShape[]): string {
  const tags = blocks.filter(({ isCall }) => isCall).map(({ tag }) => tag);
  return `export const CALL_TYPES = ${JSON.stringify(tags)} as const;`;
}
