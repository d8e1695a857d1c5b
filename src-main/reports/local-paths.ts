import { homedir } from 'node:os'
import type { Source } from '#shared/nouns/dataset'

const NAME = '[\\p{L}\\p{N}_.@+~-]+'
/** Two names deep or more, and neither part of a web address nor of an id such as `story/3/1`. */
const POSIX_PATH = new RegExp(`(?<![\\p{L}\\p{N}_.…~)\\]-]|https?:/?)(?:/${NAME})+/(${NAME})`, 'gu')
const WINDOWS_PATH = new RegExp(`(?:\\b[A-Za-z]:|(?<![^\\s/])\\\\)(?:[\\\\/]${NAME})+[\\\\/](${NAME})`, 'gu')

/** Reports are passed on, and a path gives away a user's name and how their machine is laid out. */
export class PathHider {
  private readonly folders: string[]

  constructor(workspaceDir: string, { root, mediaDir }: Source) {
    this.folders = [workspaceDir, root, mediaDir ?? '', homedir()]
      // A folder at the top, such as /data, gives nothing away and may well be a word of the conversation.
      .filter((folder) => folder.split(/[\\/]/).length > 2)
      .sort((a, b) => b.length - a.length)
  }

  /** For what models and people wrote, where any other path is part of what was said. */
  ownFolders(text: string): string {
    return this.folders.reduce((hidden, folder) => hidden.replaceAll(folder, '…'), text)
  }

  /** For settings and messages. A served model is often named by the folder of its weights. */
  everyPath(text: string): string {
    return this.ownFolders(text).replace(WINDOWS_PATH, '…/$1').replace(POSIX_PATH, '…/$1')
  }

  /** `everyPath` on each text in plain data. */
  throughout<Data>(data: Data): Data {
    return JSON.parse(JSON.stringify(data), (_, value: unknown) =>
      typeof value === 'string' ? this.everyPath(value) : value,
    )
  }
}
