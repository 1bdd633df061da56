// The bundler hands a style sheet over as text, with its imports.
declare module "*.css" {
  const text: string;
  export default text;
}

/** The function that the bundler wraps the whole program in. */
declare const mazeLabProgram: (wasmPieces: (string | Promise<string>)[]) => unknown;
