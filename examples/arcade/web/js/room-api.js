// Requests to the server of the rooms. Each is safe to repeat, so one that gets no answer is simply sent again.

const TIMEOUT = 8000; // milliseconds for a whole reply

/** The server's no. Any other failure is silence, which says nothing of whether a request was carried out. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Returns the milliseconds to wait after so many failures. Jitter spreads out the clients of a restarted server. */
export const backoff = (failures) => Math.min(200 * 2 ** failures, 3000) * (1 + Math.random());

/** Makes one request, a POST if it has a body, and returns the text of the reply. */
export async function request(path, { body, token } = {}) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  try {
    const response = await fetch(`api/rooms${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && new Blob([JSON.stringify(body)], { type: "application/json" }),
      signal: controller.signal,
    });
    const text = await response.text();
    if (response.ok) return text;
    if (response.headers.has("Retry-After")) throw new Error("the server is busy");
    throw new Refusal(response.status, JSON.parse(text).error ?? "the server refused"); // a gateway's page is no JSON
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Repeats a request until it is answered, and returns the reply's JSON, or null once it is no longer wanted.
 * It calls onSilence before each repeat.
 */
export async function persist(path, { body, token, wanted, onSilence }) {
  for (let failures = 0; wanted(); failures++) {
    try {
      return JSON.parse(await request(path, { body, token }));
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    onSilence?.();
    await new Promise((resume) => setTimeout(resume, backoff(failures)));
  }
  return null;
}
