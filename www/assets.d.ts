// The bundler hands these files over as text.
declare module "*.c" {
  const text: string;
  export default text;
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
