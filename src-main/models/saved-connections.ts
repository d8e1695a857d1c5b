import { connectionDraft } from '#shared/nouns/model'
import { settingsFile } from '../files/settings-file'

export const { read: readSavedConnections, write: writeSavedConnections } = settingsFile(
  'connections',
  connectionDraft.required({ baseUrl: true }),
)
