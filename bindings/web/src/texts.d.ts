// The bundler reads these as text.
declare module "*.star" {
  const text: string;
  export default text;
}
declare module "*.tree" {
  const text: string;
  export default text;
}
declare module "*.edges" {
  const text: string;
  export default text;
}
