declare module 'virtual:examples' {
  const examples: Record<string, () => Promise<import('react').ComponentType>>;
  export default examples;
}
