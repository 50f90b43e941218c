// Reads {files, call} from standard input, and prints the call's result as JSON.
import fs from 'node:fs';
import path from 'node:path';
import { loadMicroPython } from '@micropython/micropython-webassembly-pyscript/micropython.mjs';

// This build looks up a function in its table for nearly every bytecode, which is slow in Node.
// The table never changes, so each answer is kept.
const lookUp = WebAssembly.Table.prototype.get;
const functions = [];
WebAssembly.Table.prototype.get = function (index) {
  return (functions[index] ??= lookUp.call(this, index));
};

const { files, call } = JSON.parse(fs.readFileSync(0, 'utf8'));
const vm = await loadMicroPython();
for (const [name, text] of Object.entries(files)) {
  vm.FS.mkdirTree(path.posix.dirname(`/${name}`));
  vm.FS.writeFile(`/${name}`, text);
}

try {
  vm.runPython(`
import gc, json
result = ${call}
running = hasattr(result, "send")

def advance():
    global result, running
    try:
        next(result)
        gc.collect()
    except StopIteration as stop:
        result, running = stop.value, False
`);
  while (vm.globals.get('running')) vm.runPython('advance()');
  vm.runPython('print(json.dumps(result))');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
