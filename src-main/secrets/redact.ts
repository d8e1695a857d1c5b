const KEYS = [
  /\b(?:sk|gsk|hf|xai)[-_][\w*-]{16,}/g,
  /\bAIza[\w-]{20,}/g,
  /(?<=\bBearer\s+)[\w.~+/=-]{8,}/gi,
  /(?<=(?:key(?: provided)?|token|secret|password)["']?\s*[=:]\s*["']?)[^\s"'&,;)}]{6,}/gi,
  /(?<=\/\/)[^\s/@]+(?=@)/g,
]

/** A provider's error may quote the key that it refused, and a model's name may be an address that holds one. */
export const redact = (text: string): string =>
  KEYS.reduce((rest, pattern) => rest.replace(pattern, '[removed]'), text)
