/** Carries a request to Python and its reply back. */
export async function send(request: string): Promise<string> {
  try {
    const headers = { "Content-Type": "application/json" };
    return await (await fetch("api", { method: "POST", headers, body: request })).text();
  } catch {
    throw new Error("Empty Chair is not answering. Nothing is lost: start it again, and tap again.");
  }
}
