const SUFFIX = '?asset'

/**
 * A plugin that lets `import path from './file?asset'` work outside the app's own build, which
 * copies the file and gives the copy's path. Here it gives the path of the file itself.
 * @type {import('rolldown').Plugin & { enforce: 'pre' }}
 */
export const assetPaths = {
  name: 'asset-paths',
  enforce: 'pre',
  async resolveId(id, importer) {
    if (!id.endsWith(SUFFIX)) return null
    const file = await this.resolve(id.slice(0, -SUFFIX.length), importer)
    // The ending keeps other plugins from taking it for a file of that kind.
    return file && `\0${file.id}${SUFFIX}.js`
  },
  load(id) {
    const [, path] = /^\0(.*)\?asset\.js$/.exec(id) ?? []
    return path ? `export default ${JSON.stringify(path)}` : null
  },
}
