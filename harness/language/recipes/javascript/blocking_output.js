// Node queues what a full pipe will not take, and loses it at process.exit(). A file would take it all.
for (const name of ["stdout", "stderr"]) {
  const open = Object.getOwnPropertyDescriptor(process, name).get;
  const get = () => {
    const stream = open.call(process);
    stream._handle?.setBlocking?.(true);
    Object.defineProperty(process, name, { configurable: true, enumerable: true, get: () => stream });
    return stream;
  };
  Object.defineProperty(process, name, { configurable: true, enumerable: true, get });
}
