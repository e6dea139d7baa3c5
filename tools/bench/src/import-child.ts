const began = performance.now();
for (const module of process.argv.slice(2)) await import(module);
console.log(performance.now() - began);
