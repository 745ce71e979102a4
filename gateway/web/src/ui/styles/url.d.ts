/** A stylesheet that is built as a file of its own. The address is relative to the scripts. */
declare module "*.css?url" {
  const address: string;
  export default address;
}
