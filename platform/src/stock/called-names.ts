// A stock manifest lists no imported names, so they are read from the code that webpack and Rspack write.

/** The start of a module, in the list of a chunk. */
const MODULE_START = /[,{]\s*(?:\/\*+\/\s*)?\d+\s*(?::\s*(?:function\s*)?)?\([\w$,\s]*\)\s*(?:=>\s*)?\{/;

/** The ids under which an entry takes a module from the share scope. */
function idsOf(entry: string, module: string): string[] {
  const starts = [...entry.matchAll(/\b(\d+)"?:\s*\{/g)];
  return [...entry.matchAll(/\bshareKey:\s*"([^"]+)"/g)]
    .filter(([, key]) => key === module)
    .flatMap(({ index }) => starts.findLast((start) => start.index < index)?.[1] ?? []);
}

/** The functions of a shared module, hooks among them, that a build calls. Its other imports leave no sure trace. */
export function calledNames(entry: string, scripts: string[], module: string): string[] {
  const ids = idsOf(entry, module);
  const modules = scripts.flatMap((script) => script.split(MODULE_START));
  const names = modules.flatMap((code) => {
    const variables = [...code.matchAll(/(?<![\w$.])([\w$]+) ?= ?[\w$]+\((\d+)\)/g)]
      .filter(([, , id = '']) => ids.includes(id))
      .map(([, variable]) => variable);
    return [...code.matchAll(/\(0, ?([\w$]+)\.([\w$]+)\)\(/g)]
      .filter(([, variable]) => variables.includes(variable))
      .map(([, , name = '']) => name);
  });
  return [...new Set(names)].sort();
}
