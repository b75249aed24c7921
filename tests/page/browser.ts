// The little of a browser that the page's logic needs. Import it before the code under test.

const storage = () => {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
};

Object.assign(globalThis, {
  window: { localStorage: storage(), sessionStorage: storage(), setTimeout: () => 0 },
  document: { addEventListener: () => undefined },
  addEventListener: () => undefined,
});

/** A server that holds one file, whose version is its text. */
export function serveFile(text: string) {
  const file = { text, losesNextAnswer: false };
  globalThis.fetch = async (_, init) => {
    if (init?.method === "GET")
      return Response.json({ name: "a.py", text: file.text, version: file.text, starter: "" });
    const sent = JSON.parse(String(init?.body));
    if (sent.base !== file.text) return Response.json({ error: "changed" }, { status: 409 });
    file.text = sent.text;
    if (!file.losesNextAnswer) return Response.json({ version: file.text });
    file.losesNextAnswer = false;
    throw new TypeError("the connection broke");
  };
  return file;
}
