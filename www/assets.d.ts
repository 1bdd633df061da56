// The bundler hands these files over as text.
declare module "*.c" {
  /** The code of each marked gap, by its letter. */
  const gaps: Record<string, string>;
  export default gaps;
}
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The function that the bundler wraps the whole program in. */
declare const mazeLabProgram: () => unknown;
