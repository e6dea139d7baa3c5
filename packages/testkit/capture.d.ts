// The types of `#capture`. Package linters cannot follow an `imports` entry into another package.
export * from "@deltafold/capture";
