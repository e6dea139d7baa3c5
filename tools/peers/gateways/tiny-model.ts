/** A GGUF file for llama.cpp with seeded random weights. It says words at random, which is enough to test a server. */

const WIDTH = 64;
const ALIGNMENT = 32;
const TYPE = { u32: 4, i32: 5, f32: 6, string: 8, array: 9 };
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 };

const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number): Buffer => Buffer.concat([u32(value), u32(0)]);
const f32 = (value: number): Buffer => Buffer.from(Float32Array.of(value).buffer);
const string = (text: string): Buffer =>
  Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const list = (type: number, items: Buffer[]): Buffer[] => [
  u32(TYPE.array),
  u32(type),
  u64(items.length),
  ...items,
];

export function tinyModel(): Buffer {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2 ** 30 - 1;

  const syllables = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru", "sa", "te"];
  const tokens: [text: string, type: number][] = [
    ["<unk>", TOKEN.unknown],
    ["<s>", TOKEN.control],
    ["</s>", TOKEN.control],
    ...Array.from({ length: 256 }, (_, byte): [string, number] => [
      `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`,
      TOKEN.byte,
    ]),
    ...syllables.flatMap((a) =>
      syllables.map((b): [string, number] => [`▁${a}${b}`, TOKEN.normal]),
    ),
  ];

  const count = (value: number): Buffer[] => [u32(TYPE.u32), u32(value)];
  const metadata = Object.entries({
    "general.architecture": [u32(TYPE.string), string("llama")],
    "llama.context_length": count(8192),
    "llama.embedding_length": count(WIDTH),
    "llama.feed_forward_length": count(WIDTH),
    "llama.block_count": count(1),
    "llama.attention.head_count": count(1),
    "llama.attention.layer_norm_rms_epsilon": [u32(TYPE.f32), f32(1e-5)],
    "tokenizer.ggml.model": [u32(TYPE.string), string("llama")],
    "tokenizer.ggml.tokens": list(
      TYPE.string,
      tokens.map(([text]) => string(text)),
    ),
    "tokenizer.ggml.token_type": list(
      TYPE.i32,
      tokens.map(([, type]) => u32(type)),
    ),
  });

  type Tensor = [name: string, shape: number[], weight: (row: number) => number];
  const tensors: Tensor[] = [
    ["token_embd", [WIDTH, tokens.length], random],
    // Only words get a score, so that it says no stray bytes and never ends by itself.
    ["output", [WIDTH, tokens.length], (row) => (tokens[row]![1] === TOKEN.normal ? random() : 0)],
    ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name): Tensor => [
      name,
      [WIDTH],
      () => 1,
    ]),
    ...["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"].map(
      (name): Tensor => [`blk.0.${name}`, [WIDTH, WIDTH], () => random() / 8],
    ),
  ];
  const data = tensors.map(([, shape, weight]) => {
    const length = shape.reduce((a, b) => a * b);
    return Buffer.from(
      Float32Array.from({ length }, (_, index) => weight(Math.floor(index / WIDTH))).buffer,
    );
  });

  const head = Buffer.concat([
    Buffer.from("GGUF"),
    u32(3),
    u64(tensors.length),
    u64(metadata.length),
    ...metadata.flatMap(([key, value]) => [string(key), ...value]),
    ...tensors.flatMap(([name, shape], index) => [
      string(`${name}.weight`),
      u32(shape.length),
      ...shape.map(u64),
      u32(0), // Of 32-bit floats.
      u64(Buffer.concat(data.slice(0, index)).length),
    ]),
  ]);
  return Buffer.concat([head, Buffer.alloc(-head.length & (ALIGNMENT - 1)), ...data]);
}
