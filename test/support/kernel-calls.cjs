// Records the name of each WebAssembly function that is called, and prints them as the process ends.
const called = new Set();
const { Instance } = WebAssembly;

function recorded([name, value]) {
  if (typeof value !== "function") return [name, value];
  const record = (...args) => {
    const result = value(...args);
    called.add(name);
    return result;
  };
  return [name, record];
}

WebAssembly.Instance = class {
  constructor(module, imports) {
    this.exports = Object.fromEntries(Object.entries(new Instance(module, imports).exports).map(recorded));
  }
};
process.on("exit", () => console.log(JSON.stringify([...called])));
