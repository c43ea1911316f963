/** JSON.parse, less the lone surrogates that MicroPython cannot hold. */
export const parse = (json) =>
  JSON.parse(json, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
