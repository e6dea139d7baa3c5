// The types of `#core`. Package linters cannot follow an `imports` entry into another package.
export * from "@deltafold/core";
