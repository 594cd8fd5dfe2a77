const SUFFIX = '?asset'
const PREFIX = '\0asset:'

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
    // A plain path would have Vitest take it for a package, or for a module of the file's own kind.
    return file && PREFIX + Buffer.from(file.id).toString('hex')
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return null
    const path = Buffer.from(id.slice(PREFIX.length), 'hex').toString()
    return `export default ${JSON.stringify(path)}`
  },
}
