// The types of `#core/rules`. Package linters cannot follow an `imports` entry into another package.
export * from "@deltafold/core/rules";
