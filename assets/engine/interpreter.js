// Runs the Python rules on MicroPython. Arguments and results cross as JSON.

// MicroPython ignores annotations, so these only have to be importable.
const STAND_INS = {
  "__future__.py": "annotations = None",
  "typing.py": `
TYPE_CHECKING = False
TypedDict = object
def cast(kind, value):
    return value
class Anything:
    def __getitem__(self, arguments):
        return self
def __getattr__(name):
    return Anything()
`,
  "entry.py": `
import json, sys
def call(path, arguments):
    module, function = ("matchflip_app.rules." + path).rsplit(".", 1)
    __import__(module)
    return json.dumps(getattr(sys.modules[module], function)(*json.loads(arguments)))
`,
};

export function createInterpreter(micropython) {
  const installed = new Set();

  /** Puts source files, by path, where `import` finds them. */
  function install(sources) {
    for (const [path, source] of Object.entries(sources)) {
      if (installed.has(path)) continue;
      installed.add(path);
      const file = `/lib/${path}`;
      micropython.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      micropython.FS.writeFile(file, source);
    }
  }

  install(STAND_INS);
  const entry = micropython.pyimport("entry");

  /** Calls a function of the rules, such as "coach.par". */
  function call(path, args) {
    return JSON.parse(entry.call(path, JSON.stringify(args)));
  }

  return { install, call };
}
