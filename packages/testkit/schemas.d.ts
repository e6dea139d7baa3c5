// The types of `#schemas`. Package linters cannot follow an `imports` entry into another package.
export * from "@deltafold/schemas";
