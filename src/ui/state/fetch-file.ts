/** A file from the page's own server. */
export async function fetchFile(url: string, path = url): Promise<File> {
  const response = await fetch(url).catch(() => undefined);
  if (!response) throw new Error(`${path} could not be loaded, as the server cannot be reached.`);
  if (!response.ok) throw new Error(`${path} could not be loaded (status ${response.status}).`);
  return new File([await response.blob()], path.slice(path.lastIndexOf('/') + 1));
}
