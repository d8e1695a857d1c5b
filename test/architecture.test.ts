import { readdirSync, readFileSync } from 'node:fs'
import { posix, sep } from 'node:path'
import { parseSync } from 'vite'
import { describe, expect, it } from 'vitest'
import { BENCHMARKS } from '#main/benchmarks/registry'

const read = (path: string) => readFileSync(path, 'utf8')

const sourcesOf = (project: string) =>
  readdirSync(project, { recursive: true, encoding: 'utf8' })
    .map((path) => [project, ...path.split(sep)].join('/'))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))

/** The project's own files that one imports, as paths from the root. */
function importsOf(file: string) {
  const text = read(file)
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module
  const requests = [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      name: moduleRequest.value,
      isType: entries.length > 0 && entries.every(({ isType }) => isType),
    })),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .map(({ moduleRequest, isType }) => ({ name: moduleRequest?.value ?? '', isType })),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      name: text.slice(start + 1, end - 1),
      isType: false,
    })),
  ]
  return requests
    .filter(({ name }) => /^[.#]/.test(name))
    .map(({ name, isType }) => ({
      file,
      target: name.startsWith('#') ? name.replace('#', 'src-') : posix.join(posix.dirname(file), name),
      isType,
    }))
}

/** The folders of a project, in the order of their table in the manual. */
function layersOf(project: string) {
  const table = read('docs/architecture.md')
    .split('\n\n')
    .find((block) => block.startsWith(`| In \`${project}/\``))
  return [...(table ?? '').matchAll(/^\| `([\w-]+)\/`/gm)].map(([, folder]) => folder)
}

const SOURCES = ['src-shared', 'src-main', 'src-renderer'].flatMap(sourcesOf)
const IMPORTS = SOURCES.flatMap(importsOf)

const projectOf = (path: string) => path.split('/')[0]
const folderOf = (path: string) => path.split('/')[1]
const isSource = (path: string) => projectOf(path) !== 'resources' && path !== 'package.json'

describe.each(['src-main', 'src-renderer'])('%s', (project) => {
  const layers = layersOf(project)

  it('has the folders that the manual lists', () => {
    const folders = readdirSync(project, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    expect(folders.map(({ name }) => name).sort()).toEqual(layers.toSorted())
  })

  it('has imports that run one way', () => {
    // An entry point lies in no folder, and may import them all.
    const rank = (path: string) => layers.indexOf(folderOf(path)) + 1 || Number.POSITIVE_INFINITY
    const within = IMPORTS.filter(
      ({ file, target }) => projectOf(file) === project && projectOf(target) === project,
    )
    expect(within).not.toEqual([])
    expect(within.filter(({ file, target }) => rank(target) > rank(file))).toEqual([])
  })
})

it('shares code only through src-shared, and gives the page only the types of the core', () => {
  const crossings = IMPORTS.filter(
    ({ file, target }) => isSource(target) && ![projectOf(file), 'src-shared'].includes(projectOf(target)),
  ).map(
    ({ file, target, isType }) =>
      `${projectOf(file)} takes ${isType ? 'types' : 'code'} from ${projectOf(target)}`,
  )
  expect(new Set(crossings)).toEqual(new Set(['src-renderer takes types from src-main']))
})

it.each(BENCHMARKS.map(({ id }) => id).filter((id) => id !== 'custom'))(
  'names %s only in its own folder and the registry',
  (id) => {
    const name = new RegExp(id.replace('-', '[-_ ]?').replace('3', '[3³]'), 'i')
    const elsewhere = SOURCES.filter(
      (file) => !file.startsWith(`src-main/benchmarks/${id}/`) && name.test(read(file)),
    )
    expect(elsewhere).toEqual(['src-main/benchmarks/registry.ts'])
  },
)
