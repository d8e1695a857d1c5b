import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import { errorTag } from '#shared/nouns/review'
import { addErrorTag, getErrorTag, listErrorTags, replaceErrorTag } from '../../review/error-tags'
import type { Workspace } from '../../storage/workspace'
import { type Output, respond } from '../command'
import { columns } from '../output/layout'
import type { Program } from '../program'

export function addErrorTagCommands(program: Program): void {
  const tags = program.command('error-tags').description('list or edit the set of error tags')
  tags
    .command('list', { isDefault: true })
    .description('list them, with how many predictions have each')
    .action((_, command) => respond(command, tagSet))
  tags
    .command('add')
    .description('add one to the set')
    .argument('<name>')
    .option('--description <text>', 'what it means', '')
    .action((name, { description }, command) =>
      respond(command, (workspace) => {
        addErrorTag(workspace, errorTag.parse({ name, description }))
        return tagSet(workspace)
      }),
    )
  tags
    .command('rename')
    .description('rename one in every run, or merge it into the tag of that name')
    .argument('<name>')
    .argument('<new-name>')
    .option('--description <text>', 'what it means')
    .action((name, newName, { description }, command) =>
      respond(command, (workspace) => {
        const next = { name: newName, description: description ?? getErrorTag(workspace, name).description }
        replaceErrorTag(workspace, name, errorTag.parse(next))
        return tagSet(workspace)
      }),
    )
  tags
    .command('remove')
    .description('remove one from the set')
    .argument('<name>')
    .option('--yes', 'also take it off the predictions that have it')
    .action((name, { yes }, command) =>
      respond(command, (workspace) => {
        const tag = getErrorTag(workspace, name)
        const uses = listErrorTags(workspace).find((listed) => listed.name === tag.name)?.uses
        if (uses && !yes)
          throw new UserError(
            'conflict',
            `"${tag.name}" is on ${plural(uses, 'prediction')}. Add --yes to take it off them.`,
          )
        replaceErrorTag(workspace, name, null)
        return tagSet(workspace)
      }),
    )
}

function tagSet(workspace: Workspace): Output {
  const tags = listErrorTags(workspace)
  return {
    json: tags,
    text: () =>
      columns([
        ['error tag', 'uses', ''],
        ...tags.map(({ name, uses, description }) => [name, uses, description]),
      ]),
  }
}
