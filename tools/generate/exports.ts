/**
 * What a module exports, read from its source: each name's doc comment and declaration. TypeDoc
 * would do this, but it needs the compiler API of TypeScript 6 or earlier.
 */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync, type Class, type Node, type ParseResult, type Span } from "oxc-parser";

export interface Declared {
  name: string;
  file: string;
  /** The doc comment as Markdown, or "" if there is none. */
  doc: string;
  /** The declaration, without bodies, values and private members. */
  code: string;
}

interface Module {
  text: string;
  parsed: ParseResult;
}

const modules = new Map<string, Module>();

function load(file: string): Module {
  if (!modules.has(file)) {
    const text = readFileSync(file, "utf8");
    modules.set(file, { text, parsed: parseSync(file, text) });
  }
  return modules.get(file)!;
}

function fileOf(specifier: string, importer: string): string {
  if (specifier.startsWith(".")) return join(dirname(importer), specifier.replace(/js$/, "ts"));
  const [name, entry = "index"] = specifier.slice(1).split("/");
  return `packages/${name}/src/${entry}.ts`;
}

/** The doc comment that stands right before a node, as it is written. */
function commentBefore({ text, parsed }: Module, { start }: Span): string {
  const comment = parsed.comments.findLast(({ end }) => end <= start);
  if (!comment || !/^\n? *$/.test(text.slice(comment.end, start))) return "";
  return comment.value.startsWith("*") ? text.slice(comment.start, comment.end) : "";
}

const proseOf = (comment: string): string =>
  comment
    .slice(3, -2)
    .replace(/^ *\* ?/gm, "")
    .trim();

/** A parameter as its caller sees it. How it is taken apart, and its default, belong to the body. */
function parameter({ text }: Module, node: Node): string {
  const pattern = node.type === "AssignmentPattern" ? node.left : node;
  const type = "typeAnnotation" in pattern && pattern.typeAnnotation;
  if (!type || pattern.type === "RestElement") {
    if (node === pattern) return text.slice(node.start, node.end);
    throw new Error(
      `This parameter of an export needs a type: ${text.slice(node.start, node.end)}`,
    );
  }
  const typeText = text.slice(type.start + 1, type.end).trim();
  const typeName = /^[A-Z]\w*$/.exec(typeText)?.[0].replace(/^\w+(?=Options$)/, "") ?? "Options";
  const unnamed = pattern.type === "ArrayPattern" ? "names" : typeName.toLowerCase();
  const isOptional = node !== pattern || ("optional" in pattern && pattern.optional);
  return `${pattern.type === "Identifier" ? pattern.name : unnamed}${isOptional ? "?" : ""}: ${typeText}`;
}

function signature(module: Module, from: number, to: number, params: Node[]): string {
  const { text } = module;
  if (params.length === 0) return text.slice(from, to);
  const listed = params.map((each) => parameter(module, each)).join(", ");
  return text.slice(from, params[0]!.start) + listed + text.slice(params.at(-1)!.end, to);
}

function classOutline(module: Module, node: Class): string {
  const upTo = (from: Span, to: number): string => module.text.slice(from.start, to);
  const members = node.body.body.flatMap((member) => {
    if (member.type !== "MethodDefinition" && member.type !== "PropertyDefinition") return [];
    if (member.key.type === "PrivateIdentifier" || member.computed) return [];
    if (member.accessibility === "private" || member.accessibility === "protected") return [];
    const end =
      member.value?.type === "FunctionExpression"
        ? (member.value.body?.start ?? member.end)
        : (("typeAnnotation" in member && member.typeAnnotation) || member).end;
    const params = member.value?.type === "FunctionExpression" ? member.value.params : [];
    return `${commentBefore(module, member)}\n${signature(module, member.start, end, params)}`.trim();
  });
  return `declare ${upTo(node, node.body.start)} {\n${members.join("\n")}\n}`;
}

/** The outline of a statement, if it declares this name. */
function outline(module: Module, node: Node, name: string): string | undefined {
  const upTo = (end: number): string => module.text.slice(node.start, end);
  const callable = (from: number, to: number, { params }: { params: Node[] }): string =>
    `declare function ${name}${signature(module, from, to, params)}`;

  if (node.type === "VariableDeclaration") {
    const { id, init } = node.declarations[0]!;
    if (id.type !== "Identifier" || id.name !== name) return undefined;
    if (init?.type === "ArrowFunctionExpression" && init.returnType && !id.typeAnnotation)
      return callable(init.start + (init.async ? "async".length : 0), init.returnType.end, init);
    return `declare ${upTo(id.end)}`;
  }
  if (!("id" in node) || node.id?.type !== "Identifier" || node.id.name !== name) return undefined;
  if (node.type === "ClassDeclaration") return classOutline(module, node);
  if (node.type === "FunctionDeclaration") return callable(node.id.end, node.body!.start, node);
  return node.type === "TSDeclareFunction" ? callable(node.id.end, node.end, node) : upTo(node.end);
}

/** What a name means in a file, wherever it is declared. It is `undefined` outside this project. */
export function declarationOf(file: string, name: string): Declared | undefined {
  const module = load(file);
  const found: { doc: string; code: string; type: string }[] = [];
  for (const statement of module.parsed.program.body) {
    const node =
      (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
    const code = outline(module, node, name);
    // The implementation of an overloaded function is not one of its signatures.
    const isHidden =
      node.type === "FunctionDeclaration" && found.at(-1)?.type === "TSDeclareFunction";
    if (code && !isHidden)
      found.push({ doc: proseOf(commentBefore(module, statement)), code, type: node.type });
  }
  if (found.length > 0) {
    const doc = [...new Set(found.map((each) => each.doc))].join("\n\n").trim();
    return { name, file, doc, code: found.map(({ code }) => code).join("\n") };
  }

  const { staticImports, staticExports } = module.parsed.module;
  const follow = (specifier: string | undefined, original: string | null): Declared | undefined =>
    specifier && original && /^[.#]/.test(specifier)
      ? declarationOf(fileOf(specifier, file), original)
      : undefined;
  for (const { moduleRequest, entries } of staticImports) {
    const entry = entries.find(({ localName }) => localName.value === name);
    if (entry) return follow(moduleRequest.value, entry.importName.name);
  }
  const passedOn = staticExports
    .flatMap(({ entries }) => entries)
    .find(({ exportName }) => exportName.name === name);
  return passedOn && follow(passedOn.moduleRequest?.value, passedOn.importName.name);
}

/** Every export of a module, values and types, in the order of the source. */
export function exportsOf(file: string): Declared[] {
  const names = load(file)
    .parsed.module.staticExports.flatMap(({ entries }) => entries)
    .toSorted((a, b) => a.start - b.start)
    .map(({ exportName }) => exportName.name ?? "*");
  return [...new Set(names)].map((name) => {
    const declared = declarationOf(file, name);
    if (!declared) throw new Error(`${file} exports ${name}, whose declaration was not found.`);
    return { ...declared, name };
  });
}

/** What a module adds to the types of other libraries, as `declare module` blocks. */
export function augmentationsOf(file: string): string[] {
  const { text, parsed } = load(file);
  return parsed.program.body
    .filter(({ type }) => type === "TSModuleDeclaration")
    .map(({ start, end }) => text.slice(start, end));
}
