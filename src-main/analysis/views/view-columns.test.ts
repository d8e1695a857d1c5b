import { expect, it } from 'vitest'
import { BUILT_IN_FACETS } from '#shared/query/built-in-facets'
import { datasetFile, quizRecords } from '#test/quiz'
import { LEXICAL, runToEnd, workspaceWith } from '#test/workspace'
import { viewOfRuns } from './view'

it("reserves every built-in facet's name, so that none can hide a dataset's own", async () => {
  const { workspace, dataset } = await workspaceWith(datasetFile(quizRecords(2)))
  const { runIds } = await runToEnd(workspace, {
    dataset,
    models: [LEXICAL],
    memories: ['full', 'none'],
  })
  const { facets, unlisted } = viewOfRuns(workspace, runIds).filter.columns
  const names = [...facets.keys(), ...unlisted.keys()].filter((name) => !name.includes('.'))
  expect(names.toSorted()).toEqual(BUILT_IN_FACETS.toSorted())
})
